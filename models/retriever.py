"""The dual encoder. One network embeds both what users say and the cache's entries."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from models.files import SHIPPED, base_folder
from models.runner import Runner, load_runner, resolve_device
from models.weights import Weights

if TYPE_CHECKING:
    import torch

BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WEIGHTS = SHIPPED / "retriever.safetensors"
MAX_TOKENS = 128

Vectors = NDArray[np.float32]


def query(text: str, history: Sequence[str] = ()) -> str:
    """The user's text, then the earlier utterances of both sides from newest to oldest, so that the oldest are cut."""
    return " [SEP] ".join([text, *reversed(history[-8:])])


def load_tokenizer(base_model: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(base_folder(base_model) / "tokenizer.json"))
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.enable_padding()
    return tokenizer


def encode(tokenizer: Tokenizer, texts: Sequence[str]) -> dict[str, NDArray[np.int64]]:
    encodings = tokenizer.encode_batch_fast(list(texts))
    return {
        "ids": np.array([encoding.ids for encoding in encodings], np.int64),
        "mask": np.array([encoding.attention_mask for encoding in encodings], np.int64),
    }


@dataclass(frozen=True, slots=True)
class Retriever:
    tokenizer: Tokenizer
    runner: Runner
    fingerprint: str
    """Embeddings may be compared only with others of the same fingerprint."""
    batch_size: int = 1
    """On a CPU, int8 scales a batch as a whole, so that a text's vector would depend on its neighbours."""

    @classmethod
    def load(cls, device: str = "auto", weights: Path | None = WEIGHTS) -> "Retriever":
        """With `weights` of None, the base model as it was before training."""
        tuned = Weights.open(weights) if weights else None
        base_model = tuned.base_model if tuned else BASE_MODEL

        def build() -> "torch.nn.Module":
            from models.text_encoder import TextEncoder

            encoder = TextEncoder(base_model)
            if tuned:
                tuned.apply(encoder)
            return encoder

        device = resolve_device(device)
        tokenizer = load_tokenizer(base_model)
        fingerprint = f"retriever-{tuned.fingerprint if tuned else 'base'}"
        example = encode(tokenizer, ["two texts", "of different lengths"])
        runner = load_runner(fingerprint, build, example, device, sources=["text_encoder.py"])
        return cls(tokenizer, runner, fingerprint, 1 if device == "cpu" else 256)

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row for each text."""
        if not texts:
            return self.embed([""])[:0]
        batches = (texts[start : start + self.batch_size] for start in range(0, len(texts), self.batch_size))
        return np.concatenate([self.runner(encode(self.tokenizer, batch))[0] for batch in batches])
