"""A BART or T5 taken apart, so that several passages can feed one decoder and several decoders can share an encoder."""

import copy
from collections.abc import Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, EncoderDecoderCache
from transformers.activations import NewGELUActivation

from models.files import ModelError, base_folder, load_seq2seq
from models.papers.prompts import Passage

PADDING = -1
_BACKBONES = ("bart", "t5")
_PASS_TOKENS = 120
"""A further pass through the encoder costs as much as this many tokens."""


class Network(nn.Module):
    def __init__(self, base_model: str, decoders: int) -> None:
        super().__init__()
        folder = base_folder(base_model)
        config = AutoConfig.from_pretrained(folder)
        if config.model_type not in _BACKBONES:
            raise ModelError(f"{base_model} is a {config.model_type} model, and the backbone has to be a BART or a T5")
        attention = "sdpa" if torch.cuda.is_available() else "eager"
        model = load_seq2seq(folder, attn_implementation=attention, dtype=torch.float32)
        for module in list(model.modules()):
            if isinstance(getattr(module, "act", None), NewGELUActivation):
                module.act = nn.GELU("tanh")  # The same function in one kernel.
        self.encoder, first = model.get_encoder(), model.get_decoder()
        words = first.embed_tokens
        self.decoders = nn.ModuleList([first, *(copy.deepcopy(first, {id(words): words}) for _ in range(decoders - 1))])
        self.head: nn.Linear = model.get_output_embeddings()
        self.scale: float = config.d_model**-0.5 if getattr(config, "scale_decoder_outputs", False) else 1.0
        self.start: int = config.decoder_start_token_id
        self.end: int = config.eos_token_id
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # A user's "</s>" is text.
        self._space = " " if config.model_type == "bart" else ""
        self._positions: int | None = getattr(config, "max_position_embeddings", None)

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        """Each text is taken to follow a space."""
        spaced = [self._space + text for text in texts]
        return [encoding.ids for encoding in self.tokenizer.encode_batch_fast(spaced, add_special_tokens=False)]

    def passage_ids(self, passage: Passage, max_tokens: int) -> list[int]:
        """Past the backbone's own limit the start is cut, since the dialogue comes last."""
        ids = [*(token for part in self.ids(passage) for token in part[:max_tokens]), self.end]
        return ids[-self._positions :] if self._positions else ids

    def encode(self, ids: Tensor) -> Tensor:
        """Rows of like length are encoded together, so that little is spent on padding."""
        lengths, order = (ids != PADDING).sum(1).sort(descending=True, stable=True)
        parts = []
        for group in torch.split(order, _group_sizes(lengths.tolist())):
            own = trimmed(ids[group])
            states = self.encoder(input_ids=own.clamp(min=0), attention_mask=own != PADDING).last_hidden_state
            parts.append(nn.functional.pad(states, (0, 0, 0, ids.shape[1] - own.shape[1])))
        return torch.cat(parts)[order.argsort()]

    def decode(
        self, decoder: int, ids: Tensor, memory: Tensor, mask: Tensor | None, cache: EncoderDecoderCache | None = None
    ) -> Tensor:
        """States that `head` turns into scores."""
        states: Tensor = self.decoders[decoder](
            input_ids=ids.clamp(min=0),
            encoder_hidden_states=memory,
            encoder_attention_mask=mask,
            cache=cache,
            use_cache=cache is not None,
        ).last_hidden_state
        return states * self.scale


def _group_sizes(lengths: Sequence[int]) -> list[int]:
    """Cuts lengths, longest first, wherever a cut saves more padding than its pass costs."""
    saved, cut = max(((lengths[0] - length) * (len(lengths) - at), at) for at, length in enumerate(lengths))
    return _group_sizes(lengths[:cut]) + _group_sizes(lengths[cut:]) if saved > _PASS_TOKENS else [len(lengths)]


def trimmed(rows: Tensor) -> Tensor:
    return rows[:, : int((rows != PADDING).sum(1).max())]


def padded(rows: Sequence[Sequence[int]]) -> Tensor:
    return pad_sequence([torch.tensor(row, dtype=torch.long) for row in rows], batch_first=True, padding_value=PADDING)
