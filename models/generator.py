"""The response generator: flan-t5-small with adapters, decoded by CTranslate2."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import ctranslate2
from tokenizers import Tokenizer

from models.files import SHIPPED, base_folder, derived, load_seq2seq
from models.runner import resolve_device
from models.weights import Weights

BASE_MODEL = "google/flan-t5-small"
WEIGHTS = SHIPPED / "generator.safetensors"
MAX_PROMPT_TOKENS = 160
MAX_SENTENCE_TOKENS = 64

# T5 has no token for a brace, and copies a capital letter readily.
_LETTERS = "XYZWQ"


def to_letters(text: str) -> str:
    return re.sub(r"\{([0-4])\}", lambda mark: _LETTERS[int(mark[1])], text)


def from_letters(text: str) -> str:
    return re.sub(rf"\b[{_LETTERS}]\b(?!-)", lambda letter: f"{{{_LETTERS.index(letter[0])}}}", text)


def load_tokenizer(base_model: str) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(base_folder(base_model) / "tokenizer.json"))
    tokenizer.enable_truncation(MAX_PROMPT_TOKENS)
    return tokenizer


@dataclass(frozen=True, slots=True)
class Generator:
    tokenizer: Tokenizer
    translator: ctranslate2.Translator
    fingerprint: str

    @classmethod
    def load(cls, device: str = "auto", weights: Path = WEIGHTS) -> "Generator":
        tuned = Weights.open(weights)
        fingerprint = f"generator-{tuned.fingerprint}"
        folder = derived(f"{fingerprint}.ct2", partial(_convert, tuned))
        kind, _, number = resolve_device(device).partition(":")
        translator = ctranslate2.Translator(
            str(folder), kind, device_index=int(number or 0), compute_type="int8", intra_threads=1
        )
        generator = cls(load_tokenizer(tuned.base_model), translator, fingerprint)
        generator.write(["ask"])
        return generator

    def write(self, prompts: Sequence[str]) -> list[str]:
        """A sentence for each prompt. Both have `{0}` to `{4}` in place of values."""
        results = self.translator.translate_batch(
            [self.tokenizer.encode(to_letters(prompt)).tokens for prompt in prompts],
            beam_size=1,
            max_decoding_length=MAX_SENTENCE_TOKENS,
        )
        return [self._text(result.hypotheses[0]) for result in results]

    def _text(self, tokens: list[str]) -> str:
        return from_letters(self.tokenizer.decoder.decode(tokens).strip())


def _convert(tuned: Weights, path: Path) -> None:
    from ctranslate2.converters import TransformersConverter
    from transformers import AutoTokenizer

    base, merged = base_folder(tuned.base_model), path.with_name("merged")
    model = load_seq2seq(base)
    tuned.apply(model)
    model.save_pretrained(merged)
    AutoTokenizer.from_pretrained(base).save_pretrained(merged)
    TransformersConverter(str(merged)).convert(str(path), quantization="int8")
