"""What people say around a request: who they are, and things that have nothing to do with it."""

import re
from collections.abc import Sequence
from random import Random

from app.dialog.acts import Act, ActKind
from models.tracker.flags import Relevance
from models.types import UserAct
from training.memory import Lookup, Memory, tracker_input
from training.synthetic import values
from training.synthetic.moves import Move, filled_at_random
from training.synthetic.service import Instance
from training.synthetic.specs import Phrases
from training.synthetic.user import User
from training.synthetic.utterance import Text, fill, join, plain, type_out
from training.tracker.example import Example

_ASIDE_RATE = 0.25
_INTRODUCTION_RATE = 0.3
_BREAKS = [". ", ". ", ". ", ", ", ", ", "! ", " ", " - "]
_OF_THE_SPEAKER = re.compile(r"my name|I'm \{|I am \{|this is \{|under \{|\} here")
_OF_ANOTHER = re.compile(r"\b(?:to|with|by|see) \{")
_ON_BEHALF = re.compile(r"\b(?:for|under|down|on it)\b")


def with_aside(rng: Random, phrases: Phrases, text: Text) -> Text:
    for _ in range(rng.choice([1, 1, 1, 2])):
        aside = filled_at_random(rng, phrases, rng.choice(phrases["aside"]))
        text = join([text, aside] if rng.random() < 0.6 else [aside, text], _BREAKS, rng)
    return text


def _introduction(service: Instance, names: list[str]) -> Text | None:
    """It fills the slot for the speaker's name, if `names` has one. None where that is unclear."""
    rng, slots, forms = service.rng, service.spec.slots, service.phrases["introduce"]
    people = {name: " | ".join(slots[name].say) for name in names if slots[name].kind == "person"}
    own = [name for name, says in people.items() if slots[name].own or _OF_THE_SPEAKER.search(says)]
    if len(own) != 1 or len(people) > 1:
        forms = [form for form in forms if not _ON_BEHALF.search(form)]
    form = rng.choice(forms).rstrip(",.")
    if len(own) == 1:
        return fill(form, {"name": [service.value(own[0])]})
    if own or not all(map(_OF_ANOTHER.search, people.values())):
        return None
    return fill(form, {"name": plain(values.person(rng, service.phrases))})


def surround(user: User, move: Move, last: Sequence[Act]) -> None:
    """An aside could change what an answer to a read-back means, and beside prose it would be a part of the prose."""
    rng, spec = user.rng, user.service.spec
    given = {piece.update.slot for piece in move.text if piece.update}
    asks = UserAct.INFORM_INTENT in move.acts
    if any(act.kind == ActKind.CONFIRM for act in last) or not (given or asks):
        return
    parameters = spec.intents[move.intent or user.frame.intent or ""].parameters
    people = {name for name in parameters if spec.slots[name].kind == "person"}
    rate = _INTRODUCTION_RATE * (1 if asks else 0.3) * (1 if people else 0.2)
    is_new = not any(spec.slots[name].own or len(people) == 1 for name in people & (given | user.frame.slots.keys()))
    name = _introduction(user.service, parameters) if is_new and rng.random() < rate else None
    if name and not any(piece.update and piece.update.slot in given for piece in name):
        move.text = join([name, move.text] if rng.random() < 0.7 else [move.text, name], _BREAKS, rng)
        move.unscored.add(UserAct.GREET)
    if not any(spec.slots[name].kind == "prose" for name in given) and rng.random() < _ASIDE_RATE:
        move.text = with_aside(rng, user.service.phrases, move.text)


def before_the_request(service: Instance, state: Memory, lookup: Lookup) -> Example:
    """A message that asks for nothing yet, as it is read again once the job is known."""
    rng = service.rng
    job = rng.choice(list(service.spec.intents))
    hello = plain(rng.choice(service.phrases["greet"]))
    name = _introduction(service, service.spec.intents[job].parameters)
    said = rng.choice([name, join([hello, name], _BREAKS, rng)]) if name and rng.random() < 0.85 else hello
    text, updates = type_out(rng, with_aside(rng, service.phrases, said) if rng.random() < 0.35 else said)
    return Example(
        tracker_input(state, service.live, text, lookup, job),
        Relevance.NONE,
        acts=frozenset({UserAct.GREET} if said is hello else ()),
        updates={update.slot: [update] for update in updates},
        unscored_acts=frozenset({UserAct.INFORM, UserAct.HELP, *[UserAct.GREET] * (said is not hello)}),
        scores_intent=False,
    )
