"""The names that a service knows, across its slots."""

from collections.abc import Collection, Iterable, Mapping

from app.dialog.values.names import Names, Spellings, is_typo
from app.dialog.values.words import FUNCTION_WORDS, WORD, name_key, singular
from cache_store.schema import SlotType
from models.types import Mention

MAX_NAME_WORDS = 16
MIN_TYPO_CHARS = 5


class Lexicon:
    def __init__(
        self,
        names: Mapping[str, Iterable[str]],
        synonyms: Mapping[str, Mapping[str, Iterable[str]]] | None = None,
        codes: Collection[str] = (),
    ) -> None:
        """`synonyms` go by slot and canonical value. The slots in `codes` are never matched loosely."""
        synonyms = synonyms or {}
        self._codes = frozenset(codes)
        self._slots = {
            slot: Names(names.get(slot, ()), synonyms.get(slot, {}), exact=slot in codes)
            for slot in (*names, *(slot for slot in synonyms if slot not in names))
        }
        self._longest: dict[str, int] = {}
        self._words: set[str] = set()
        for index in self._slots.values():
            self._words.update(index.by_word)
            for key in index.by_key:
                first, length = key.partition(" ")[0], key.count(" ") + 1
                if self._longest.get(first, 0) < length <= MAX_NAME_WORDS:
                    self._longest[first] = length
        self._spellings = Spellings(word for word in self._words if word.isalpha())

    def match(self, slot: str, text: str, *, loose: bool = True) -> tuple[str, ...]:
        """The slot's names that `text` may mean: none, one, or several that fit equally well."""
        return self._slots[slot].match(text, loose=loose) if slot in self._slots else ()

    def find(self, text: str) -> tuple[Mention, ...]:
        """The longest known name at each place, from left to right."""
        tokens = list(WORD.finditer(text)) if self._longest else []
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
        for length in range(min(self._longest.get(words[at], 0), len(words) - at), 0, -1):
            key = " ".join(words[at : at + length])
            if slots := [slot for slot, index in self._slots.items() if key in index.by_key]:
                return length, frozenset(slots)
        return 1, frozenset()

    def _mended(self, word: str) -> str:
        if word in self._words or word in self._longest or word in FUNCTION_WORDS:
            return word
        if len(word) < MIN_TYPO_CHARS:
            return singular(word) if singular(word) in self._words else word
        return min((other for other in self._spellings.near(word, 1) if is_typo(word, other)), default=word)


def _stands_alone(written: str, typed: str, mended: str, position: int) -> bool:
    """A film called "Us" is not every "us", and one short word with a typo is more likely another word."""
    if typed in FUNCTION_WORDS or len(typed) == 1:
        return position > 0 and written[0].isupper() and written != "I"
    return singular(typed) == singular(mended) or len(typed) > MIN_TYPO_CHARS
