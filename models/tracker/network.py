"""The pointer tracker's network: one encoder pass, with heads on its pooled elements."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedModel

from models.tracker.features import MAX_POSITIONS
from models.tracker.flags import FLAG_COUNT, Flag, Relation, Relevance, Special, Step, Tag
from models.types import UserAct

_POINTER_WIDTH = 96
_SPAN_POINTERS = 3  # a span's start, its end, and the words in it
_POINTERS = _SPAN_POINTERS + 1  # and another element
_BIAS_GAIN = 4.0  # Lets a bias of a few units be learned at the heads' rate.
_MASKED = -1e4


class Scores(NamedTuple):
    relevance: Tensor  # batch x Relevance
    acts: Tensor  # batch x UserAct
    intents: Tensor  # batch x element; the text's own element stands for no intent
    requested: Tensor  # batch x element
    specials: Tensor  # batch x element x Special
    links: Tensor  # batch x element x element
    starts: Tensor  # batch x element x token
    ends: Tensor
    insides: Tensor  # Among slots, whose value a token is in; among listed values, which. The text stands for no slot.
    tags: Tensor  # batch x token x Tag
    steps: Tensor  # batch x token x Step


def _head(width_in: int, width: int, width_out: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width_in, width), nn.GELU(), nn.Linear(width, width_out))


class PointerNetwork(nn.Module):
    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        width, heads = encoder.config.hidden_size, encoder.config.num_attention_heads
        self.encoder = encoder
        self.flag_vectors = nn.Parameter(torch.randn(FLAG_COUNT, width) * 0.01)
        bias = torch.zeros(len(Relation), heads + _SPAN_POINTERS)
        bias[[Relation.SAME_ELEMENT, Relation.WITHIN_TEXT, Relation.PREVIOUS, Relation.NEXT], : heads // 2] = (
            1.5 / _BIAS_GAIN
        )
        bias[[Relation.SAME_WORD, Relation.SAME_TYPE, Relation.NAMES, Relation.ECHOES], -heads // 2 :] = 2 / _BIAS_GAIN
        self.relation_bias = nn.Parameter(bias)
        self.turn_head = _head(2 * width, width, len(Relevance) + len(UserAct))
        self.element_head = _head(2 * width, width, 2 + len(Special))
        self.token_head = _head(width, width, len(Tag) + len(Step))
        self.queries = _head(width, width, _POINTERS * _POINTER_WIDTH)
        self.keys = _head(width, width, _POINTERS * _POINTER_WIDTH)

    def forward(self, ids: Tensor, flags: Tensor, relations: Tensor, members: Tensor) -> Scores:
        padding = (1.0 - members.sum(1)) * _MASKED
        bias = nn.functional.embedding(relations, self.relation_bias * _BIAS_GAIN).permute(0, 3, 1, 2)
        hidden = self.encoder(
            inputs_embeds=self.encoder.get_input_embeddings()(ids) + flags @ self.flag_vectors,
            attention_mask=(bias[:, :-_SPAN_POINTERS] + padding[:, None, None, :]).contiguous(),
            token_type_ids=(flags[..., Flag.USER] == 0).long(),
            position_ids=torch.arange(ids.shape[1], device=ids.device).clamp(max=MAX_POSITIONS - 1)[None],
        ).last_hidden_state
        means = members / members.sum(-1, keepdim=True).clamp(min=1.0)
        pooled = means @ hidden
        text = pooled[:, :1]

        turn = self.turn_head(torch.cat([hidden[:, 0], text[:, 0]], -1))
        element = self.element_head(torch.cat([pooled, pooled * text], -1))
        token = self.token_head(hidden)
        queries = self.queries(pooled).view(*pooled.shape[:2], _POINTERS, _POINTER_WIDTH).transpose(1, 2)
        keys = self.keys(hidden).view(*hidden.shape[:2], _POINTERS, _POINTER_WIDTH).permute(0, 2, 3, 1)
        pointers = queries @ keys * _POINTER_WIDTH**-0.5
        spans = pointers[:, :_SPAN_POINTERS] + means[:, None] @ bias[:, -_SPAN_POINTERS:]
        return Scores(
            relevance=turn[:, : len(Relevance)],
            acts=turn[:, len(Relevance) :],
            intents=element[..., 0],
            requested=element[..., 1],
            specials=element[..., 2:],
            links=pointers[:, _SPAN_POINTERS] @ means.transpose(1, 2),
            starts=spans[:, 0],
            ends=spans[:, 1],
            insides=spans[:, 2],
            tags=token[..., : len(Tag)],
            steps=token[..., len(Tag) :],
        )


def build_network(base_folder: Path) -> PointerNetwork:
    """The base encoder with untrained heads. Eager attention and no dropout are each half as fast again on a CPU."""
    encoder = AutoModel.from_pretrained(
        base_folder,
        attn_implementation="eager",
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
    encoder.pooler = None
    return PointerNetwork(encoder)
