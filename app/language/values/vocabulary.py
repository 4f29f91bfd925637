"""What a service's free text holds, kept in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from app.language.values.descriptions import LACKING, TextColumns, stem, tag_terms, word_terms
from app.language.values.words import FUNCTION_WORDS, words
from cache_store.schema import Service, SlotType

_MAX_LISTED_CELLS = 500


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """The words of a service's free text."""

    columns: TextColumns = field(default_factory=TextColumns)
    is_complete: bool = True
    """False where there is free text that only a search can read: in personal rows, or at a back end."""
    cells_by_tag: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict, repr=False)
    """By slot and term, for the tagged columns that have few distinct cells."""
    _read: Mapping[str, tuple[Sequence[str], frozenset[str]]] = field(default_factory=dict, repr=False)

    @classmethod
    def of(
        cls, schema: Service, types: Mapping[str, SlotType], cells: Mapping[str, Sequence[str]], earlier: Self | None
    ) -> Self:
        """What `earlier` has read is not read again."""
        columns, read = TextColumns.of(schema, types, cells), {}
        searches = [intent for intent in schema.intents if not intent.is_transactional]
        for slot in {name for intent in searches for name in intent.result_slots}.intersection(columns.worded):
            seen, stems = earlier._read.get(slot, ((), frozenset())) if earlier else ((), frozenset[str]())
            if list(cells[slot][: len(seen)]) != list(seen):
                seen, stems = (), frozenset()
            added = {word for cell in cells[slot][len(seen) :] for word in words(cell)} - FUNCTION_WORDS
            read[slot] = cells[slot], stems.union(map(stem, added)) if added else stems
        remote = {name: () for intent in searches if intent.backend for name in intent.result_slots}
        is_complete = all(cells[slot] for slot in read) and not TextColumns.of(schema, types, remote).worded
        listed = {slot: _by_tag(cells[slot]) for slot in columns.tagged if 0 < len(cells[slot]) <= _MAX_LISTED_CELLS}
        return cls(columns, is_complete, listed, read)

    def holds(self, word: str) -> bool:
        """Whether any form of the word occurs, or of each word if there are several."""
        sought = [term.removeprefix(LACKING) for term in word_terms(word)]
        return bool(sought) and all(any(one in stems for _, stems in self._read.values()) for one in sought)


def _by_tag(cells: Sequence[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for cell in cells:
        for term in tag_terms(cell):
            found.setdefault(term, []).append(cell)
    return found
