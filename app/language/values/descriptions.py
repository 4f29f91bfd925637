"""Descriptions and cells of several tags, as the terms that a search seeks in them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Self

from Stemmer import Stemmer

from app.language.values.sensitivity import is_sensitive
from app.language.values.text_types import TEXT_TYPES
from app.language.values.words import FUNCTION_WORDS, identifier_words, singular, words
from cache_store.schema import Service, Slot, SlotType

SAMPLED_CELLS = 1000
_TAG, LACKING = "=", "-"

_MAX_TAG_WORDS = 4
_SENTENCE_WORDS = 5
_TAG_BREAK = re.compile(r"[;|\n]|(?<![0-9]),|,(?![0-9]{3})")
_CLAUSE_BREAK = re.compile(r"[,;:.|!?()\n]|\bbut\b")
_DENIALS = frozenset({"no", "not", "non", "without", "never", "isnt", "arent"})
_DEGREES = frozenset({"very", "fully", "completely", "entirely", "too", "added", "contain", "include"})
_DESCRIBING = frozenset(
    {"description", "desc", "detail", "note", "summary", "about", "comment", "overview", "bio", "body", "blurb"}
)
_SINGLE_THINGS = frozenset({"name", "title", "address", "city", "town", "location", "place", "hour", "time", "venue"})


def stem(word: str) -> str:
    return _stem(word) if word.isalpha() else word


@lru_cache(50_000)
def _stem(word: str) -> str:
    # A stemmer has state, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word))


def word_terms(text: str) -> dict[str, None]:
    """Stems, in order. "Nut-free" and "no nuts" give one term, which is not that of "nuts"."""
    terms: dict[str, None] = {}
    for clause in _CLAUSE_BREAK.split(text.lower()):
        said, denied = words(clause), False
        for at, word in enumerate(said):
            if word in _DENIALS or (word in ("of", "from") and at and said[at - 1] == "free"):
                denied = True
            elif word in ("or", "nor"):
                denied = next(reversed(terms), "").startswith(LACKING)
            elif word not in FUNCTION_WORDS and word not in _DEGREES and not _is_lack(said, at):
                lacking = denied or (_is_lack(said, at + 1) and said[at + 2 : at + 3] not in (["of"], ["from"]))
                terms[LACKING * lacking + stem(word)], denied = None, False
    return terms


def _is_lack(said: Sequence[str], at: int) -> bool:
    """The "free" of "gluten free" and "free from gluten", and not that of "with free parking"."""
    if said[at : at + 1] != ["free"]:
        return False
    follows_thing = at > 0 and said[at - 1] not in FUNCTION_WORDS and not said[at - 1].endswith(("s", "ing"))
    return follows_thing or said[at + 1 : at + 2] in (["of"], ["from"])


def tags(cell: str) -> list[str]:
    return [tag for part in _TAG_BREAK.split(cell) if (tag := part.strip())]


def distinct_tags(cells: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(tag for cell in cells for tag in tags(cell)))


def tag_term(tag: str) -> str:
    return _TAG + " ".join(tag.casefold().replace("-", " ").split())


def tag_terms(cell: str) -> dict[str, None]:
    return dict.fromkeys(map(tag_term, (cell, *tags(cell))))


def rough_pattern(term: str) -> str:
    """A regular expression, for Python and PostgreSQL alike, that every cell with the term matches, and few others."""
    first = next(iter(words(term)), "")
    # Stemming may change a stem's last letter: "dry" and "dried" share "dri".
    letters = (letter for letter, _ in groupby(first if term.startswith(_TAG) or len(first) < 3 else first[:-1]))
    forms = (_variants().get(letter, letter) for letter in letters)
    return "".join(f"[{form}][{form}'\u2019\u0300-\u036f]*" for form in forms)


@cache
def _variants() -> dict[str, str]:
    """Each plain letter's cases, accents and ligatures."""
    variants: dict[str, str] = {}
    for letter in filter(str.isalpha, map(chr, range(0x2000))):
        for plain in unicodedata.normalize("NFKD", letter).casefold():
            variants[plain] = variants.get(plain, "") + letter
    return variants


@dataclass(frozen=True, slots=True)
class TextColumns:
    """Which columns hold what."""

    worded: tuple[str, ...] = ()
    """Where words are sought: every column of text, provided that one has descriptions or tags."""
    tagged: tuple[str, ...] = ()

    @classmethod
    def of(cls, schema: Service, types: Mapping[str, SlotType], cells: Mapping[str, Sequence[str]]) -> Self:
        """`cells` has some of each column's values, or none if they are not known."""
        texts = {
            slot.name: (slot, cells[slot.name][:SAMPLED_CELLS])
            for slot in schema.slots
            if slot.name in cells and types[slot.name] in TEXT_TYPES
            if not (slot.trusted or slot.is_boolean or is_sensitive(slot, schema))
        }
        tagged = tuple(
            name for name, column in texts.items() if types[name] is not SlotType.ADDRESS and _is_tagged(*column)
        )
        described = any(types[name] is SlotType.PROSE or _describes(*column) for name, column in texts.items())
        return cls(tuple(texts) if tagged or described else (), tagged)

    def terms(self, slot: str, cell: str) -> Iterator[str]:
        if slot in self.worded:
            yield from word_terms(cell)
        if slot in self.tagged:
            yield from tag_terms(cell)


def _head(slot: Slot) -> str:
    return (identifier_words(slot.name) or [""])[-1]


def _describes(slot: Slot, cells: Sequence[str]) -> bool:
    if singular(_head(slot)) in _DESCRIBING:
        return True
    is_wordy = sum(len(cell.split()) for cell in cells) > _SENTENCE_WORDS * len(cells)
    return is_wordy and singular(_head(slot)) not in _SINGLE_THINGS


def _is_tagged(slot: Slot, cells: Sequence[str]) -> bool:
    """A comma alone proves nothing ("Salem, OR"). Tags have a plural for a name, or turn up at different places."""
    head = _head(slot)
    if slot.multiple or singular(head) in _SINGLE_THINGS | _DESCRIBING:
        return slot.multiple
    split = [[tag.casefold() for tag in tags(cell)] for cell in cells]
    lists = [parts for parts in split if len(parts) > 1]
    if 4 * sum(len(tag.split()) > _MAX_TAG_WORDS for parts in lists for tag in parts) > len(lists):
        return False
    if singular(head) != head:
        return bool(lists) or not cells
    firsts, alone = {parts[0] for parts in split if parts}, {parts[0] for parts in split if len(parts) == 1}
    moving = sum(not firsts.isdisjoint(parts[1:]) or parts[0] in alone for parts in lists)
    return 3 * moving > len(lists) and 10 * len(lists) > len(cells)
