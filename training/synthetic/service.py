"""A model-written service made concrete: its schema, its rows' names, and ways to say its values."""

import re
from dataclasses import dataclass
from functools import cached_property
from random import Random

from app.language.values import LiveService
from cache_store.schema import DONTCARE, Intent, Service, Slot, SlotType
from models.tracker.roles import Role, slot_role
from models.types import Source, Update
from training.synthetic import values
from training.synthetic.specs import Phrases, ServiceSpec, SlotSpec
from training.synthetic.utterance import Piece, Text, fill, join, plain

_NAMED_KINDS = (None, "city", "person", "code")
_DECLARABLE = {slot_type.value for slot_type in SlotType}
_WORDY = ("person", "address", "prose", "place")
_SHORT_ANSWERS = {
    "True": [
        *("I think I did", "I believe so", "just put yes", "all done", "sure have", "yes I did", "did that already"),
        *(
            "yes",
            "yes",
            "yeah",
            "yes please",
            "y",
            "sure",
            "yep",
            "Yes I have",
            "I have",
            "I did",
            "yes it is",
            "it is",
        ),
        *("I do", "Yes, I am", "of course", "certainly", "that's right", "already done", "yes, already", "sure did"),
        *("absolutely", "I think so, yes", "put yes", "we are", "correct", "it has been", "naturally", "you bet"),
    ],
    "False": [
        *(
            "not yet",
            "Not yet",
            "not just yet",
            "I have not",
            "I don't think I did",
            "I don't believe so",
            "just put no",
        ),
        *("I doubt it", "no I haven't", "haven't got round to it", "I forgot to", "not as yet", "say no", "I did not"),
        *("No I haven't", "I have not, no", "Not yet", "no I did not", "I do not", "No, I don't think so", "I'm not"),
        *("no", "no", "nope", "no thanks", "n", "nah", "No I have not", "I haven't", "not yet", "no it isn't", "never"),
        *("I don't", "No, I'm not", "afraid not", "I didn't", "not that I know of", "sadly not", "no, not yet"),
        *("I don't think so", "put no", "we aren't", "it hasn't been", "unfortunately no", "not so far", "negative"),
    ],
}
_WITH = [
    "with {}",
    "with the {}",
    "{} please",
    "add {}",
    "I want the {}",
    "plus {}",
    "{}: yes",
    "I do need {}",
    "{} too",
]
_WITHOUT = [
    *("no {}", "no {}", "no {}", "without {}", "without the {}", "not {}", "I don't need {}", "dont want the {}"),
    *(
        "skip the {}",
        "{}: no",
        "no need for {}",
        "it's not {}",
        "we won't need {}",
        "{} isn't necessary",
        "drop the {}",
    ),
]
_IMPLIED = {"1": ["just me", "only me", "just the one", "a single one"], "2": ["two of us", "a pair", "a couple"]}


def build_schema(spec: ServiceSpec, rng: Random) -> Service:
    """One of the schemas that an operator might write for the service."""
    terse = rng.random() < 0.08
    slots = {name: _slot(name, slot, rng, terse) for name, slot in spec.slots.items()}
    intents = [
        Intent(
            name=name,
            description=intent.about,
            is_transactional=intent.commits,
            required_slots=tuple(intent.required),
            optional_slots=dict.fromkeys(intent.optional, DONTCARE),
            item_slots=tuple(intent.items),
            result_slots=tuple(dict.fromkeys(intent.results + intent.parameters)),
        )
        for name, intent in spec.intents.items()
    ]
    return Service(service_name=spec.name, description=spec.about, slots=tuple(slots.values()), intents=tuple(intents))


