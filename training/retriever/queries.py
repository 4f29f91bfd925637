"""What users said, with the entries that it should find."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from app.importing.sgd import Dialogue, exchanges
from cache_store.entries import Entry
from models.retriever import query
from models.types import Retrieved
from training.synthetic import values
from training.synthetic.asides import with_aside
from training.synthetic.specs import Phrases, ServiceSpec
from training.synthetic.utterance import fill, join, placeholders, plain, type_out


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    service: str
    intent: str
    slots: frozenset[str] = frozenset()
    """With none, any entry of the intent is right."""

    def is_answered_by(self, entry: Entry | Retrieved) -> bool:
        is_intent = (entry.service, entry.intent) == (self.service, self.intent)
        return is_intent and (not self.slots or not entry.slot or entry.slot in self.slots)


def call_queries(dialogues: Iterable[Dialogue]) -> Iterator[Query]:
    """The paper's task: each user turn that leads to an API call, with its history."""
    for dialogue in dialogues:
        history: list[str] = []
        for user, system in exchanges(dialogue):
            for frame in system["frames"]:
                if call := frame.get("service_call"):
                    text = query(user["utterance"], history)
                    yield Query(text, frame["service"], call["method"], frozenset(call["parameters"]))
            history += [user["utterance"], system["utterance"]]


def request_queries(dialogues: Iterable[Dialogue]) -> Iterator[Query]:
    """What routing needs: the first request to each service of a dialogue, alone."""
    for dialogue in dialogues:
        asked: set[str] = set()
        for user, _ in exchanges(dialogue):
            for frame in user["frames"]:
                if frame["service"] not in asked and any(act["act"] == "INFORM_INTENT" for act in frame["actions"]):
                    asked.add(frame["service"])
                    yield Query(user["utterance"], frame["service"], frame["state"]["active_intent"])


def synthetic_queries(specs: Sequence[ServiceSpec], phrases: Phrases, rng: Random) -> Iterator[Query]:
    """Each request of each model-written service once, with values drawn and typed anew."""
    for spec in specs:
        for name, intent in spec.intents.items():
            for template in intent.say:
                given = placeholders(template)
                if not set(given) <= set(intent.parameters):
                    continue
                drawn = {slot: plain(_value(spec, slot, phrases, rng)) for slot in given}
                text = fill(template, drawn)
                if rng.random() < 0.15:
                    text = fill(rng.choice(phrases["switch"] + phrases["drop_and_switch"]), {"request": text})
                yield Query(type_out(rng, text)[0], spec.name, name, frozenset(given))


def chatty(text: str, phrases: Phrases, rng: Random) -> str:
    """Now and then with an aside, or with the speaker's name."""
    said = with_aside(rng, phrases, plain(text)) if rng.random() < 0.2 else plain(text)
    if rng.random() < 0.15:
        name = fill(rng.choice(phrases["introduce"]), {"name": plain(values.person(rng, phrases))})
        said = join([name, said] if rng.random() < 0.7 else [said, name], [" ", ". "], rng)
    return "".join(piece.text for piece in said)


def _value(spec: ServiceSpec, name: str, phrases: Phrases, rng: Random) -> str:
    slot = spec.slots[name]
    if slot.choices:
        choice = rng.choice(list(slot.choices))
        return rng.choice([choice, *slot.choices[choice]])
    return rng.choice(slot.yes or [name]) if slot.kind == "bool" else values.draw(rng, slot, phrases)
