"""What each column of a table is like, in a fixed amount of memory."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from app.importing.tables.columns import MISSING, NO, YES, column_type
from app.importing.tables.header import header_key, without_unit
from app.importing.tables.loading import SAMPLED_LINES
from app.importing.tables.table import Table
from app.language import headings
from app.language.values import TEXT_TYPES
from cache_store.entries import spaced
from cache_store.errors import InvalidError
from cache_store.schema import Slot, SlotType
from cache_store.text import printable

MAX_NAME_CHARS = 50
MAX_COMPARED_LINES = 5000


@dataclass(eq=False)
class Profile:
    title: str
    name: str
    """Of its slot."""
    cells: list[str] = field(default_factory=list)
    """Of the first lines, empty ones too."""
    values: dict[str, str] = field(default_factory=dict)
    """Its first distinct values, by their lower case."""
    count: int = 0

    def add(self, cell: str) -> None:
        if len(self.cells) < MAX_COMPARED_LINES:
            self.cells.append(cell)
        if not cell or cell.lower() in MISSING:
            return
        self.count += 1
        if len(self.values) < SAMPLED_LINES and cell.casefold() not in self.values:
            self.values[cell.casefold()] = printable(cell).replace("\xa0", " ")

    def says(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.words))

    @cached_property
    def words(self) -> str:
        return spaced(without_unit(self.title)) or spaced(self.name)

    @property
    def label(self) -> str:
        moment = "date" if self.kind is SlotType.DATE else "time"
        return headings.LABELS[self.words].format(moment) if self.words in headings.LABELS else self.words

    @cached_property
    def sample(self) -> list[str]:
        return [cell for cell in self.cells if cell][:SAMPLED_LINES] or list(self.values.values())

    @cached_property
    def kind(self) -> SlotType:
        kind = column_type(Slot(name=self.name), self.sample)
        # `250g` is a size that people say, and no code.
        return SlotType.TEXT if kind is SlotType.CODE and self.says(headings.VARIANT) else kind

    @cached_property
    def is_boolean(self) -> bool:
        words = self.values.keys()
        if words <= {"0", "1"}:
            asks = self.title.endswith("?") or self.words.startswith(("is ", "has "))
            return bool(words) and (asks or (self.says(headings.ADJECTIVE) and not self.says(headings.PLACE_NOUN)))
        return words <= YES | NO and not words <= {"t", "f", "n", "on"}

    @cached_property
    def is_name(self) -> bool:
        """Whether its cells could name things."""
        is_short = sum(map(len, self.sample)) <= MAX_NAME_CHARS * len(self.sample)
        is_text = self.kind in (*TEXT_TYPES, SlotType.CODE) and not self.is_boolean
        return bool(self.count) and is_short and is_text and not self.says(headings.NOT_ASKED_FOR)

    @property
    def is_count(self) -> bool:
        return self.kind is SlotType.NUMBER and bool(self.count) and not self.is_boolean


def profiles_of(table: Table) -> list[Profile]:
    titles = {at: title for at, title in enumerate(table.header) if header_key(title)}
    profiles = dict(zip(titles, map(Profile, titles.values(), _slot_names(list(titles.values()))), strict=True))
    for _, cells in table.records():
        for at, profile in profiles.items():
            profile.add(cells[at])
    if not any(profile.count for profile in profiles.values()):
        raise InvalidError(f"The table has no rows below its header on line {table.header_line}.")
    return list(profiles.values())


def distinct_rows(columns: Sequence[Profile]) -> int:
    """How many of the first rows these columns tell apart."""
    return len(set(zip(*(column.cells for column in columns), strict=True))) or 1


def _slot_names(titles: Sequence[str]) -> list[str]:
    """Each must lead back to its column, so a unit stays in the name where two headers differ only by it."""
    words = [spaced(without_unit(title)) for title in titles]
    phrases = [own if own and words.count(own) == 1 else spaced(it) for own, it in zip(words, titles, strict=True)]
    return [unicodedata.normalize("NFC", phrase).replace(" ", "_")[:128] for phrase in phrases]
