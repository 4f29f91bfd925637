"""Fits the generator's adapters."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM

from models.files import base_folder
from models.generator import load_tokenizer, to_letters
from models.weights import save_adapters
from training.adapters import add_adapters
from training.generator.examples import Example
from training.loop import Batch, Progress, Recipe, train

_LAYERS = ("q", "k", "v", "o", "wi_0", "wi_1", "wo")
_RANK = 16
_BATCH_SIZE = 16
_IGNORED = -100


class _Objective(torch.nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        self.t5 = AutoModelForSeq2SeqLM.from_pretrained(
            base_folder(base_model), dropout_rate=0.0, use_cache=False, attn_implementation="eager"
        )
        add_adapters(self.t5, _LAYERS, _RANK)

    def forward(self, prompts: torch.Tensor, sentences: torch.Tensor) -> torch.Tensor:
        loss: torch.Tensor = self.t5(input_ids=prompts, attention_mask=prompts != 0, labels=sentences).loss
        return loss


def fit(examples: Sequence[Example], base_model: str, recipe: Recipe, out: Path) -> Progress:
    torch.manual_seed(recipe.seed)
    model, tokenizer = _Objective(base_model), load_tokenizer(base_model)
    pairs = [
        [torch.tensor(tokenizer.encode(to_letters(text)).ids) for text in (example.prompt, example.sentence)]
        for example in examples
    ]

    def batches(seed: int) -> Iterator[Batch]:
        rng = Random(seed)
        # Roughly by length: enough to save padding, and not so much that a batch holds one kind of sentence.
        ordered = sorted(pairs, key=lambda pair: (len(pair[0]) + len(pair[1])) * rng.uniform(0.85, 1.15))
        starts = range(0, len(ordered), _BATCH_SIZE)
        for start in rng.sample(starts, len(starts)):
            prompts, sentences = map(list, zip(*ordered[start : start + _BATCH_SIZE], strict=True))
            yield {"prompts": pad_sequence(prompts, True), "sentences": pad_sequence(sentences, True, _IGNORED)}

    return train(model, batches, recipe, lambda _: save_adapters(out, model.t5, base_model))
