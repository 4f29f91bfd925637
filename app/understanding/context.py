"""What the tracker is told about a conversation, in training and in serving alike."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from app.dialog.acts import Act, ActKind
from app.language.values import TEXT_TYPES, LiveService
from cache_store.schema import DONTCARE, SlotType
from models.types import Carried, Spoken, SystemAct, TrackerInput

MAX_CARRIED = 10
CARRYING_SERVICES = 3

Lookup = Callable[[str], LiveService | None]

# Our own acts are heard as the SGD act that a user would answer in the same way.
_HEARD_AS = {ActKind(kind): kind for kind in SystemAct if kind is not SystemAct.OTHER} | {
    ActKind.NO_RESULTS: SystemAct.NOTIFY_FAILURE,
    ActKind.NO_MORE_RESULTS: SystemAct.NOTIFY_FAILURE,
    ActKind.CLARIFY_VALUE: SystemAct.REQUEST,
    ActKind.NO_ANSWER: SystemAct.INFORM,
}


@dataclass(frozen=True, slots=True)
class Recalled:
    """What a conversation holds of one service."""

    live: LiveService
    intent: str | None = None
    filled: Mapping[str, str] = field(default_factory=dict)
    system_values: Mapping[str, str] = field(default_factory=dict)
    put_forward: Mapping[str, ActKind] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Context:
    services: Sequence[Recalled] = ()
    """The one used most recently comes first."""
    speaker: str | None = None
    last_acts: Sequence[Act] = ()
    history: tuple[str, ...] = ()

    def tracker_input(self, live: LiveService, text: str, job: str | None = None) -> TrackerInput:
        own = next((known for known in self.services if known.live.name == live.name), Recalled(live))
        has_floor = self.speaker == live.name
        open_slots = live.schema.settable - (own.filled.keys() if has_floor else set())
        wanted = {live.types[name] for name in open_slots if _can_take_carried(live, name)}
        wanted |= set() if wanted.isdisjoint(TEXT_TYPES) else set(TEXT_TYPES)
        return TrackerInput(
            service=live.schema,
            types=live.types,
            text=text,
            mentions=live.mentions(text),
            last_acts=spoken(self.last_acts),
            has_floor=has_floor,
            intent=own.intent,
            job=job,
            filled=own.filled,
            system_values=own.system_values,
            put_forward={slot: _HEARD_AS[kind] for slot, kind in own.put_forward.items()},
            carried=tuple(islice((value for value in self.carried(live.name) if value.type in wanted), MAX_CARRIED)),
            history=self.history,
        )

    def carried(self, service: str) -> Iterator[Carried]:
        others = (known for known in self.services if known.live.name != service)
        for rank, known in enumerate(islice(others, CARRYING_SERVICES)):
            source = known.live
            for name, value in {**known.system_values, **known.filled}.items():
                slot = source.schema.slot.get(name)
                if slot is None or slot.trusted or value == DONTCARE or not _can_take_carried(source, name):
                    continue
                from_user, slot_type = name in known.filled, source.types[name]
                # Ratings and counts of stops are facts about a result, which nobody means to reuse.
                if from_user or slot_type != SlotType.NUMBER:
                    yield Carried(source.name, name, value, slot_type, slot.description, from_user, latest=rank == 0)


def spoken(acts: Sequence[Act]) -> tuple[Spoken, ...]:
    return tuple(Spoken(_HEARD_AS.get(act.kind, SystemAct.OTHER), act.slot, act.values) for act in acts)


def _can_take_carried(live: LiveService, name: str) -> bool:
    return not live.schema.slot[name].is_categorical or live.types[name] == SlotType.NUMBER
