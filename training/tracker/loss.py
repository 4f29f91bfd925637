"""The tracker's joint loss."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from models.tracker.network import PointerNetwork, Scores

_FORBIDDEN = -1e4
_LISTED_WEIGHT = 0.4
_ACT_WEIGHT = 0.8


def _any_right(logits: Tensor, allowed: Tensor, right: Tensor) -> Tensor:
    """Minus the log of the probability of all right options together. Rows with none are not scored."""
    right = right & allowed
    losses = logits.masked_fill(~allowed, _FORBIDDEN).logsumexp(-1) - logits.masked_fill(~right, _FORBIDDEN).logsumexp(
        -1
    )
    return (losses * right.any(-1)).sum()


class TrackerLoss(nn.Module):
    def __init__(self, network: PointerNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, flags: Tensor, relations: Tensor, members: Tensor, **gold: Tensor) -> Tensor:
        scores = Scores(*(score.float() for score in self.network(ids, flags, relations, members)))
        options = torch.cat([scores.specials, scores.links, scores.starts], -1)
        intents = scores.intents.masked_fill(~gold["intents_allowed"], _FORBIDDEN)
        owners = scores.insides.masked_fill(~gold["owners_allowed"][..., None], _FORBIDDEN)
        total = (
            cross_entropy(scores.relevance, gold["relevance"], reduction="sum")
            + cross_entropy(intents, gold["intent"], reduction="sum")
            + _ACT_WEIGHT
            * binary_cross_entropy_with_logits(scores.acts, gold["acts"], gold["acts_scored"], reduction="sum")
            + _ACT_WEIGHT
            * binary_cross_entropy_with_logits(
                scores.requested, gold["requested"], gold["requested_scored"], reduction="sum"
            )
            + _any_right(options, gold["options_allowed"], gold["options_right"])
            + _any_right(scores.ends, gold["ends_allowed"], gold["ends_right"])
            + (gold["owner_weight"] * cross_entropy(owners, gold["owner"], reduction="none")).sum()
            + _LISTED_WEIGHT * _any_right(scores.insides.mT, gold["listed_allowed"], gold["listed_right"])
            + binary_cross_entropy_with_logits(scores.tags, gold["tags"], gold["tags_scored"], reduction="sum")
            + cross_entropy(scores.steps.mT, gold["step"], reduction="sum")
        )
        return total / len(ids)
