"""The choice of a model-written service, and changes that give it a shape which few of them have."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from training.synthetic.specs import Phrases, ServiceSpec, SlotSpec, load_facts

_RANGE_NAMES = [
    *(("start_{}", "end_{}"), ("start", "end"), ("from_{}", "to_{}"), ("{}From", "{}Until"), ("begins", "finish")),
    *(("{}_start", "{}_end"), ("startsAt", "endsAt"), ("from", "until"), ("first_{}", "last_{}")),
]
_RANGE_DESCRIPTIONS = [
    *(("Start {}", "End {}"), ("When it begins", "When it finishes"), ("The {} it starts", "The {} it ends")),
    *(("Beginning of the booking", "End of the booking"), ("", ""), ("Opening {} of the period", "Closing {}")),
]
_STARTS = ["from {}", "starting {}", "starting at {}", "beginning {}", "start {}", "it starts {}"]
_ENDS = ["until {}", "till {}", "ending {}", "finishing at {}", "we'll be done by {}", "end {}", "through {}"]
_NAME_SLOTS = ["name", "customer_name", "full_name", "customerName", "guest_name", "client", "booked_by", "your_name"]
_NAME_DESCRIPTIONS = [
    "Name of the customer",
    "The user's name",
    "Who it is for",
    "Name on the account",
    "Full name",
    "",
]
# By auxiliary: how a schema describes a fact, how people affirm it, and how they deny it.
_FACT_FORMS = {
    "have": (
        ["the customer has {}", "they have {}", "the user has already {}"],
        ["I have {}", "I've already {}", "I've {}, don't worry", "we have {}", "I have definitely {}"],
        ["I have not {}", "I haven't {} yet", "I've never {}", "I still haven't {}", "havent {}", "I've not {}"],
    ),
    "do": (
        ["they {}", "the customers {}", "you {}"],
        ["I {}", "I do {}", "we {}", "I certainly {}"],
        ["I don't {}", "I do not {}", "we dont {}", "I no longer {}"],
    ),
    "am": (
        ["the user is {}", "the person is {}", "they are {}"],
        ["I'm {}", "I am {}", "I am indeed {}"],
        ["I'm not {}", "I am not {}", "im not {}", "I'm not {} I'm afraid"],
    ),
    "is": (["it is {}", "this is {}"], ["it's {}", "it is {}", "this is {}"], ["it's not {}", "it isn't {}"]),
}


def _intent_count(spec: ServiceSpec) -> float:
    return len(spec.intents)


def _wordiness(spec: ServiceSpec) -> float:
    return fmean(len(request) for intent in spec.intents.values() for request in intent.say)


def _twin_slots(spec: ServiceSpec) -> bool:
    kinds = ([spec.slots[name].kind for name in intent.parameters] for intent in spec.intents.values())
    return any(
        some.count(kind) > 1
        for some in kinds
        for kind in ("date", "time", "city", "number", "address", "place", "code")
    )


def _prose_slots(spec: ServiceSpec) -> int:
    return sum(10 * (slot.kind == "place") + len(slot.values) * (slot.kind == "prose") for slot in spec.slots.values())


def hard_service(specs: list[ServiceSpec], rng: Random) -> ServiceSpec:
    """Services with roles, close intents, long requests or prose are drawn more often: they teach the most."""
    draws: list[tuple[int, Callable[[ServiceSpec], float]]] = [
        (1, _intent_count),
        (3, _twin_slots),
        (8, _intent_count),
        (12, _wordiness),
        (14, _prose_slots),
    ]
    ((count, hardness),) = rng.choices(draws, [30, 20, 12, 18, 20])
    return max(rng.choices(specs, k=count), key=hardness)


def varied(spec: ServiceSpec, phrases: Phrases, rng: Random) -> ServiceSpec:
    spec = with_range(spec, rng) if rng.random() < 0.4 else spec
    spec = with_listed_cities(spec, rng.sample(phrases["cities"], 12)) if rng.random() < 0.3 else spec
    spec = with_fact(spec, rng) if rng.random() < 0.3 else spec
    return with_own_name(spec, rng) if rng.random() < 0.4 else spec


def with_own_name(spec: ServiceSpec, rng: Random) -> ServiceSpec:
    """Has a service that asks for nobody's name ask for the user's."""
    name = rng.choice(_NAME_SLOTS)
    if name in spec.slots or any(slot.kind == "person" for slot in spec.slots.values()):
        return spec
    say = ["my name is {}", "I'm {}", "under {}", "this is {}", "the name's {}", "I am {}"]
    slot = SlotSpec(about=rng.choice(_NAME_DESCRIPTIONS), kind="person", own=True, say=say, noun=["name"])
    return _requiring(spec, name, slot)


def with_fact(spec: ServiceSpec, rng: Random) -> ServiceSpec:
    """Has a service ask a yes-or-no question that people answer in a sentence."""
    name, auxiliary, fact = rng.choice(load_facts())
    about, yes, no = _FACT_FORMS[auxiliary]
    slot = SlotSpec(
        about=f"{rng.choice(['Whether', 'Whether', 'True if', 'If'])} {rng.choice(about).format(fact)}",
        kind="bool",
        yes=[form.format(fact) for form in yes],
        no=[form.format(fact) for form in no],
    )
    return spec if name in spec.slots else _requiring(spec, name, slot)


def _requiring(spec: ServiceSpec, name: str, slot: SlotSpec) -> ServiceSpec:
    intents = {
        key: intent.model_copy(update={"required": [name, *intent.required]}) if intent.commits else intent
        for key, intent in spec.intents.items()
    }
    return spec.model_copy(update={"slots": {name: slot, **spec.slots}, "intents": intents})


def with_listed_cities(spec: ServiceSpec, cities: list[str]) -> ServiceSpec:
    """Both ends of a journey then have the same list, which leaves only the words to tell them apart."""
    listed: dict[str, object] = {"kind": None, "choices": {city: [] for city in cities[:4]}, "others": cities[4:]}
    slots = {name: slot.model_copy(update=listed) if slot.kind == "city" else slot for name, slot in spec.slots.items()}
    return spec.model_copy(update={"slots": slots})


def without_basket(spec: ServiceSpec) -> ServiceSpec:
    intents = {name: intent.model_copy(update={"items": []}) for name, intent in spec.intents.items()}
    return spec.model_copy(update={"intents": intents})


def with_range(spec: ServiceSpec, rng: Random) -> ServiceSpec:
    """Turns the service's only time, or only date, into a start and an end."""
    kind = rng.choice(["time", "date"])
    found = [name for name, slot in spec.slots.items() if slot.kind == kind]
    start, end = (name.format(kind) for name in rng.choice(_RANGE_NAMES))
    if len(found) != 1 or {start, end} & spec.slots.keys():
        return spec
    old, abouts = found[0], [about.format(kind) for about in rng.choice(_RANGE_DESCRIPTIONS)]
    slots = {name: slot for name, slot in spec.slots.items() if name != old}
    says = [*_STARTS, *spec.slots[old].say]
    slots[start] = SlotSpec.model_validate(
        {"about": abouts[0], "kind": kind, "say": says, "noun": [f"start {kind}", "start"]}
    )
    slots[end] = SlotSpec.model_validate(
        {"about": abouts[1], "kind": kind, "say": _ENDS, "noun": [f"end {kind}", "finish"]}
    )

    def split(names: list[str]) -> list[str]:
        return [new for name in names for new in ([start, end] if name == old else [name])]

    intents = {
        name: intent.model_copy(
            update={
                **{part: split(getattr(intent, part)) for part in ("required", "optional", "results")},
                "say": [request for request in intent.say if f"{{{old}}}" not in request],
            }
        )
        for name, intent in spec.intents.items()
    }
    return spec.model_copy(update={"slots": slots, "intents": intents})
