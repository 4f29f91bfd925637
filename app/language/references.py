"""A booking's reference, such as KT47-MX29-BR85-WD36."""

import re
import secrets
import string
from typing import NamedTuple

# With no vowels it spells nothing, and as each place has a letter or a digit, O and 0 cannot be confused.
_LETTERS = "BCDFGHJKMNPQRSTVWXYZ"
_PLACES = (_LETTERS, _LETTERS, string.digits, string.digits) * 4
_LOOKALIKES = str.maketrans("OIL", "011")
_CANDIDATE = re.compile(
    rf"(?<![A-Za-z0-9])(?=((?:[A-Za-z0-9][\s.\u2010-\u2015-]{{0,3}}){{{len(_PLACES) - 1}}}[A-Za-z0-9])(?![A-Za-z0-9]))"
)


class Reference(NamedTuple):
    start: int
    end: int
    canonical: str


def new_reference() -> str:
    """It has 61 random bits."""
    return _grouped("".join(map(secrets.choice, _PLACES)))


def find_references(text: str) -> list[Reference]:
    """Whatever their case and spacing. One with a wrong character is found too, to be answered as unknown."""
    found: list[Reference] = []
    for match in _CANDIDATE.finditer(text):
        typed = "".join(filter(str.isalnum, match[1])).upper()
        read = [
            own.translate(_LOOKALIKES) if place.isdigit() else own for own, place in zip(typed, _PLACES, strict=True)
        ]
        wrong = sum(own not in place for own, place in zip(read, _PLACES, strict=True))
        if wrong <= 1 and (not found or found[-1].end <= match.start()):
            found.append(Reference(*match.span(1), _grouped("".join(read))))
    return found


def canonical_reference(text: str) -> str | None:
    return next((found.canonical for found in find_references(text)), None)


def _grouped(characters: str) -> str:
    return "-".join(characters[at : at + 4] for at in range(0, len(characters), 4))
