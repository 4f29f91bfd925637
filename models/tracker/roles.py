"""Hints from a slot's name and from the words before a value: which end of a journey, and what kind of place."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

_SCOPE_CHARS = 40


class Role(Enum):
    START = auto()
    END = auto()


class Place(Enum):
    CITY = auto()
    VENUE = auto()


_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_PLACE_CUES = {
    Place.VENUE: re.compile(r"\b(?:address|addr|street|venue|station|airport|terminal)\b"),
    Place.CITY: re.compile(r"\b(?:city|town|municipality|locality|area|region)\b"),
}
_SLOT_CUES = {
    Role.START: re.compile(
        r"\b(?:from|orig(?:in\w*)?|dep(?:art\w*)?|leaving|leaves|start\w*|begin\w*|pick ?up|(?:check|move|clock)\w* ?in"
        r"|source|src|outbound|outward|onward|sender|first (?:day|date|time))\b"
    ),
    Role.END: re.compile(
        r"\b(?:dest(?:ination)?|return\w*|ret|end(?:s|ing)?|finish\w*|drop\w* ?off|(?:check|move|clock)\w* ?out|until"
        r"|inbound|recipient|arriv\w+|last (?:day|date|time))\b|^to\b|^\w+ to$"
    ),
}
_TEXT_CUE = re.compile(
    r"(?<![a-z])(?:(?P<infinitive>(?:want|need|like|have|plan|look|wish|love|prefer|hop|try|able|me|you)\w* to)"
    r"|(?P<end>(?:leav|depart|head)\w* for|until|till?|through|thru|arriv\w+|destination|return\w*|back|into"
    r"|drop\w* (?:\w+ )?off|dropoff|check\w*[ -]?out|end(?:s|ing)?|finish\w*|visit\w*)|(?P<to>to)"
    r"|(?P<start>from|leav\w+|depart\w*|start\w*|begin\w*|out of|pick\w* (?:\w+ )?up|pickup|check\w*[ -]?in"
    r"|origin|between|(?:i'?m|i am|we're|we are) (?:\w+ )?at))(?![a-z])|(?P<stop>[.?!;](?=\s)|, | and )",
    re.IGNORECASE,
)


@lru_cache(20_000)
def slot_role(name: str, description: str) -> Role | None:
    spaced = _HUMP.sub(" ", name)
    for text in (spaced, description.rstrip(". ")):
        found = [role for role, cue in _SLOT_CUES.items() if cue.search(text.lower())]
        if found:
            return found[0] if len(found) == 1 else None
    return None


@lru_cache(20_000)
def place_kind(name: str, description: str) -> Place | None:
    text = f"{_HUMP.sub(' ', name)} {description}".lower()
    return next((place for place, cue in _PLACE_CUES.items() if cue.search(text)), None)


def text_roles(text: str) -> Iterator[tuple[int, int, Role]]:
    """The characters that follow each cue, up to the next."""
    cues = list(_TEXT_CUE.finditer(text))
    for cue, end in zip(cues, [*(cue.start() for cue in cues[1:]), len(text)], strict=False):
        if cue.lastgroup in ("start", "end", "to"):
            scope = _SCOPE_CHARS // 2 if cue.lastgroup == "to" else _SCOPE_CHARS
            yield cue.end(), min(end, cue.end() + scope), Role.START if cue.lastgroup == "start" else Role.END
