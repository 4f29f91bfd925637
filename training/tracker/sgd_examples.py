"""SGD dialogues as tracker examples, under reworded schemas and in looser typing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from app.importing.sgd import Dialogue, Frame, Reworded, Utterance, exchanges
from app.language.values import TEXT_TYPES, LiveService
from cache_store.schema import DONTCARE, SlotType
from models.tracker.flags import Relevance
from models.tracker.roles import slot_role, text_roles
from models.types import Source, Spoken, SystemAct, TrackerInput, Update, UserAct
from training.gold import canonical_forms, system_acts
from training.memory import Memory, tracker_input
from training.synthetic.moves import general_example, general_move
from training.synthetic.specs import Phrases
from training.synthetic.utterance import Piece, type_out
from training.tracker.example import Example, unrelated
from training.tracker.rivals import Rivals

_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_GENERAL_RATE = 0.016
_BARE_RATE = 0.15
_SWAP_RATE = 0.15
_MISDIRECTED_RATE = 0.5
# Services of one domain that do different jobs. Others of a domain do the same job, and are never rivals.
_DISTINCT_DOMAINS = ("Services",)


def topic(service: str) -> str:
    domain = service.partition("_")[0]
    return service if domain in _DISTINCT_DOMAINS else {"Media": "Movies"}.get(domain, domain)


class SgdServices:
    """A split's services under each rewording, with and without the names that their searches return."""

    def __init__(self, variants: Sequence[Mapping[str, Reworded]], dialogues: Sequence[Dialogue]) -> None:
        self.variants = variants
        self.live = cache(self._live)
        self._names: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
        for frame in (frame for dialogue in dialogues for turn in dialogue["turns"][1::2] for frame in turn["frames"]):
            call = frame.get("service_call")
            if call and not variants[0][frame["service"]].service.intent[call["method"]].is_transactional:
                for slot, value in (item for row in frame["service_results"] for item in row.items()):
                    self._names[frame["service"]][slot][value] = None

    def _live(self, service: str, variant: int, with_rows: bool) -> LiveService:
        names = self.variants[variant][service]
        distinct = {names.slots[slot]: list(values) for slot, values in self._names[service].items()}
        return LiveService.build(names.service, distinct if with_rows else {})


