"""The names that a service knows, across its slots."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from app.language.values.names import Names, Spellings, is_typo
from app.language.values.words import FUNCTION_WORDS, WORD, name_key, singular
from cache_store.schema import SlotType
from models.types import Mention

MIN_TYPO_CHARS = 5


class Lexicon:
    def __init__(
        self,
        names: Mapping[str, Sequence[str]],
        synonyms: Mapping[str, Mapping[str, Iterable[str]]] | None = None,
        codes: Collection[str] = (),
        earlier: "Lexicon | None" = None,
    ) -> None:
        """`synonyms` go by slot and canonical value. The slots in `codes` are never matched loosely.

        `earlier` changes nothing but the time taken: what it has indexed is not indexed again.
        """
        synonyms = synonyms or {}
        self._codes = frozenset(codes)
        self._slots: dict[str, Names] = {}
        for slot in dict.fromkeys([*names, *synonyms]):
            own, others, old = names.get(slot, ()), synonyms.get(slot, {}), earlier and earlier._slots.get(slot)
            grown = old.grown(own, others, exact=slot in codes) if old else None
            self._slots[slot] = grown or Names(own, others, exact=slot in codes)
        self._firsts = set[str]().union(*(index.longest for index in self._slots.values()))
        self._words = set[str]().union(*(index.by_word for index in self._slots.values()))
        kept = earlier if earlier and earlier._words <= self._words else None
        added = self._words - kept._words if kept else self._words
        self._spellings: Spellings = Spellings(filter(str.isalpha, added), kept._spellings if kept else None)

    def match(self, slot: str, text: str, *, loose: bool = True) -> tuple[str, ...]:
        """The slot's names that `text` may mean: none, one, or several that fit equally well."""
        return self._slots[slot].match(text, loose=loose) if slot in self._slots else ()

    def keys(self, slot: str) -> Collection[str]:
        """The `name_key` of each of the slot's names."""
        return self._slots[slot].by_key.keys() if slot in self._slots else ()

    def find(self, text: str) -> tuple[Mention, ...]:
        """The longest known name at each place, from left to right."""
        tokens = list(WORD.finditer(text)) if self._firsts else []
        typed = [name_key(token[0]) for token in tokens]
        mended = [self._mended(word) for word in typed]
        found, at = [], 0
        while at < len(tokens):
            length, slots = self._name_at(mended, at)
            if slots and (length > 1 or _stands_alone(tokens[at][0], typed[at], mended[at], at)):
                kind = SlotType.CODE if slots <= self._codes else SlotType.TEXT
                found.append(Mention(tokens[at].start(), tokens[at + length - 1].end(), kind, slots))
            at += length
        return tuple(found)

    def _name_at(self, words: list[str], at: int) -> tuple[int, frozenset[str]]:
        longest = max(index.longest.get(words[at], 0) for index in self._slots.values())
        for length in range(min(longest, len(words) - at), 0, -1):
            key = " ".join(words[at : at + length])
            if slots := [slot for slot, index in self._slots.items() if key in index.by_key]:
                return length, frozenset(slots)
        return 1, frozenset()

    def _mended(self, word: str) -> str:
        if word in self._words or word in self._firsts or word in FUNCTION_WORDS:
            return word
        if len(word) < MIN_TYPO_CHARS:
            return singular(word) if singular(word) in self._words else word
        return min((other for other in self._spellings.near(word, 1) if is_typo(word, other)), default=word)


def _stands_alone(written: str, typed: str, mended: str, position: int) -> bool:
    """A film called "Us" is not every "us", and one short word with a typo is more likely another word."""
    if typed in FUNCTION_WORDS or len(typed) == 1:
        return position > 0 and written[0].isupper() and written != "I"
    return singular(typed) == singular(mended) or len(typed) > MIN_TYPO_CHARS
