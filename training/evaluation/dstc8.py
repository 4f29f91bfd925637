"""State tracking as the DSTC8 challenge scored it: the service is given, and values are surface forms."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from app.importing.sgd import Dialogue, Frame, Reworded, exchanges
from app.language.values import LiveService, resolve
from app.understanding.ports import Track
from cache_store.schema import DONTCARE
from models.types import Reading, Source, Update
from training.evaluation.causes import Cause, excerpt, value_cause
from training.evaluation.corpus import NOW
from training.evaluation.harness import Judge
from training.evaluation.metrics import frame_jga, set_f1, slot_score
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Subject
from training.gold import system_acts
from training.memory import Memory, tracker_input

_CAUSES = {Source.SYSTEM: Cause.SYSTEM_VALUE, Source.CARRIED: Cause.CARRY_OVER}


@dataclass(frozen=True, slots=True)
class Tracked:
    """A frame's prediction, under the original schema's names."""

    position: int
    gold: Frame
    intent: str
    requested: tuple[str, ...]
    slots: dict[str, str]
    sources: dict[str, Source]
    """Of the slots that this turn set."""

    def score(self, slot: str, is_categorical: bool) -> float:
        return slot_score(is_categorical, self.gold["state"]["slot_values"].get(slot), self.slots.get(slot))


class StateTracking:
    def __init__(self, track: Track, originals: Mapping[str, Reworded], names: Mapping[str, Reworded]) -> None:
        """The tracker sees the services as `names` words them."""
        self._track, self._originals, self._names = track, originals, names
        self._lives = {name: LiveService.build(reworded.service) for name, reworded in names.items()}
        self._lookup = {live.name: live for live in self._lives.values()}.get

    def __call__(self, dialogue: Dialogue) -> Outcome:
        frames, outcome = list(self._roll_out(dialogue)), Outcome()
        for frame in frames:
            name, state = frame.gold["service"], frame.gold["state"]
            outcome.marks += [
                Mark("JGA", (name,), frame_jga(self._originals[name].service, state["slot_values"], frame.slots)),
                Mark("Intent", (name,), frame.intent == state["active_intent"]),
                Mark("Requested F1", (name,), set_f1(state["requested_slots"], frame.requested)),
            ]
        for name in dialogue["services"]:
            outcome.mistakes += self._mistakes(dialogue, name, [f for f in frames if f.gold["service"] == name])
        return outcome

    def _roll_out(self, dialogue: Dialogue) -> Iterator[Tracked]:
        state = Memory()
        for number, (user, system) in enumerate(exchanges(dialogue)):
            text, lives = user["utterance"], [self._lives[frame["service"]] for frame in user["frames"]]
            readings = self._track([tracker_input(state, live, text, self._lookup) for live in lives])
            for frame, live, reading in zip(user["frames"], lives, readings, strict=True):
                memory = state.enter(live.name)
                memory.intent = reading.intent
                memory.slots |= {u.slot: value for u in reading.updates if (value := _value(live, u, text))}
                yield self._tracked(2 * number, frame, reading, memory.slots)
            reply = system["frames"][0]
            state.say(self._lives[reply["service"]].name, system_acts(reply, self._names[reply["service"]]))
            state.note(text, system["utterance"])

    def _tracked(self, position: int, gold: Frame, reading: Reading, slots: Mapping[str, str]) -> Tracked:
        names = self._names[gold["service"]]
        original = {new: old for old, new in names.slots.items()}
        return Tracked(
            position,
            gold,
            next((old for old, new in names.intents.items() if new == reading.intent), "NONE"),
            tuple(original[slot] for slot in reading.requested),
            {original[slot]: value for slot, value in slots.items()},
            {original[update.slot]: update.source for update in reading.updates},
        )

    def _mistakes(self, dialogue: Dialogue, name: str, frames: Sequence[Tracked]) -> Iterator[Mistake]:
        """A wrong value is reported at the turn on which it goes wrong."""
        service = self._originals[name].service
        for slot in service.slots:
            rights = [frame.score(slot.name, slot.is_categorical) == 1 for frame in frames]
            for at, frame in enumerate(frames):
                if rights[at] or (at and not rights[at - 1]):
                    continue
                gold, value = frame.gold["state"]["slot_values"].get(slot.name), frame.slots.get(slot.name)
                history, source = dialogue["turns"][: frame.position + 1], frame.sources.get(slot.name)
                cause = value_cause(history, service, slot.name, gold or [value or ""])
                if not gold and source in _CAUSES:
                    cause = _CAUSES[source]
                if (not gold or not value) and any(rights[at + 1 : at + 2]):
                    cause = Cause.TIMING
                verdict = f"  {name}.{slot.name}: gold {gold}, predicted {value!r} ({source or 'no update'})"
                yield Mistake(cause, f"{excerpt(dialogue, frame.position)}\n{verdict}")


def _value(live: LiveService, update: Update, text: str) -> str | None:
    slot = live.schema.slot[update.slot]
    if update.source == Source.CLEARED or update.excluded:
        return None
    if update.source == Source.DONTCARE:
        return DONTCARE
    if not slot.is_categorical or update.value in slot.possible_values:
        return update.value
    return resolve(live, slot.name, update.value, now=NOW, text=text if update.span else "", span=update.span).value


@contextmanager
def open_dstc8(
    subject: Subject, originals: Mapping[str, Reworded], variants: Sequence[Mapping[str, Reworded]]
) -> Iterator[Judge[Dialogue]]:
    """With several variants, each frame counts once for each, which makes the scores their mean."""
    track = subject.load_engine("none").track
    judges = [StateTracking(track, originals, names) for names in variants]

    def judge(dialogue: Dialogue) -> Outcome:
        outcomes = [one(dialogue) for one in judges]
        whole = Outcome.joined(outcomes)
        for number, outcome in enumerate(outcomes if len(outcomes) > 1 else (), start=1):
            whole.marks += [Mark(f"v{number}", m.services, m.value) for m in outcome.marks if m.measure == "JGA"]
        return whole

    yield judge