@dataclass
class SgdDialogue:
    dialogue: Dialogue
    services: SgdServices
    rng: Random
    phrases: Phrases
    rivals: Rivals

    def __post_init__(self) -> None:
        variant = self.rng.choice([0, 0, *range(len(self.services.variants))])
        with_rows = self.rng.random() < 0.45
        self.names = self.services.variants[variant]
        self.lives = {name: self.services.live(name, variant, with_rows) for name in self.dialogue["services"]}
        self.lookup = {live.name: live for live in self.lives.values()}.get
        self.canonical = canonical_forms(self.dialogue)
        self.state = Memory()

    def __iter__(self) -> Iterator[Example]:
        for user, system in exchanges(self.dialogue):
            reply = system["frames"][0]
            labelled = [self.label(user, frame, frame["service"] == reply["service"]) for frame in user["frames"]]
            yield from (
                self.loosen(self.misdirect(example)) for example in labelled if self.rng.random() < _keep_rate(example)
            )
            yield from self.extras(user, labelled)
            self.state = self.state.model_copy(deep=True)
            for frame, example in zip(user["frames"], labelled, strict=True):
                self.remember(frame, example)
            self.state.say(self.lives[reply["service"]].name, system_acts(reply, self.names[reply["service"]]))

    def hear(self, live: LiveService, text: str) -> TrackerInput:
        return tracker_input(self.state, live, text, self.lookup)

    def extras(self, user: Utterance, labelled: list[Example]) -> Iterator[Example]:
        rng, text = self.rng, user["utterance"]
        heard = {example.turn.service.service_name for example in labelled}
        opens = any(not example.turn.has_floor for example in labelled)
        if rng.random() < (0.2 if opens else 0.012):
            rival = self.rivals.draw(rng, text, {topic(name) for name in self.lives})
            yield unrelated(self.hear(rival, text))
        for name in sorted(self.state.frames.keys() - heard):
            if rng.random() < (0.2 if opens else 0.015) and (live := self.lookup(name)):
                yield unrelated(self.hear(live, text))
        if rng.random() < _GENERAL_RATE:
            words, act = general_move(rng, self.phrases, [act.kind for act in self.state.last_acts])
            live = self.lookup(self.state.service or "") or next(iter(self.lives.values()))
            yield general_example(self.hear(live, words), act)

    def label(self, user: Utterance, frame: Frame, in_focus: bool) -> Example:
        names, state = self.names[frame["service"]], frame["state"]
        turn = self.hear(self.lives[frame["service"]], user["utterance"])
        updates, may_stay = {}, set()
        informed = {action["slot"] for action in frame["actions"] if action["act"] == "INFORM"}
        for original, variants in state["slot_values"].items():
            slot = names.slots[original]
            stays = self.matches(turn.filled.get(slot), variants)
            if not stays or original in informed:
                updates[slot] = self.ways(turn, frame, original, slot, variants, original in informed)
            elif turn.system_values.get(slot) in variants:
                updates[slot] = [Update(slot, Source.SYSTEM, turn.system_values[slot])]
            if stays and slot in updates:
                may_stay.add(slot)
        return Example(
            turn,
            Relevance.FOCUS if in_focus else Relevance.LEAVING,
            names.intents.get(state["active_intent"]),
            frozenset(UserAct(action["act"].lower()) for action in frame["actions"]),
            frozenset(names.slots[slot] for slot in state["requested_slots"]),
            updates,
            frozenset(may_stay),
        )

    def matches(self, value: str | None, variants: list[str]) -> bool:
        return value is not None and self.canonical.get(value, value) in {self.canonical.get(v, v) for v in variants}

    def ways(
        self, turn: TrackerInput, frame: Frame, original: str, slot: str, variants: list[str], informed: bool
    ) -> list[Update]:
        if variants == [DONTCARE]:
            return [Update(slot, Source.DONTCARE, DONTCARE)]
        spans = [(span["start"], span["exclusive_end"]) for span in frame["slots"] if span["slot"] == original]
        ways = [Update(slot, Source.SPAN, turn.text[start:end], (start, end)) for start, end in spans]
        if informed and turn.service.slot[slot].is_categorical:
            ways += _categorical(turn, slot, variants[0])
        if self.matches(turn.system_values.get(slot), variants):
            ways.append(Update(slot, Source.SYSTEM, turn.system_values[slot]))
        if not spans:
            ways += [Update(slot, Source.CARRIED, c.value) for c in turn.carried if self.matches(c.value, variants)]
        return ways or ([Update(slot, Source.CATEGORY, variants[0])] if turn.service.slot[slot].is_categorical else [])

    def remember(self, frame: Frame, example: Example) -> None:
        memory, names = self.state.enter(example.turn.service.service_name), self.names[frame["service"]]
        memory.intent = example.intent
        for original, variants in frame["state"]["slot_values"].items():
            slot = names.slots[original]
            if slot in example.updates and slot not in example.may_stay:
                said = [way.value for way in example.updates[slot] if way.value in variants]
                memory.slots[slot] = (said or variants)[0]

    def misdirect(self, example: Example) -> Example:
        """SGD's users answer just what they were asked, and people do not. This asks them something else."""
        turn, schema = example.turn, example.turn.service
        asks = turn.has_floor and all(act.kind == SystemAct.REQUEST and len(act.values) != 1 for act in turn.last_acts)
        if not asks or turn.intent is None or len(turn.text.split()) < 4 or self.rng.random() > _MISDIRECTED_RATE:
            return example
        cues = {role for _, _, role in text_roles(turn.text)}
        for name, ways in example.updates.items():
            slot = schema.slot[name]
            twins = [other for other in schema.settable if turn.types[other] == turn.types[name] not in TEXT_TYPES]
            role = slot_role(slot.name, slot.description)
            is_plain = role in cues if role else len(twins) <= 1
            if not is_plain or slot.is_boolean or any(way.source == Source.DONTCARE for way in ways):
                return example
        open_slots = [name for name in schema.intent[turn.intent].required_slots if name not in turn.filled]
        if not open_slots or not example.updates:
            return example
        return replace(example, turn=replace(turn, last_acts=(Spoken(SystemAct.REQUEST, self.rng.choice(open_slots)),)))

    def loosen(self, example: Example) -> Example:
        """At times the same turn as a bare answer, with other names, or mistyped."""
        rng, turn = self.rng, example.turn
        spans = [way for ways in example.updates.values() for way in ways if way.span]
        spans.sort(key=lambda way: way.span or (0, 0))
        edges = [0, *(edge for way in spans for edge in way.span or ()), len(turn.text)]
        if rng.random() < 0.6 or edges != sorted(edges) or len({way.slot for way in spans}) < len(spans):
            return example
        pieces = []
        for i, way in enumerate(spans):
            named = turn.types[way.slot] in TEXT_TYPES and len(example.updates[way.slot]) == 1
            swap = named and way.slot not in example.may_stay and rng.random() < _SWAP_RATE * 2.5
            said = rng.choice(self.phrases[_pool(turn, way.slot)]) if swap else turn.text[slice(*way.span or ())]
            pieces += [Piece(turn.text[edges[2 * i] : edges[2 * i + 1]]), Piece(said, way, exact=not named)]
        pieces.append(Piece(turn.text[edges[-2] :]))
        asked = {act.slot for act in turn.last_acts}
        only_answers = example.acts == {UserAct.INFORM} and len(spans) == len(example.updates) == 1
        if only_answers and asked == {spans[0].slot} and rng.random() < _BARE_RATE * 2.5:
            pieces = pieces[1:2]
        text, moved = type_out(rng, pieces)
        live = self.lookup(turn.service.service_name)
        assert live is not None
        updates = {
            slot: [w for w in ways if not w.span] + [w for w in moved if w.slot == slot]
            for slot, ways in example.updates.items()
        }
        return replace(example, turn=replace(turn, text=text, mentions=live.mentions(text)), updates=updates)


