"""People's messages as tracker examples, under reworded schemas and with other values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Self

from app.dialog.acts import Act, ActKind
from app.language.values import LiveService
from cache_store.errors import SlotwiseError
from models.tracker.flags import Relevance
from models.types import Source, Update, UserAct
from training.memory import Memory, tracker_input
from training.people import corpora, star
from training.people.said import Moment, Said
from training.people.schemas import Drawn, Wordings
from training.synthetic import values
from training.synthetic.asides import with_aside
from training.synthetic.specs import Phrases
from training.synthetic.utterance import Piece, type_out
from training.tracker.example import Example

A = UserAct

_PARTS = (
    "star.json.xz",
    "polyai/span_extraction/restaurant8k/train_0.json",
    "multidogo",
    "snips",
    "polyai/nlupp/data/banking",
)
_SHARES = {"star": 25, "restaurants": 16, "multidogo": 15, "snips": 9, "nlupp": 7, "clinc": 28}
_SWAP_RATES = {"star": 0.9, "multidogo": 0.3, "restaurants": 0.2}
_NOT_OFFERED = 0.12  # How often a request meets a service that has only its intent's neighbours.
_NEVER_SAID = frozenset({A.RESTART, A.HANDOFF, A.REPEAT, A.UNDO, A.SKIP, A.RETRY, A.ASK_IDENTITY, A.CANCEL})
_NOT_BESIDE_A_VALUE = frozenset({A.HELP, A.POSTPONE, A.HEDGE, A.GOODBYE, A.ASK_GENERAL, A.COMPARE, A.REMOVE})
_A_FAULT = re.compile("wrong|lost|report|dispute|damaged|card_declined|account_blocked")
_VENUES = ["{}'s", "The {}", "{} Grill", "Casa {}", "{}", "{} House", "Little {}", "{} Kitchen"]


@dataclass(frozen=True)
class People:
    wordings: Wordings
    sets: dict[str, list[Said]]

    @classmethod
    def load(cls, folder: Path, clinc: Sequence[tuple[str, str]]) -> Self:
        wordings = Wordings.load()
        wordings.services["banking"] = corpora.banking_service(wordings)
        if missing := [part for part in _PARTS if not (folder / part).exists()]:
            raise SlotwiseError(f"{folder} has no {missing[0]}")
        requests, restaurants, multidogo, snips, nlupp = (folder / part for part in _PARTS)
        sets = {
            "star": star.read_star(requests),
            "restaurants": corpora.read_restaurants(restaurants),
            "multidogo": corpora.read_multidogo(multidogo, wordings),
            "snips": corpora.read_snips(snips, wordings),
            "nlupp": corpora.read_nlupp(nlupp, wordings),
            "clinc": corpora.read_clinc_requests(clinc, wordings),
        }
        return cls(wordings, {name: list(messages) for name, messages in sets.items()})

    def problems(self) -> list[str]:
        """Things that went wrong, as people describe them."""
        reports = (said for messages in self.sets.values() for said in messages if _A_FAULT.match(said.intent))
        texts = ("".join(piece.text for piece in said.text) for said in reports if said.moment is Moment.REQUEST)
        return [text.rstrip(".!? ") for text in texts]

    def examples(self, rng: Random, phrases: Phrases) -> Iterator[Example]:
        """An endless stream."""
        intent = attrgetter("intent")
        by_intent = {
            name: [list(some) for _, some in groupby(sorted(messages, key=intent), intent)]
            for name, messages in self.sets.items()
        }
        while True:
            (name,) = rng.choices(list(self.sets), [_SHARES[name] for name in self.sets])
            # Rare intents are drawn more often than their share, and a bare answer less often than a sentence.
            pool = rng.choice(by_intent[name]) if rng.random() < 0.35 else self.sets[name]
            said = max(rng.choices(pool, k=2), key=lambda one: min(40, sum(len(p.text) for p in one.text)))
            yield self.example(rng, phrases, said, _SWAP_RATES.get(name, 0.0))

    def example(self, rng: Random, phrases: Phrases, said: Said, swap_rate: float) -> Example:
        pieces = [self._swapped(rng, phrases, piece) if rng.random() < swap_rate else piece for piece in said.text]
        kinds = {piece.update.slot: self.wordings.slots[piece.update.slot].kind for piece in pieces if piece.update}
        if "prose" not in kinds.values() and rng.random() < 0.15:
            pieces = with_aside(rng, phrases, pieces)
        text, given = type_out(rng, pieces)
        listed = {
            update.slot: list(
                dict.fromkeys([update.value, *(_name(rng, phrases, kinds[update.slot]) for _ in range(3))])
            )
            for update in given
            if kinds[update.slot] in ("city", "venue") and rng.random() < 0.4
        }
        if listed.keys() & {"origin", "arrival"}:
            cities = [u.value for u in given if kinds[u.slot] == "city"] + rng.sample(phrases["cities"], 2)
            listed["origin"] = listed["arrival"] = list(dict.fromkeys(cities))
        neighbours = self._neighbours(rng, said)
        is_offered = not (said.moment is Moment.REQUEST and len(neighbours) > 2 and rng.random() < _NOT_OFFERED)
        drawn = self.wordings.draw(rng, said.service, [*neighbours, *[said.intent] * is_offered], listed)
        live = LiveService.build(drawn.service)
        turn = tracker_input(self._memory(rng, said, drawn), live, text, lambda _: live)
        if not is_offered:
            return Example(turn, None, unscored_acts=frozenset(A) - _NEVER_SAID, scores_slots=False)
        ways: dict[str, Sequence[Update]] = {drawn.slots[key]: () for key in said.unsure & drawn.slots.keys()}
        for update in (update for update in given if update.slot in drawn.slots):
            source = Source.CATEGORY if update.slot in listed else Source.SPAN
            ways[drawn.slots[update.slot]] = [replace(update, slot=drawn.slots[update.slot], source=source)]
        return _labelled(Example(turn, Relevance.FOCUS, drawn.intents[said.intent], updates=ways), said.moment)

    def _neighbours(self, rng: Random, said: Said) -> list[str]:
        """Other intents of its service, those whose keys have a word in common with its own first."""
        own = set(said.intent.replace("_", " ").split() if " " not in said.intent else said.intent.split())
        others = [key for key in self.wordings.services[said.service].intents if key != said.intent]
        others.sort(key=lambda key: -bool(own & {*key.split(), *key.split("_")}) - 1.3 * rng.random())
        return others[: rng.choice([1, 2, 3, 3, 4, 5])]

    def _memory(self, rng: Random, said: Said, drawn: Drawn) -> Memory:
        memory, name = Memory(), drawn.service.service_name
        if said.moment is Moment.LATER or (said.moment is Moment.UNKNOWN and rng.random() < 0.35):
            frame = memory.enter(name)
            frame.intent = drawn.intents[said.intent]
            frame.slots = {drawn.slots[key]: value for key, value in said.filled.items() if key in drawn.slots}
            missing = [s for s in drawn.service.intent[frame.intent].required_slots if s not in frame.slots]
            # A sentence says which slot it is for, so it may as well answer another question.
            is_bare = sum(len(piece.text.split()) for piece in said.text if not piece.update) < 3
            asked = drawn.slots.get(said.asked or "")
            keeps = asked and (is_bare or not missing or rng.random() < 0.8)
            memory.say(name, [Act(ActKind.REQUEST, (asked if keeps else rng.choice(missing or [""])) or "")])
        elif rng.random() < 0.3:
            memory.say(None, [Act(ActKind.GREET)])
        return memory

    def _swapped(self, rng: Random, phrases: Phrases, piece: Piece) -> Piece:
        if piece.update is None:
            return piece
        match kind := self.wordings.slots[piece.update.slot].kind:
            case "person" if piece.update.slot == "name":
                value = values.person(rng, phrases)
            case "place":
                value = values.place(rng, phrases).removeprefix("the ")
            case "code":
                value = values.code(rng, piece.text)
            case "city" | "venue":
                value = _name(rng, phrases, kind)
            case _:
                return piece
        return Piece(value.lower() if piece.text.islower() else value, replace(piece.update, value=value), exact=True)


def _name(rng: Random, phrases: Phrases, kind: str) -> str:
    return (
        rng.choice(phrases["cities"])
        if kind == "city"
        else rng.choice(_VENUES).format(rng.choice(phrases["last_names"]))
    )


def _labelled(example: Example, moment: Moment) -> Example:
    """The sets do not mark acts, so only those that the moment settles are scored."""
    acts = {A.INFORM} if any(example.updates.values()) else set()
    scored = acts | _NEVER_SAID | (_NOT_BESIDE_A_VALUE if acts else set())
    match moment:
        case Moment.REQUEST:
            acts |= {A.INFORM_INTENT}
            scored |= {A.INFORM_INTENT, A.HELP, A.NEGATE, A.AFFIRM, A.GOODBYE, A.POSTPONE, A.HEDGE}
            scored -= {A.ASK_GENERAL, A.REMOVE}
        case Moment.BEFORE:
            turn = replace(example.turn, job=example.intent)
            example, scored = replace(example, turn=turn, relevance=None, scores_intent=False), acts | _NEVER_SAID
        case Moment.UNKNOWN:
            turn = replace(example.turn, job=example.intent)
            is_for_it = bool(acts) and turn.has_floor
            example = replace(example, turn=turn, relevance=Relevance.FOCUS if is_for_it else None, scores_intent=False)
            scored = acts | _NEVER_SAID - {A.CANCEL}
    return replace(example, acts=frozenset(acts), unscored_acts=frozenset(A) - scored)
