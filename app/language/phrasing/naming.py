"""Puts a value in the place of the noun that stands for it: "book a table at Luigi's", "cancel order A12"."""

import re
from dataclasses import dataclass

from app.language.english import stems, word_set
from app.language.phrasing import lexicon
from app.language.phrasing.lexicon import PREPOSITIONS, head
from app.language.phrasing.roles import Field, Role
from app.language.phrasing.tasks import Task

_ENDS = rf"(?= (?:{'|'.join(sorted(PREPOSITIONS))})\b|$)"
_MAKES = word_set("add create open make set start register raise request issue order get apply")


@dataclass(frozen=True, slots=True)
class Naming:
    start: int
    end: int
    text: str
    """Takes the place of the phrase's characters from `start` to `end`."""
    preposition: str = ""
    """What brings the value in where the phrase is not said. Empty if it needs its label there."""


def naming(task: Task, field: Field, value: str) -> Naming | None:
    """`value` is as it will be read."""
    if not task.is_simple:
        return None
    if field.role is Role.NUMBER and field.label.counted:
        return _counting(task, head(field.label.counted), value)
    if field.role is Role.AMOUNT and head(field.label.text) in ("amount", "sum"):
        if found := re.match(rf"\w+ ((?:some )?(?:money|funds|cash)){_ENDS}", task.phrase):
            return Naming(*found.span(1), value)
        found = re.match(rf"\w+ an? (?:payment|donation|transfer|deposit|refund|withdrawal){_ENDS}", task.phrase)
        return found and Naming(found.end(), found.end(), f" of {value}")
    thing = field.label.thing
    if thing not in task.phrase and stems(thing) <= stems(task.phrase):
        thing = head(thing)  # "rental shop" is the shop of "rent a bicycle from a shop"
    found = re.search(rf"(\w+) ((?:an?|the|your) {re.escape(thing)}){_ENDS}", task.phrase)
    if not found:
        return None
    is_object = found.start() == 0
    if field.role is Role.CODE and thing != field.label.text and not (is_object and task.verb in _MAKES):
        return Naming(*found.span(2), f"{thing} {value}")
    if field.role is Role.PERSON and (task.acquires or not is_object):
        return Naming(*found.span(2), value, "with" if is_object else _alone(found[1]))
    if field.role not in (Role.TEXT, Role.CITY) or value[:1].islower():
        return None
    if task.acquires if is_object else found[1] in PREPOSITIONS:
        text = f"{thing} {value}" if value.isdigit() else value
        return Naming(*found.span(2), text, "for" if is_object else _alone(found[1]))
    return Naming(found.end(), found.end(), f" called {value}") if thing != field.label.text else None


def _alone(preposition: str) -> str:
    """A boat is hired from a yard, and the booking is at the yard."""
    return preposition if preposition in ("at", "in", "with") else "at" if preposition == "from" else "for"


def _counting(task: Task, things: str, value: str) -> Naming | None:
    one = lexicon.singular(things)
    found = re.match(rf"\w+ ((?:an? )?((?:[a-z-]+ )?)(?:{re.escape(things)}|{re.escape(one)})){_ENDS}", task.phrase)
    if not found or found[2].strip() in lexicon.CLOSED or value[:1].isalpha():
        return None
    return Naming(*found.span(1), f"{value} {found[2]}{one if value == '1' else things}")


def without_anyone(phrase: str) -> str:
    """For a phrase that is about to say who."""
    return re.sub(r" to (?:someone|somebody|(?:an?|the|your) (?:friend|contact|person|recipient|payee))$", "", phrase)