def _pool(turn: TrackerInput, slot: str) -> str:
    about = f"{slot} {turn.service.slot[slot].description}".lower()
    return (
        "cities"
        if "city" in about
        else "first_names"
        if "recipient" in about
        else "streets"
        if "address" in about
        else "last_names"
    )


def _categorical(turn: TrackerInput, slot: str, value: str) -> list[Update]:
    """SGD gives no spans for categorical values. A number is found in the text, so that it can be pointed at."""
    if turn.types[slot] not in (SlotType.NUMBER, SlotType.AMOUNT) or not value.isdigit():
        return [Update(slot, Source.CATEGORY, value)]
    word = _NUMBER_WORDS[int(value)] if int(value) < len(_NUMBER_WORDS) else value
    others = [m for m in turn.mentions if m.type in (SlotType.DATE, SlotType.TIME)]
    found = [
        match.span()
        for match in re.finditer(rf"\b({value}|{word})\b", turn.text, re.IGNORECASE)
        if not any(m.start <= match.start() < m.end for m in others)
    ]
    return [Update(slot, Source.SPAN, value, span) for span in found] or [Update(slot, Source.CATEGORY, value)]


def _keep_rate(example: Example) -> float:
    """Turns are kept by how much there is to learn from them."""
    changes = [ways for slot, ways in example.updates.items() if slot not in example.may_stay]
    sources = {way.source for ways in changes for way in ways}
    if not example.turn.has_floor:
        return 1.0 if example.turn.last_acts else 0.3
    if Source.CARRIED in sources or Source.DONTCARE in sources:
        return 1.0
    if sources - {Source.SYSTEM}:
        is_correction = any(slot in example.turn.filled for slot in example.updates.keys() - example.may_stay)
        return 0.6 if len(changes) > 1 or is_correction or sources != {Source.SPAN} else 0.25
    if sources or example.intent not in (example.turn.intent, None):
        return 0.22
    return 0.12 if example.requested or example.acts & {UserAct.AFFIRM, UserAct.SELECT} else 0.05