def _slot(name: str, spec: SlotSpec, rng: Random, terse: bool) -> Slot:
    listed = tuple(spec.choices)
    if spec.kind == "bool":
        listed = ("True", "False")
    elif spec.kind == "number" and spec.range and spec.range[1] - spec.range[0] < 10 and rng.random() < 0.5:
        listed = tuple(map(str, range(int(spec.range[0]), int(spec.range[1]) + 1)))
    # The rest are left to inference, whose mistakes the tracker has to live with.
    declared = SlotType(spec.kind) if spec.kind in _DECLARABLE and rng.random() < 0.5 else None
    if spec.kind in _WORDY and rng.random() < 0.3:
        declared = SlotType.TEXT
    elif spec.kind == "place" and rng.random() < 0.2:
        declared = SlotType.ADDRESS
    return Slot(
        name=name,
        description="" if terse else spec.about,
        is_categorical=bool(listed),
        possible_values=listed,
        type=declared,
        multiple=spec.multiple,
    )


def _is_prose(spec: SlotSpec) -> bool:
    return sum(len(value.split()) for value in spec.values) >= 3 * len(spec.values)


@dataclass(frozen=True)
class Instance:
    spec: ServiceSpec
    phrases: Phrases
    rng: Random
    strangers: list[str]
    """Other services' free-text values, which keep the tracker from learning values by heart."""

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """The names in its rows. Half of all services have no rows."""
        if self.rng.random() < 0.5:
            return {}
        returned = {name for intent in self.spec.intents.values() for name in intent.results}
        return {
            name: sorted({values.draw(self.rng, slot, self.phrases) for _ in range(12)})
            for name, slot in self.spec.slots.items()
            if name in returned and slot.kind in _NAMED_KINDS and not slot.choices
        }

    @cached_property
    def live(self) -> LiveService:
        return LiveService.build(build_schema(self.spec, self.rng), self.names)

    def value(self, name: str, allowed_only: bool = False) -> Piece:
        rng, spec = self.rng, self.spec.slots[name]
        if spec.kind == "bool":
            value = rng.choice(["True", "False"])
            own = spec.yes if value == "True" else spec.no
            if not spec.noun and own:
                return Piece(rng.choice(own), Update(name, Source.CATEGORY, value))
            general = rng.choice(_WITH if value == "True" else _WITHOUT).format(self.noun(name)[0].text)
            said = rng.choice(own) if own and rng.random() < 0.5 else general
            return Piece(said, Update(name, Source.CATEGORY, value))
        if spec.choices and (allowed_only or not spec.others or rng.random() < 0.82):
            value = rng.choice(list(spec.choices))
            aliases = spec.choices[value]
            said = rng.choice(aliases) if aliases and rng.random() < 0.4 else rng.choice([value, value.lower()])
            said = self.shortened(name, said) if said.lower() == value.lower() and rng.random() < 0.25 else said
            said += "s" * (said[-1:].isalpha() and not said.endswith("s") and rng.random() < 0.03)
            return Piece(said.replace("_", " "), Update(name, Source.CATEGORY, value))
        if spec.choices:
            said = rng.choice(spec.others)
        elif name in self.names and rng.random() < 0.8:
            said = rng.choice(self.names[name])
        elif spec.kind == "prose":
            said = rng.choice([", ", " and ", ". "]).join(rng.sample(spec.values, rng.choice([1, 1, 1, 2])))
        elif spec.values and rng.random() < 0.07:
            said = rng.choice(self.strangers)
        elif spec.values and name not in self.names and _is_prose(spec) and rng.random() < 0.2:
            said = rng.choice([" and ", ", ", " for ", " to ", " ", " with "]).join(
                [rng.choice(spec.values), rng.choice(self.strangers).lower()]
            )
        else:
            said = values.draw(rng, spec, self.phrases)
        return Piece(said, Update(name, Source.SPAN, said), exact=spec.kind not in (None, "city", "date", "prose"))

    def shortened(self, name: str, value: str) -> str:
        """People leave out a last word that is not needed to tell the value, or run its words together."""
        *head, _ = value.split(" ")
        rivals = sum(" ".join(head).lower() in other.lower() for other in self.spec.slots[name].choices)
        if head and rivals == 1 and len(head[-1]) > 1 and self.rng.random() < 0.8:
            return " ".join(head)
        return re.sub("[ -]", self.rng.choice(["", " ", "-"]), value, count=1)

    def bare(self, name: str) -> Text:
        """A value as an answer to a question about its slot."""
        rng, spec, piece = self.rng, self.spec.slots[name], self.value(name)
        if spec.kind == "bool" and piece.update and rng.random() < 0.75:
            said, fuller = rng.choice(_SHORT_ANSWERS[piece.update.value]), piece.text
            is_both = " " not in said and rng.random() < 0.35
            return [Piece(f"{said}{rng.choice([', ', ' ', '. '])}{fuller}" if is_both else said, piece.update)]
        if spec.kind == "number" and rng.random() < 0.15:
            count = rng.choice(list(_IMPLIED))
            return [Piece(rng.choice(_IMPLIED[count]), Update(name, Source.CATEGORY, count))]
        if spec.kind == "prose" and "problems" in self.phrases and rng.random() < 0.3:
            said = rng.choice(self.phrases["problems"])
            return [Piece(said, Update(name, Source.SPAN, said))]
        return self.several(name) if spec.multiple else [piece]

    def several(self, name: str) -> Text:
        """Some values of a list."""
        drawn = (self.value(name) for _ in range(self.rng.choice([1, 2, 2, 3, 4])))
        *first, last = ([piece] for piece in {piece.update: piece for piece in drawn}.values())
        commas = self.rng.choice([[", "], [", "], [", ", " and "], [" "]])
        return join([join(first, commas, self.rng), last], [" and ", " and ", ", ", " & "], self.rng) if first else last

    def phrase(self, name: str, value: Text | None = None) -> Text:
        """A value with words that tell which slot it is for."""
        rng, spec = self.rng, self.spec.slots[name]
        value = value or (self.several(name) if spec.multiple else [self.value(name)])
        if spec.kind == "bool":
            return value
        if spec.values and rng.random() < 0.07:
            quote = plain(rng.choice("\"'"))
            value = quote + value + quote
        role = slot_role(name, spec.about) if spec.kind in ("place", "address") else None
        if role and rng.random() < 0.35:
            return fill(rng.choice(self.phrases[f"story_{role.name.lower()}"]), {"value": value})
        templates = [template for template in spec.say if template.count("{}") == 1 and template.count("{") == 1]
        if templates and rng.random() < 0.85:
            return fill(rng.choice(templates), {"": value})
        return self.noun(name) + plain(rng.choice([" ", " is ", ": ", " should be "])) + value

    def noun(self, name: str) -> Text:
        return plain(self.rng.choice([*self.spec.slots[name].noun * 3, name.replace("_", " ")]))

    def question(self, name: str) -> Text:
        asks = self.spec.slots[name].ask
        if asks and self.rng.random() < 0.7:
            return plain(self.rng.choice(asks) + self.rng.choice(["", "?"]))
        return fill(self.rng.choice(self.phrases["ask_noun"]), {"noun": self.noun(name)})

    def is_distinct(self, name: str, among: list[str]) -> bool:
        """Whether a bare value of this slot could belong to no other."""
        spec = self.spec.slots[name]
        if spec.choices:
            return all(other == name or self.spec.slots[other].choices != spec.choices for other in among)
        if spec.kind == "bool":
            return True
        return all(
            other == name or self.spec.slots[other].choices or self.spec.slots[other].kind != spec.kind
            for other in among
        )

    def ranges(self, among: list[str]) -> list[tuple[str, str]]:
        """Pairs of slots that are said as "from one to the other"."""

        def says(name: str, *endings: str) -> bool:
            return any(template.endswith(endings) for template in self.spec.slots[name].say)

        def is_end(name: str) -> bool:
            is_timed = self.spec.slots[name].kind in ("date", "time") and not says(name, "from {}")
            return slot_role(name, self.spec.slots[name].about) == Role.END or (
                says(name, "until {}", "till {}") if is_timed else says(name, "to {}")
            )

        return [
            (first, second)
            for first in among
            for second in among
            if first != second and self.spec.slots[first].kind == self.spec.slots[second].kind
            if self.spec.slots[first].kind or self.spec.slots[first].choices == self.spec.slots[second].choices != {}
            if is_end(second) and not is_end(first)
            if self.spec.slots[first].kind in ("date", "time") or says(first, "from {}")
        ]
