"""Sentences for the acts that SGD lacks, and that the generator therefore never learned."""

from collections.abc import Sequence

from app.dialog.acts import Act, ActKind
from app.language.english import listing
from app.language.labels import gist, verb_phrase
from app.wording.cues import Role, Scene
from app.wording.filling import fill, shown
from app.wording.readback import labelled
from cache_store.entries import spaced
from cache_store.schema import DONTCARE, Slot

_FIXED = {
    ActKind.NO_MORE_RESULTS: "Those are all the results I have.",
    ActKind.NOTIFY_UNKNOWN: (
        "I sent your request to {task}, but I can't tell whether it went through. Please check before you try again."
    ),
    ActKind.NOT_CONNECTED: "Sorry, I can't {task} yet, because that service hasn't been connected.",
    ActKind.UNAVAILABLE: "Sorry, that is no longer available, so I can't go on with it.",
    ActKind.ALREADY_DONE: "That has already been done, so I haven't done it again.",
    ActKind.WOULD_BE_ANOTHER: "I can't change what I have already sent, so this would be a second request.",
    ActKind.DECLINED: "Okay, I haven't done that. What would you like to change?",
    ActKind.POSTPONED: "Okay, I haven't done that. Just ask again when you're ready.",
    ActKind.NOTHING_PENDING: "Nothing is waiting for your confirmation. What would you like to do?",
    ActKind.CANCELLED: "Okay, I won't go ahead with that.",
    ActKind.CANNOT_UNDO: "Sorry, that has already gone through, and I can't undo it from here.",
    ActKind.RESTARTED: "Okay, let's start over.",
    ActKind.RESUMED: "Back to your request to {task}.",
    ActKind.GREET: "Hello!",
    ActKind.WELCOME: "You're welcome.",
    ActKind.IDENTITY: "I'm an automated assistant, not a person.",
    ActKind.OUT_OF_SCOPE: "Sorry, I can't help with that.",
    ActKind.NOT_UNDERSTOOD: "Sorry, I didn't catch that.",
    ActKind.HANDOFF: "I'm an automated assistant, and I've noted that you'd like to talk to a person.",
}
_EXPECTED = {
    Role.DATE: "a date, with its day and month",
    Role.TIME: "a time of day",
    Role.NUMBER: "a number",
    Role.AMOUNT: "an amount",
    Role.EMAIL: "an email address",
    Role.PHONE: "a phone number",
    Role.BOOLEAN: "yes or no",
}
_MOST_LISTED = 12
_MOST_QUOTED_CHARS = 80


def notice(scene: Scene, acts: Sequence[Act]) -> str:
    """`acts` are all of one kind."""
    kind = acts[0].kind
    values = [value for act in acts for value in act.values]
    labels = [f"the {scene.label(act.slot)}" for act in acts if act.slot]
    match kind:
        case ActKind.NO_RESULTS:
            searched = "; ".join(labelled(scene, acts))
            return f"Sorry, I couldn't find a match ({searched})." if searched else "Sorry, I couldn't find anything."
        case ActKind.ALSO_FOUND:
            others = listing([shown(scene, act.slot, value) for act in acts for value in act.values])
            if scene.role(acts[0].slot) is Role.TEXT:
                return fill("I also found {0}.", [others])
            return fill(f"Other options for {labels[0]}: {{0}}.", [others])
        case ActKind.NO_ANSWER:
            unknown = [scene.subject(act.slot).clause or f"the {scene.label(act.slot)}" for act in acts if act.slot]
            return f"Sorry, I don't know {listing(unknown, 'or') or 'that'}."
        case ActKind.NEEDS_CONTEXT:
            return f"Sorry, I can't do that, because this app hasn't given me {listing(labels) or 'your details'}."
        case ActKind.CLARIFY_INTENT:
            return f"Would you like to {_jobs(values, 'or')}?" if values else "What would you like to do?"
        case ActKind.CAPABILITIES:
            return f"I can help you {_jobs(values, 'or')}." if values else "No services have been set up yet."
        case ActKind.INVALID_VALUE | ActKind.UNKNOWN_NAME | ActKind.PAST_DATE | ActKind.CLARIFY_VALUE:
            return " ".join(_about_a_value(scene, act) for act in acts)
        case _:
            return _FIXED[kind].format(task=scene.task or "do that")


def choices(slot: Slot) -> list[str]:
    return [value for value in slot.possible_values if value != DONTCARE] if slot.is_categorical else []


def _about_a_value(scene: Scene, act: Act) -> str:
    label, said = scene.label(act.slot), _quoted(act.values[0]) if act.values else "that"
    values = [shown(scene, act.slot, value) for value in act.values]
    match act.kind:
        case ActKind.UNKNOWN_NAME:
            return f"Sorry, I couldn't find {said} in my records."
        case ActKind.PAST_DATE:
            return f"{values[0] if values else 'That date'} has already passed."
        case ActKind.CLARIFY_VALUE:
            return f"For the {label}, do you mean {listing(values, 'or')}?"
        case _:
            return f"Sorry, I can't use {said} for the {label}. {_allowed(scene, act.slot)}".strip()


def _allowed(scene: Scene, name: str) -> str:
    slot, role = scene.slot(name), scene.role(name)
    if role is not Role.BOOLEAN and (options := choices(slot)):
        numbers = sorted(int(option) for option in options if option.isdecimal() and len(option) < 10)
        if len(numbers) == len(options) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1:
            return f"It can be from {numbers[0]} to {numbers[-1]}."
        if len(options) > _MOST_LISTED:
            return f"The choices include {listing(options[:_MOST_LISTED])}."
        return f"It can be {listing(options, 'or')}."
    limits = [
        f"{phrase} {bound:.15g}"
        for phrase, bound in (("at least", slot.minimum), ("at most", slot.maximum))
        if bound is not None
    ]
    if limits:
        return f"It must be {listing(limits)}."
    if slot.pattern or role is Role.CODE:
        return "It isn't in the expected format."
    return f"I need {_EXPECTED[role]}." if role in _EXPECTED else ""


def _quoted(said: str) -> str:
    text = " ".join(said.split())
    return f'"{text}"' if len(text) <= _MOST_QUOTED_CHARS else "that"


def _jobs(descriptions: Sequence[str], joint: str) -> str:
    """Each value is an intent's description, or its name if it has none."""
    jobs = []
    for description in descriptions:
        text = description if " " in description else spaced(description)
        jobs.append(verb_phrase(text) or f"ask about {gist(text) or text}")
    jobs = list(dict.fromkeys(jobs))
    if jobs[1:] and any(f" {word} " in job for job in jobs for word in ("and", "or")):
        return f"{'; '.join(jobs[:-1])}; {joint} {jobs[-1]}"
    return listing(jobs, joint)
