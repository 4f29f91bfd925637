"""Puts values into a sentence. A value is only ever text: nothing in it is read as a placeholder."""

import re
from collections.abc import Sequence

from app.language.english import article
from app.language.phrasing.lexicon import head, singular, with_head

_PLACE = re.compile(
    r"(?P<lead>\b[Tt]here are |\b[Aa]n? )?\{(?P<mark>\d)\}"
    r"(?P<noun>(?: (?!and\b|is\b|has\b)[a-z-]+){0,2}? (?!has\b|is\b)(?:[a-z-]+s|people|children)\b)?(?P<stop>\.)?"
)


def fill(sentence: str, values: Sequence[str]) -> str:
    """Also makes the article before each value, and the noun after a 1, agree with it."""

    def put(place: re.Match[str]) -> str:
        value, lead, noun = values[int(place["mark"])], place["lead"] or "", place["noun"] or ""
        if lead.lower() in ("a ", "an "):
            lead = f"{lead[0]}{article(value)[1:]} "
        elif value == "0" and lead and noun:
            value = "no"
        elif value == "1":
            lead, noun = lead.replace(" are ", " is "), noun and f" {_one(noun.strip())}"
        stop = "" if not noun and value.endswith((".", "!", "?")) else place["stop"] or ""
        return f"{lead}{value}{noun}{stop}"

    return _PLACE.sub(put, sentence)


def count_of(number: str, things: str) -> str:
    return f"{number} {_one(things) if number == '1' else things}"


def there_are(number: str, things: str, only: bool = False) -> str:
    return f"there {'is' if number == '1' else 'are'} {'only ' * only}{count_of(number, things)}"


def _one(things: str) -> str:
    return with_head(things, singular(head(things)))
