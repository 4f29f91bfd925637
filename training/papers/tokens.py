"""FiD-TOD's measures of language: teacher-forced perplexity and token accuracy, and the BLEU-4 of responses."""

import math
import re
import string
from dataclasses import dataclass
from statistics import fmean

import torch
from accelerate.utils import send_to_device
from sacrebleu import BLEU
from tqdm import tqdm

from models.papers.generator import PaperGenerator
from training.papers.corpus import Corpus
from training.papers.lessons import gold_lessons, tasks_of
from training.papers.objective import Objective, collate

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


@torch.inference_mode()
def score_tokens(generator: PaperGenerator, corpus: Corpus) -> TokenScores:
    network, setup = generator.network, generator.setup
    losses, hits, exact, bleus = list[float](), list[bool](), list[bool](), list[float]()
    for dialogue in tqdm(corpus.dialogues, leave=False, disable=None):
        for lesson in gold_lessons(dialogue, corpus.services):
            batch = collate(tasks_of(lesson, generator.design, setup, is_scored=True), network, setup.max_tokens)
            for scored in Objective(network).scores(send_to_device(batch, network.head.weight.device)):
                right = scored.logits.argmax(1) == scored.labels
                losses += torch.nn.functional.cross_entropy(scored.logits, scored.labels, reduction="none").tolist()
                hits += right.tolist()
                exact += [bool(right[scored.tasks == task].all()) for task in set(scored.tasks.tolist())]
            if answer := lesson.answer:
                reply = generator.reply(lesson.example.turn, answer.outcome)
                bleus.append(sentence_bleu(reply.text, answer.turn["utterance"]))
    perplexity = math.exp(fmean(losses))
    return TokenScores(perplexity, 100 * fmean(hits), 100 * fmean(exact), fmean(bleus), len(exact), len(bleus))
