"""Text as comparable words."""

import re
import unicodedata

from cache_store.schema import Slot

SHORT_TURN_WORDS = 8
WORD = re.compile(r"[^\W_]+(?:['\u2019\u0300-\u036f]+[^\W_]*)*|&")
_FUNCTION_WORDS = (
    "a about after all also am an and any are as at be but by can could do for from get go good have he hello her "
    "here hi him his how i if in is it its just like me more my need no not now of ok okay on one or other our out "
    "please she so some sure than thanks that the them then there they this time to today up us want was we what "
    "when where which who why will with would yes you your "
)
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_MARKS = re.compile("['\u2019\u0300-\u036f]")
_PHRASAL = re.compile(r"\b(check|pick|drop|move|sign) (in|out|up|off)\b")
_OPENERS = re.compile(r"^(?:(?:the|a|an|on|at|in|to|from|for|which|what|is|this) )+")
_LINKS = frozenset(
    {"of", "for", "per", "to", "in", "at", "on", "from", "by", "with", "that", "which", "where", "when", "is", "the"}
)
_ENDS_IN_IE = re.compile(
    r"(?:bean|hood|cook|brown|blond|smooth|mov|vegg|boot|ones|self|calor|patisser|brasser|neckt)ies"
)
_PLAIN_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Case, accents, apostrophes and punctuation are dropped."""
    if text.isascii():
        text = text.lower().replace("'", "")
    else:
        text = _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _PLAIN_WORD.findall(text.replace("&", " and "))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def name_key(text: str) -> str:
    return " ".join(words(text))


def identifier_words(name: str) -> list[str]:
    return words(_HUMP.sub(" ", name))


def singular(word: str) -> str:
    if len(word) > 4 and word.endswith("ies") and not _ENDS_IN_IE.fullmatch(word):
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


def slot_words(slot: Slot, *, described: bool = True) -> frozenset[str]:
    """The words of a slot's name, and of its description, in the singular."""
    return frozenset(map(singular, identifier_words(slot.name) + words(slot.description if described else "")))


def noun_phrase(phrase: list[str]) -> tuple[list[str], list[str]]:
    """A name or description up to its head noun, which is the last word before any preposition, and the rest."""
    phrase = _OPENERS.sub("", _PHRASAL.sub(r"\1\2", " ".join(phrase).replace("e mail", "email"))).split()
    cut = next((at for at, word in enumerate(phrase) if at and word in _LINKS), len(phrase))
    return phrase[:cut], phrase[cut:]
