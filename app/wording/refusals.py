"""Sentences about a value that cannot be used as it was given."""

from collections.abc import Callable, Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing, sentence
from app.language.phrasing.roles import Role
from app.language.phrasing.units import unit_name
from app.wording.results import topic
from app.wording.scene import Scene
from cache_store.schema import DONTCARE, Slot

_EXPECTED = {
    Role.DATE: "a date, with its day and month",
    Role.TIME: "a time of day",
    Role.NUMBER: "a number",
    Role.AMOUNT: "an amount",
    Role.EMAIL: "an email address",
    Role.PHONE: "a phone number",
    Role.BOOLEAN: "a yes or a no",
}
_PROBLEMS = {"not_whole": "It must be a whole number.", "time_zone": "I need the local time, with no time zone."}
_MOST_LISTED = 12
_MOST_QUOTED_CHARS = 80


def choices(slot: Slot) -> list[str]:
    return [value for value in slot.possible_values if value != DONTCARE] if slot.is_categorical else []


def whole_range(options: Sequence[str]) -> str:
    """ "from 1 to 6", if those are the options."""
    numbers = sorted(int(option) for option in options if option.isdecimal() and len(option) < 10)
    is_whole = len(numbers) == len(options) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"from {numbers[0]} to {numbers[-1]}" if is_whole else ""


def _invalid(scene: Scene, act: Act) -> str:
    use = "" if scene.role(act.slot) is Role.BOOLEAN else f" for {scene.label(act.slot).definite}"
    return f"Sorry, I can't use {_quoted(scene, act)}{use}. {_allowed(scene, act)}".strip()


def _allowed(scene: Scene, act: Act) -> str:
    slot, role = scene.slot(act.slot), scene.role(act.slot)
    if act.detail == "wrong_unit" and (unit := scene.unit(act.slot)):
        return f"I need it in {unit_name(unit)}."
    if act.detail in _PROBLEMS:
        return _PROBLEMS[act.detail]
    if role is not Role.BOOLEAN and (options := choices(slot)) and not scene.is_sensitive(act.slot):
        if len(options) > _MOST_LISTED and not whole_range(options):
            return sentence(f"the choices include {scene.listed(act.slot, options[:_MOST_LISTED])}")
        return sentence(f"it can be {whole_range(options) or scene.listed(act.slot, options, 'or')}")
    label = scene.label(act.slot).text
    low, high = (
        None if it is None else scene.shown(act.slot, f"{it:.15g}", label) for it in (slot.minimum, slot.maximum)
    )
    if (low or high) and not scene.is_sensitive(act.slot):
        limit = f"between {low} and {high}" if low and high else f"at least {low}" if low else f"at most {high}"
        return f"It must be {limit}."
    if slot.pattern or role is Role.CODE:
        return "It isn't in the expected format."
    return f"I need {_EXPECTED[role]}." if role in _EXPECTED else ""


def _unknown(scene: Scene, act: Act) -> str:
    return f"Sorry, I couldn't find {_quoted(scene, act)} in my records."


def _past(scene: Scene, act: Act) -> str:
    return f"Sorry, {scene.listed(act.slot, act.values[:1]) or 'that date'} is in the past."


def _unclear(scene: Scene, act: Act) -> str:
    about = f"the {act.detail}" if act.item is not None and act.detail else scene.label(act.slot).definite
    return f"For {about}, do you mean {scene.listed(act.slot, act.values, 'or')}?"


def _required(scene: Scene, act: Act) -> str:
    knowing = "knowing " * (scene.role(act.slot) is Role.BOOLEAN)
    return f"Sorry, I can't go on without {knowing}{topic(scene, act.slot)}."


def _quoted(scene: Scene, act: Act) -> str:
    text = " ".join(" ".join(act.values[:1]).split())
    return f'"{text}"' if 0 < len(text) <= _MOST_QUOTED_CHARS and not scene.is_sensitive(act.slot) else "that"


def _each(say: Callable[[Scene, Act], str]) -> Callable[[Scene, Sequence[Act]], str]:
    return lambda scene, acts: " ".join(say(scene, act) for act in acts)


def _needs_context(scene: Scene, acts: Sequence[Act]) -> str:
    missing = listing([scene.label(act.slot).definite for act in acts if act.slot]) or "your details"
    return f"Sorry, I can't do that, because this app hasn't given me {missing}."


SAID_BY = {
    ActKind.INVALID_VALUE: _each(_invalid),
    ActKind.UNKNOWN_NAME: _each(_unknown),
    ActKind.PAST_DATE: _each(_past),
    ActKind.CLARIFY_VALUE: _each(_unclear),
    ActKind.REQUIRED: _each(_required),
    ActKind.NEEDS_CONTEXT: _needs_context,
}
