"""Moves that leave a task where it is: questions about the rows, edits to a list or a booking, negated requests."""

import re
from dataclasses import replace

from app.dialog.acts import ActKind
from models.types import UserAct
from training.memory import Frame, Lookup, Memory, tracker_input
from training.synthetic.moves import Move, filled_at_random
from training.synthetic.service import Instance
from training.synthetic.user import User
from training.synthetic.utterance import excluded, fill, join, placeholders, plain, type_out, unlabelled
from training.tracker.example import BOOKING_ACTS, Example

A = UserAct

_LISTABLE = (None, "city", "person", "date", "time", "place")
_IMPERATIVE = re.compile(
    r"(?:send|book|order|pay|reserve|transfer|buy|cancel|move|put|get|give|add|set|sign|schedule|make|renew) ",
    re.IGNORECASE,
)
_CONTENT_WORD = re.compile(r"[a-z]{5}")


def opening_question(user: User) -> Move | None:
    """A question about the rows, with no request before it."""
    searches = [name for name, intent in user.service.spec.intents.items() if intent.results and not intent.commits]
    if not searches:
        return None
    intent = user.rng.choice(searches)
    move = sidestep(replace(user, frame=Frame(intent=intent)), ActKind.GREET)
    is_question = move.acts & {A.LIST, A.COUNT, A.COMPARE} or (move.requested and any(p.update for p in move.text))
    return replace(move, intent=intent, unscored={A.INFORM_INTENT, A.ASK_GENERAL}) if is_question else None


def sidestep(user: User, last: ActKind) -> Move:
    return user.pick(
        (5, lambda: _overview(user, "list_values", A.LIST)),
        (2, lambda: _overview(user, "count_values", A.COUNT)),
        (3, lambda: _compare(user)),
        (5, lambda: _ask_named(user)),
        (5 * (last == ActKind.OFFER), lambda: _unknown_attribute(user)),
        (15, lambda: _edit_list(user)),
        (20 if last in (ActKind.NOTIFY_SUCCESS, ActKind.REQ_MORE) else 0, lambda: _change_booking(user)),
        (8 * (last == ActKind.CONFIRM), lambda: _adjust(user)),
        (0.5, user.ask),
    )


def _plural(noun: str) -> str:
    if noun.endswith("s"):
        return noun
    return f"{noun[:-1]}ies" if re.search("[^aeiou]y$", noun) else noun + ("es" if noun.endswith(("ch", "sh")) else "s")


def _overview(user: User, bank: str, act: UserAct) -> Move | None:
    rng, service = user.rng, user.service
    intent = service.spec.intents[user.frame.intent or ""]
    name = rng.choice([*intent.parameters, *intent.results, ""])
    if not name or service.spec.slots[name].kind not in _LISTABLE or service.spec.slots[name].own:
        return None
    text = user.say(bank, nouns=plain(_plural(service.noun(name)[0].text)))
    others = [other for other in intent.parameters if other != name and service.spec.slots[other].kind in _LISTABLE]
    if others and rng.random() < 0.3:
        text = join([text, service.phrase(rng.choice(others))], [" "], rng)
    return Move(text, {act}, requested={name})


def _compare(user: User) -> Move | None:
    intent, slots = user.service.spec.intents[user.frame.intent or ""], user.service.spec.slots
    names = [name for name in (*intent.parameters, *intent.results) if slots[name].kind is None]
    pair = user.pair(user.rng.choice(names)) if names else None
    return Move(user.say("compare", **pair), {A.COMPARE}) if pair else None


def _ask_named(user: User) -> Move | None:
    rng, service = user.rng, user.service
    results, slots = service.spec.intents[user.frame.intent or ""].results, service.spec.slots
    names = [name for name in results if slots[name].kind is None and name in service.live.schema.settable]
    asked = [name for name in results if name not in names[:1] and name not in user.parameters]
    if not names or not asked:
        return None
    name = rng.choice(asked)
    bank = "ask_named_price" if slots[name].kind == "amount" and rng.random() < 0.7 else "ask_named"
    text = user.say(bank, noun=service.noun(name), value=[service.value(names[0], allowed_only=True)])
    return Move(text, {A.REQUEST}, requested={name})


def _unknown_attribute(user: User) -> Move | None:
    text = user.say("unknown_attribute")
    known = " ".join(f"{name} {slot.about} {slot.noun} {slot.ask}" for name, slot in user.service.spec.slots.items())
    if any(stem in known.lower() for stem in _CONTENT_WORD.findall(text[0].text.lower())):
        return None
    return Move(text, {A.REQUEST}, unscored={A.ASK_GENERAL})


def _edit_list(user: User) -> Move | None:
    lists = [name for name in user.parameters if user.service.spec.slots[name].multiple]
    if not lists:
        return None
    name = user.rng.choice(lists)
    old, new = excluded([user.service.value(name, allowed_only=True)]), user.service.several(name)
    return user.rng.choice(
        [
            *[Move(user.say("add_item", item=new), {A.ADD}, unscored={A.NEGATE})] * 2,
            *[Move(user.say("remove_item", item=old), {A.REMOVE}, unscored={A.NEGATE})] * 2,
            Move(user.say("replace_item", item=old, new=new), {A.ADD, A.REMOVE}, unscored={A.NEGATE}),
        ]
    )


def _adjust(user: User) -> Move:
    """The grammar works out the new value, so what the slots make of it is left open."""
    text = filled_at_random(user.rng, user.service.phrases, user.rng.choice(user.service.phrases["adjustment"]))
    return Move(text, {A.INFORM}, unscored={A.NEGATE, A.ADD, A.REMOVE}, scores_slots=False)


def _change_booking(user: User) -> Move | None:
    names = [name for name in user.parameters if user.service.spec.slots[name].kind in ("date", "time", "number")]
    if not names:
        return None
    return Move(user.say("change_booking_to", phrase=user.service.phrase(user.rng.choice(names))), {A.CHANGE_BOOKING})


def negated_request(service: Instance, state: Memory, lookup: Lookup) -> Example:
    rng = service.rng
    job, intent = max(service.spec.intents.items(), key=lambda item: item[1].commits + rng.random())
    orders = [t for t in intent.say if _IMPERATIVE.match(t) and set(placeholders(t)) <= set(intent.parameters)]
    template = rng.choice([*orders, intent.about])
    request = fill(template[0].lower() + template[1:], {name: [service.value(name)] for name in placeholders(template)})
    if template == intent.about and intent.parameters and rng.random() < 0.6:
        request = join([request, service.phrase(rng.choice(intent.parameters))], [" "], rng)
    said = fill(rng.choice(service.phrases["negated_request"]), {"request": unlabelled(request)})
    return Example(
        tracker_input(state, service.live, type_out(rng, said)[0], lookup, job),
        None,
        acts=frozenset({A.CANCEL}),
        unscored_acts=frozenset({A.NEGATE, A.NEGATE_INTENT, A.INFORM}) | BOOKING_ACTS - {A.CANCEL_BOOKING},
        scores_intent=False,
    )
