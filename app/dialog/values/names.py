"""One slot's names, indexed so that no query reads more than a short list of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.dialog.values.places import SAME_PLACE
from app.dialog.values.words import name_key, singular

NEIGHBOURS = 32
SHORTLIST = 200
SHORT_FORMS = {"st": "saint", "mt": "mount", "ft": "fort", "dr": "doctor", "ave": "avenue", "intl": "international"}
SHORT_FORMS |= {"theatre": "theater", "centre": "center"}


class Spellings:
    """A typo spares the start or the end of a string, so the string meant sorts near it forwards or backwards."""

    def __init__(self, strings: Iterable[str]) -> None:
        self._forwards = sorted(strings)
        self._backwards = sorted(string[::-1] for string in self._forwards)

    def near(self, string: str, edits: int) -> dict[str, int]:
        found = {}
        for step, ordered in ((1, self._forwards), (-1, self._backwards)):
            query = string[::step]
            at = bisect_left(ordered, query)
            window = ordered[max(0, at - NEIGHBOURS) : at + NEIGHBOURS]
            for other, distance, _ in process.extract(
                query, window, scorer=OSA.distance, score_cutoff=edits, limit=None
            ):
                found[other[::step]] = int(distance)
        return found


def is_typo(typed: str, word: str) -> bool:
    """Short words, numbers and first letters tell real names apart, so they must be right or merely swapped."""
    if typed == word or singular(typed) == singular(word):
        return True
    if not (typed.isalpha() and word.isalpha()):
        return False
    distance, length = OSA.distance(typed, word), max(len(typed), len(word))
    if distance == 1 and sorted(typed) == sorted(word):
        return length >= 3
    if typed[0] != word[0]:
        return False
    if distance == 1:
        return length >= (5 if len(typed) != len(word) else 6)
    return distance == 2 and length >= 10


class Names:
    def __init__(self, names: Iterable[str], synonyms: Mapping[str, Iterable[str]], *, exact: bool) -> None:
        self._exact = exact
        self.by_key: dict[str, tuple[str, ...]] = {}
        for name in names:
            self._add(name_key(name) or name.strip(), name)
        real = set(self.by_key) if synonyms else set()
        for name, others in synonyms.items():
            spelled = self.by_key.get(name_key(name), (name,))
            canonical = name if name in spelled else spelled[0]
            for key in {name_key(other) for other in (name, *others)} - real:
                self._add(key, canonical)
        self._synonyms = {other.casefold(): name for name, others in synonyms.items() for other in others}
        self.by_word: dict[str, list[str]] = defaultdict(list)
        if not exact:
            for key in self.by_key:
                for word in key.split():
                    self.by_word[word].append(key)
        self._spellings = Spellings(() if exact else self.by_key)
        for group in () if exact else SAME_PLACE:
            if known := next((self.by_key[key] for key in group if key in self.by_key), None):
                self.by_key.update({key: known for key in group if key not in self.by_key})

    def _add(self, key: str, name: str) -> None:
        known = self.by_key.get(key, ())
        if key and name not in known:
            self.by_key[key] = (*known, name)

    def match(self, text: str, *, loose: bool) -> tuple[str, ...]:
        return self.by_key.get(name_key(text), ())
