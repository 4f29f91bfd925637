"""Puts values into a sentence. A value is only ever text: nothing in it is read as a placeholder."""

import re
from collections.abc import Sequence

from app.language.english import article, stems
from app.language.labels import unit
from app.language.values.presentation import display
from app.language.values.words import singular
from app.wording.cues import Role, Scene, is_true
from cache_store.schema import DONTCARE

_PLACE = re.compile(
    r"(?P<lead>\b[Tt]here are |\b[Aa]n? )?\{(?P<mark>\d)\}"
    r"(?P<noun>(?: (?!and\b|is\b|has\b)[a-z-]+){0,2}? (?!has\b|is\b)(?:[a-z-]+s|people|children)\b)?(?P<stop>\.)?"
)
_NUMBER = re.compile(r"-?[\d,.]+")


def shown(scene: Scene, slot: str, value: str, sentence: str = "") -> str:
    """A canonical value as people read it, with the slot's unit unless `sentence` gives that."""
    if value == DONTCARE:
        return "any"
    role = scene.role(slot)
    if role is Role.BOOLEAN and value.lower() in ("true", "false"):
        return "yes" if is_true(value) else "no"
    measure = unit(scene.slot(slot))
    if measure and _NUMBER.fullmatch(value) and not stems(measure) & stems(sentence) - stems("per"):
        return f"{value} {singular(measure) if value == '1' else measure}"
    return display(scene.type(slot), value)


def fill(sentence: str, values: Sequence[str]) -> str:
    """Also makes the article before each value, and the noun after a 1, agree with it."""

    def put(place: re.Match[str]) -> str:
        value, lead, noun = values[int(place["mark"])], place["lead"] or "", place["noun"] or ""
        if lead.lower() in ("a ", "an "):
            lead = f"{lead[0]}{article(value)[1:]} "
        elif value == "1":
            lead, noun = lead.replace(" are ", " is "), _one(noun)
        stop = "" if not noun and value.endswith((".", "!", "?")) else place["stop"] or ""
        return f"{lead}{value}{noun}{stop}"

    return _PLACE.sub(put, sentence)


def _one(noun: str) -> str:
    start, space, last = noun.rpartition(" ")
    irregular = {"people": "person", "children": "child", "movies": "movie", "buses": "bus", "series": "series"}
    return start + space + irregular.get(last, singular(last))
