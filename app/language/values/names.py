"""One slot's names, indexed so that no query reads more than a short list of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from app.language.values.closed_classes import are_rivals
from app.language.values.places import NICKNAMES, REGIONS, SAME_PLACE
from app.language.values.words import FUNCTION_WORDS, name_key, singular

NEIGHBOURS = 32
SHORTLIST = 64
MAX_NAME_CHARS = 200
MAX_NAME_WORDS = 16
SHORT_FORMS = {"st": "saint", "mt": "mount", "ft": "fort", "dr": "doctor", "ave": "avenue", "intl": "international"}
SHORT_FORMS |= {"theatre": "theater", "centre": "center"}
GENERIC_WORDS = frozenset({"the", "a", "an", "and", "restaurant", "hotel", "inc", "ltd", "co", "dr"})
MAX_SKIPPED_LEAD = 2
QUALIFIERS = frozenset({"new", "north", "south", "east", "west", "non", "not", "no", "without"})
"""Words that make another thing of a name: York is not New York."""
_PLACE_KEYS = frozenset(key for group in SAME_PLACE for key in group)


class Spellings:
    """A typo spares the start or the end of a string, so the string meant sorts near it forwards or backwards."""

    def __init__(self, strings: Iterable[str] = (), earlier: "Spellings | None" = None) -> None:
        """The strings join those of `earlier`, which are in order already and so cost little to sort."""
        added = sorted(strings)
        self._forwards: list[str] = sorted([*(earlier._forwards if earlier else ()), *added])
        self._backwards: list[str] = sorted([*(earlier._backwards if earlier else ()), *(one[::-1] for one in added)])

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

    def starting(self, prefix: str) -> list[str]:
        at = bisect_left(self._forwards, prefix)
        return [string for string in self._forwards[at : at + NEIGHBOURS] if string.startswith(prefix)]


def is_typo(typed: str, word: str, *, has_company: bool = False) -> bool:
    """Numbers, first letters and endings tell real names apart (Irvine, Irving), and so does any letter of a short one.

    A word in the company of others that match may be a letter shorter.
    """
    if singular(typed) == singular(word) or SHORT_FORMS.get(typed, typed) == SHORT_FORMS.get(word, word):
        return True
    if not (typed.isalpha() and word.isalpha()) or typed in REGIONS or are_rivals(typed, word):
        return False
    distance, length = OSA.distance(typed, word), max(len(typed), len(word))
    if distance == 1 and sorted(typed) == sorted(word):
        return length >= 3
    if typed[0] != word[0] or typed + "a" == word or word + "a" == typed:
        return False
    if distance > 1:
        return distance == 2 and length >= 10
    same_ending = typed[-1] == word[-1]
    shortest = 5 if len(typed) != len(word) else 6 if same_ending else 8
    return length >= shortest - (has_company and same_ending)


class Names:
    def __init__(self, names: Sequence[str], synonyms: Mapping[str, Iterable[str]], *, exact: bool) -> None:
        self._names, self._synonyms, self._exact = list(names), synonyms, exact
        self.by_key: dict[str, tuple[str, ...]] = {}
        self.by_word: dict[str, list[str]] = {}
        self.longest: dict[str, int] = {}
        """The most words of a key that starts with each word."""
        self._by_initials: dict[str, list[str]] = {}
        self._by_letters: dict[str, list[str]] = {}
        """The keys of codes that have separators, by their letters and digits alone."""
        self._spellings = Spellings()
        for name in names:
            self._add(name_key(name), name)
        real = set(self.by_key) if synonyms else set()
        for name, others in synonyms.items():
            spelled = self.by_key.get(name_key(name), (name,))
            for key in {name_key(other) for other in (name, *others)} - real:
                self._add(key, name if name in spelled else spelled[0])
        self._index(list(self.by_key))
        for group in () if exact else SAME_PLACE:
            if known := next((self.by_key[key] for key in group if key in self.by_key), None):
                self.by_key.update({key: known for key in group if key not in self.by_key})
                self._measure(group)

    def grown(self, names: Sequence[str], synonyms: Mapping[str, Iterable[str]], *, exact: bool) -> Self | None:
        """The index of `names`, if they are these and perhaps more. This one is left as it is, for turns under way."""
        if (synonyms, exact) != (self._synonyms, self._exact) or list(names[: len(self._names)]) != self._names:
            return None
        added = [(name_key(name), name) for name in names[len(self._names) :]]
        if not added:
            return self
        # A real name outranks a synonym or a place's other name, and only a fresh index settles that.
        if synonyms or any(key in _PLACE_KEYS for key, _ in added):
            return None
        grown = copy(self)
        grown._names, grown.by_key, grown.longest = list(names), self.by_key.copy(), self.longest.copy()
        for key, name in added:
            grown._add(key, name)
        grown._index(list(dict.fromkeys(key for key, _ in added if key and key not in self.by_key)))
        return grown

    def _index(self, keys: Sequence[str]) -> None:
        self._measure(keys)
        if self._exact:
            by_letters = defaultdict[str, list[str]](list)
            for key in keys:
                if " " in key:
                    by_letters[key.replace(" ", "")].append(key)
            self._by_letters = _joined(self._by_letters, by_letters)
            return
        by_word, by_initials = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
        for key in keys:
            parts = key.split()
            for word in parts:
                by_word[word].append(key)
            if 2 <= len(parts) <= 5:
                by_initials["".join([word[0] for word in parts])].append(key)
        self.by_word, self._by_initials = _joined(self.by_word, by_word), _joined(self._by_initials, by_initials)
        self._spellings = Spellings(keys, self._spellings)

    def _measure(self, keys: Iterable[str]) -> None:
        for key in keys:
            first, length = key.partition(" ")[0], key.count(" ") + 1
            if self.longest.get(first, 0) < length <= MAX_NAME_WORDS:
                self.longest[first] = length

    def _add(self, key: str, name: str) -> None:
        known = self.by_key.get(key, ())
        if key and name not in known:
            self.by_key[key] = (*known, name)

    def match(self, text: str, *, loose: bool) -> tuple[str, ...]:
        key = name_key(text)
        keys = [key] if key in self.by_key else []
        if self._exact and not keys:
            letters = key.replace(" ", "")
            keys = [letters] if letters in self.by_key else self._by_letters.get(letters, [])
        if loose and not keys and 0 < len(key) <= MAX_NAME_CHARS:
            keys = self._misspelt(key) or self._without_region(key) or self._partial(key) or self._initials(key, text)
        names = [name for found in keys for name in self.by_key[found]]
        if text in names:
            return (text,)
        # Spellings that differ only in case are one name.
        by_case = {name.casefold(): name for name in reversed(names)}
        if text.casefold() in by_case:
            return (by_case[text.casefold()],)
        return tuple(name for name in dict.fromkeys(names) if by_case[name.casefold()] == name)

    def _misspelt(self, key: str) -> list[str]:
        typed = key.split()
        plain = " ".join(map(singular, typed))
        if plain in self.by_key:
            return [plain]
        if key in NICKNAMES:
            return []
        candidates = {*self._spellings.near(key, 3), *(self._sharing(typed) if len(typed) > 1 else ())}
        distances = {other: OSA.distance(key, other) for other in candidates if _same_words(typed, other.split())}
        return sorted(other for other, distance in distances.items() if distance == min(distances.values()))

    def _without_region(self, key: str) -> list[str]:
        """ "Portland, OR" is Portland, though never "Portland, ME"."""
        typed = key.split()
        for cut in range(max(1, len(typed) - 3), len(typed)):
            if " ".join(typed[cut:]) in REGIONS:
                place = " ".join(typed[:cut])
                if keys := [place] if place in self.by_key else self._misspelt(place):
                    return keys
        return []

    def _partial(self, key: str) -> list[str]:
        typed = [word for word in key.split() if word not in ("the", "and")]
        if not any(len(word) > 2 and word not in FUNCTION_WORDS for word in typed):
            return []
        shared = self._sharing(typed) or self._sharing(list(map(singular, typed)))
        candidates = shared or self._spellings.starting(key + " ")
        fitting = [other for other in candidates if _is_part(typed, other.split())]
        # "Copper Ladle" is "The Copper Ladle" before it is "Copper Ladle Express".
        return [other for other in fitting if set(other.split()) - set(typed) <= GENERIC_WORDS] or fitting

    def _sharing(self, typed: list[str]) -> list[str]:
        """The names that hold the rarest typed word, unless they are too many to read."""
        postings = min((self.by_word[word] for word in typed if word in self.by_word), key=len, default=[])
        return postings if len(postings) <= SHORTLIST else []

    def _initials(self, key: str, text: str) -> list[str]:
        letters = key.replace(" ", "") if all(len(word) == 1 for word in key.split()) else key
        is_word = not text.isupper() and (
            letters in FUNCTION_WORDS or text.istitle() or (len(letters) > 2 and set(letters) & set("aeiou"))
        )
        return [] if is_word or letters in NICKNAMES else self._by_initials.get(letters, [])[:SHORTLIST]


def _joined(old: dict[str, list[str]], new: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return old | {key: old[key] + more if key in old else more for key, more in new.items()}


def _same_words(typed: list[str], name: list[str]) -> bool:
    if "".join(typed) == "".join(name):
        numbers = [[word for word in words if word.isdigit()] for words in (typed, name)]
        return numbers[0] == numbers[1] or not all(numbers)
    pairs = zip(typed, name, strict=False)
    return len(typed) == len(name) and all(is_typo(*pair, has_company=len(name) > 1) for pair in pairs)


def _is_part(typed: list[str], name: list[str]) -> bool:
    """Whether the name holds the typed words in order, and leaves out nothing that changes what they mean."""
    at = 0
    for word in typed:
        found = next((index for index in range(at, len(name)) if is_typo(word, name[index])), None)
        if found is None or (found > at and name[found - 1] in QUALIFIERS):
            return False
        if at == 0 and found > MAX_SKIPPED_LEAD:
            return False
        at = found + 1
    return True
