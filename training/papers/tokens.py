"""FiD-TOD's measures of language: teacher-forced perplexity and token accuracy, and the BLEU-4 of responses."""

import math
import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

import torch
from accelerate.utils import send_to_device
from sacrebleu import BLEU
from tqdm import tqdm

from models.papers.generator import PaperGenerator
from models.types import TrackerInput
from training.evaluation.harness import BATCHED_LANES, in_lanes
from training.papers.corpus import Corpus
from training.papers.lessons import Answer, gold_lessons, likeness, tasks_of
from training.papers.objective import Objective, Scored, Task, collate

_BATCH_SIZE = 16
_IGNORED = re.compile(rf"[{re.escape(string.punctuation)}]|\b(?:a|an|the)\b")


@dataclass(frozen=True, slots=True)
class TokenScores:
    """All but the perplexity are percentages."""

    perplexity: float
    token_accuracy: float
    token_exact_match: float
    bleu_4: float
    targets: int
    responses: int

    def __str__(self) -> str:
        return (
            f"PPL {self.perplexity:.3f}, token accuracy {self.token_accuracy:.1f} and token exact match "
            f"{self.token_exact_match:.1f} of {self.targets:,} calls and responses; "
            f"BLEU-4 {self.bleu_4:.1f} of {self.responses:,} responses"
        )


def sentence_bleu(reply: str, reference: str) -> float:
    """Unsmoothed, in lower case, and without punctuation or articles."""
    said, wanted = (_IGNORED.sub(" ", text.lower()) for text in (reply, reference))
    return float(BLEU(tokenize="none", smooth_method="none").corpus_score([said], [[wanted]]).score)


def score_tokens(generator: PaperGenerator, corpus: Corpus) -> TokenScores:
    lessons = [lesson for dialogue in corpus.dialogues for lesson in gold_lessons(dialogue, corpus.services)]
    tasks = [task for lesson in lessons for task in tasks_of(lesson, generator.design, generator.setup, is_scored=True)]
    losses, hits, exact = list[float](), list[bool](), list[bool]()
    for scored in _teacher_forced(generator, sorted(tasks, key=lambda task: likeness([task]))):
        right = scored.logits.argmax(1) == scored.labels
        losses += torch.nn.functional.cross_entropy(scored.logits.float(), scored.labels, reduction="none").tolist()
        hits += right.tolist()
        exact += [bool(right[scored.tasks == task].all()) for task in set(scored.tasks.tolist())]

    def bleu(answered: tuple[TrackerInput, Answer]) -> float:
        turn, answer = answered
        return sentence_bleu(generator.reply(turn, answer.outcome).text, answer.turn["utterance"])

    bleus = in_lanes(bleu, [(one.example.turn, one.answer) for one in lessons if one.answer], BATCHED_LANES)
    perplexity = math.exp(fmean(losses))
    return TokenScores(perplexity, 100 * fmean(hits), 100 * fmean(exact), fmean(bleus), len(exact), len(bleus))


@torch.inference_mode()
def _teacher_forced(generator: PaperGenerator, tasks: Sequence[Task]) -> Iterator[Scored]:
    network = generator.network
    for start in tqdm(range(0, len(tasks), _BATCH_SIZE), leave=False, disable=None):
        batch = collate(tasks[start : start + _BATCH_SIZE], network, generator.setup.max_tokens)
        yield from Objective(network).scores(send_to_device(batch, network.head.weight.device))
