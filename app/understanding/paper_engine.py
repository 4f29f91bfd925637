"""Serves a model of the FiD-TOD or SchemaTOD paper. Its replies face the checks that the default generator's do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

from app.dialog.acts import ActKind
from app.language.values import LiveService, display
from app.understanding.context import spoken
from app.wording.cues import MAX_MARKS
from app.wording.speech import Speech, Wording
from app.wording.wordsmith import first_sound, word
from models.papers.generator import PaperGenerator
from models.papers.prompts import Outcome
from models.papers.replies import PLACEHOLDER
from models.types import Reading, TrackerInput

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_RESULT_KINDS = (ActKind.OFFER, ActKind.NOTIFY_SUCCESS)


@dataclass(frozen=True, slots=True)
class PaperEngine:
    generator: PaperGenerator

    def prepare(self, service: LiveService) -> None:
        self.generator.prepare(service.schema)

    def track(self, turns: Sequence[TrackerInput]) -> list[Reading]:
        return self.generator.track(turns)

    def word(self, speech: Speech) -> Wording:
        # A response depends on the dialogue, so it is not cached past its turn.
        response = _Response(self.generator, speech)
        return word(speech, lambda cue: first_sound(cue, response.sentences))


@dataclass(frozen=True)
class _Response:
    """Offers the sentences of one response for whatever has to be said. It decodes nothing until it is asked."""

    generator: PaperGenerator
    speech: Speech

    @cached_property
    def sentences(self) -> list[str]:
        speech, live = self.speech, self.speech.service
        if live is None or not speech.history:
            return []
        *history, text = speech.history
        outcome, turn = _outcome(speech, live), TrackerInput(live.schema, live.types, text)
        if history:
            # The state from before the turn is gone, and the state after it is the nearest there is.
            turn = replace(
                turn, has_floor=True, intent=speech.intent, filled=outcome.parameters, history=tuple(history)
            )
        response = _without_values(self.generator.reply(turn, outcome, spoken(speech.acts)).text, speech, live)
        return [marked for sentence in _SENTENCE_END.split(response) for marked in _markings(sentence)]


def _outcome(speech: Speech, live: LiveService) -> Outcome:
    intent = live.schema.intent.get(speech.intent or "")
    known = {slot: value for slot, value in speech.values.items() if slot in live.schema.slot}
    parameters = {slot: value for slot, value in known.items() if intent and slot in intent.parameters}
    counts = [int(act.values[0]) for act in speech.acts if act.kind is ActKind.INFORM_COUNT]
    has_result = any(act.kind in _RESULT_KINDS for act in speech.acts)
    asked = [act.slot for act in speech.acts if act.kind is ActKind.INFORM]
    return Outcome(speech.intent, parameters, known, counts[0] if counts else 1 if has_result else None, asked)


def _without_values(response: str, speech: Speech, live: LiveService) -> str:
    """FiD-TOD writes values out. Any that is left here, the acts did not give, and it fails the checks."""
    given = [(act.slot, value) for act in speech.acts for value in act.values]
    spellings = {value for _, value in given} | {display(live.types[s], value) for s, value in given if s in live.types}
    for spelling in sorted(filter(None, spellings), key=len, reverse=True):
        response = re.sub(rf"(?<![\w\[]){re.escape(spelling)}(?![\w\]])", "[value]", response)
    return response


def _markings(sentence: str) -> Iterator[str]:
    """Each way to number the values. The checks accept only one in which the words beside each name its slot."""
    first, *rest = PLACEHOLDER.split(sentence)[::2]
    for order in permutations(range(len(rest))) if len(rest) <= MAX_MARKS else ():
        yield first + "".join(f"{{{mark}}}{after}" for mark, after in zip(order, rest, strict=True))
