"""The little English grammar that wording needs."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

from app.language.values.words import word_set as word_set
from app.language.values.words import words

_SUFFIX = re.compile(r"(?<=\w{3})(?:ations?|ated|ates?|ating|ures?|ings?|ions?|ments?|ies|ied|als?|ed|es|(?<!s)s|e|y)$")
_DOUBLED = re.compile(r"(?<=\w\w)(\w)\1$")
_IRREGULAR_PAST = {
    "buy": "bought", "send": "sent", "pay": "paid", "make": "made", "sell": "sold", "leave": "left", "set": "set",
    "put": "put", "give": "given", "take": "taken", "hold": "held", "freeze": "frozen", "withdraw": "withdrawn",
    "reset": "reset", "split": "split", "spend": "spent", "lend": "lent", "build": "built", "run": "run",
    "begin": "began", "drive": "driven",
}  # fmt: skip
_PRESENT = {past: verb for verb, past in _IRREGULAR_PAST.items()}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Crude, but the same for "reserve", "reserved" and "reservations"."""
    return _DOUBLED.sub(r"\1", _SUFFIX.sub("", _PRESENT.get(word, word), count=1))


@lru_cache(maxsize=50_000)
def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text)))


def listing(items: Sequence[str], joint: str = "and") -> str:
    if len(items) < 3:
        return f" {joint} ".join(items)
    if any(", " in item for item in items):
        return f"{'; '.join(items[:-1])}; {joint} {items[-1]}"
    return f"{', '.join(items[:-1])} {joint} {items[-1]}"


def sentence(text: str) -> str:
    """With one full stop, also after "Inc."."""
    return capitalised(text) + ("" if text.endswith((".", "!", "?", '."', '!"', '?"')) else ".")


def sentences(clauses: Sequence[str]) -> str:
    """Clauses in short sentences, each of which a reader can take apart."""
    most = 2 if any("," in clause or " and " in clause for clause in clauses) else 3
    size = math.ceil(len(clauses) / math.ceil(len(clauses) / most)) if clauses else 1
    runs = (clauses[start : start + size] for start in range(0, len(clauses), size))
    return " ".join(sentence(", and ".join(run) if most == 2 else listing(run)) for run in runs)


def capitalised(text: str) -> str:
    start = 2 if text.startswith('"') else 1
    return text[:start].upper() + text[start:]


def uncapitalised(text: str) -> str:
    """Leaves an acronym such as "SKU" or "IDs" as it is."""
    return text if any(map(str.isupper, text.partition(" ")[0][1:])) else text[:1].lower() + text[1:]


def article(following: str) -> str:
    vowel_sound = re.match(r"(?!uni|use|eu|one\b)[aeiou]|hour|8|1[18]\b", following, re.IGNORECASE)
    return "an" if vowel_sound or re.match(r"[FHLMNRSX][A-Z]{1,2}\b", following) else "a"
