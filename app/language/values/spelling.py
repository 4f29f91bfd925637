"""A message as the grammar reads it: in lower case, with misspelt days and months mended, at the same offsets."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from app.language.values import grammar
from app.language.values.grammar import MONTHS, WEEKDAYS, Match

_TARGETS = (*WEEKDAYS, "tomorrow", "yesterday", "tonight", *(month for month in MONTHS if month != "may"))
_WORD = grammar.compiled(rf"\b[{''.join({target[0] for target in _TARGETS})}][a-z]{{3,10}}\b")
_REAL_WORDS = frozenset(
    {"sundae", "sundry", "sunray", "sunda", "sundar", "frida", "augusta", "augusto", "auguste", "midday", "saturate"}
)


@lru_cache(maxsize=128)
def normalised(text: str) -> str:
    """A misspelt word becomes its first three letters, padded to its length: "wensday" is "wed____"."""
    return _WORD.sub(_mended, grammar.lowered(text))


def _mended(match: Match) -> str:
    word = match[0]
    if word.removesuffix("s") in _TARGETS or word in _REAL_WORDS:
        return word
    slips = sorted((OSA.distance(word, target), target) for target in _TARGETS if _is_slip(word, target))
    is_clear = len(slips) == 1 or (slips and slips[0][0] < slips[1][0])
    return slips[0][1][:3].ljust(len(word), "_") if is_clear else word


def _is_slip(word: str, target: str) -> bool:
    if word[0] != target[0] or (distance := OSA.distance(word, target)) > 2:
        return False
    if target in ("march", "june", "july"):
        # Any other change to these makes a word: "match", "jury".
        return distance == 1 and set(word) == set(target)
    return distance == 1 or (len(target) >= 8 and word[-1] == target[-1] and not word.endswith("member"))
