"""FiD-TOD and its two comparisons. One decoder writes the APICALL and, after a second retrieval, the response."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

import numpy as np

from cache_store.entries import Entry, render, spaced
from cache_store.schema import Service
from models.papers.prompts import Outcome, Passage, Prompt, dialogue_text, pairs
from models.papers.setup import Model, Setup
from models.retriever import Vectors, query
from models.types import TrackerInput

Embed = Callable[[Sequence[str]], Vectors]

_REMEMBERED_ENTRIES = 16_384


class FidTod:
    decoders = 1

    def __init__(self, setup: Setup, embed: Embed) -> None:
        self._setup, self._embed = setup, embed
        self._entry_vector = lru_cache(_REMEMBERED_ENTRIES)(lambda text: embed([text])[0])

    def summaries(self, service: Service) -> tuple[Passage, ...]:
        return ()

    def focus(self, turn: TrackerInput) -> None:
        return None

    def note(self, turn: TrackerInput, gold_intent: str | None = None) -> Prompt:
        entries = self.retrieve(turn, turn.text, {turn.intent, gold_intent})
        return self._prompt(dialogue_text(turn, self._setup), entries, ())

    def reply(self, turn: TrackerInput, outcome: Outcome) -> Prompt:
        call = f"APICALL: {spaced(outcome.intent or '')}; {pairs(outcome.parameters.items())}"
        found = "" if outcome.total is None else f"{outcome.total} found; "
        made = (
            f"{call} APIRESP: {found}{pairs(item for item in outcome.row.items() if item[0] not in outcome.parameters)}"
        )
        entries = self.retrieve(turn, f"{turn.text} {made}", {outcome.intent})
        words = TrackerInput(turn.service, turn.types, turn.text, history=turn.history)
        return self._prompt(f"{made} {dialogue_text(words, self._setup)}", entries, ("system:",))

    def retrieve(self, turn: TrackerInput, text: str, keep: Collection[str | None]) -> Sequence[Entry]:
        """The service's Top-N entries. Each intent in `keep` has one among them, since "yes" retrieves nothing."""
        entries = () if self._setup.model is Model.BASELINE else render(turn.service, self._setup.template)
        if len(entries) <= self._setup.top_n:
            return entries
        vectors = np.stack([self._entry_vector(entry.text) for entry in entries])
        scores = vectors @ self._embed([query(text, turn.history)])[0]
        ranked = [entries[place] for place in np.argsort(-scores, kind="stable")]
        kept = {entry.intent: entry for entry in reversed(ranked) if entry.intent in keep}.values()
        chosen = sorted(ranked, key=lambda entry: entry not in kept)[: self._setup.top_n]
        return [entry for entry in ranked if entry in chosen]

    def _prompt(self, dialogue: str, entries: Sequence[Entry], opening: tuple[str, ...]) -> Prompt:
        # Names are spelt as the decoder spells them, so that it can copy them.
        texts = [re.sub(r"\w+", lambda name: spaced(name[0]), entry.text) + "." for entry in entries]
        if self._setup.model is Model.FID and texts:
            return Prompt(tuple((text, dialogue) for text in texts), opening=opening)
        return Prompt(((*texts, dialogue),), opening=opening)
