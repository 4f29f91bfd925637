"""SchemaTOD's end-to-end protocol for any engine, through the turn that serves."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from app.dialog.acts import Act, ActKind
from app.dialog.state import DialogState, Task
from app.importing.sgd import Dialogue, Reworded, Utterance
from app.language.values import LiveService, display
from models.papers.replies import COUNT
from training.evaluation.corpus import World
from training.evaluation.harness import Judge
from training.evaluation.scores import Mistake, Outcome
from training.evaluation.subject import Stepper, Subject, Voice
from training.papers.corpus import domain
from training.papers.end_to_end import Database, Rollout


class ServedRollout(Rollout):
    """Scores as `Rollout` does, and has no generator of its own."""

    def __init__(self, step: Stepper, names: Mapping[str, Reworded], database: Database, dialogue: Dialogue) -> None:
        self.step, self.names, self.database, self.dialogue, self.served = (
            step,
            names,
            database,
            dialogue,
            DialogState(),
        )
        # The protocol gives the gold service whenever the domain is right.
        self.allowed = frozenset({domain(name): name for name in (*names, *dialogue["services"])}.values())
        self.allowed |= frozenset(dialogue["services"])
        self.transcript = list[str]()
        self.__post_init__()

    def judge(self) -> Outcome:
        outcome = super().judge()
        failed = [mark.measure for mark in outcome.marks if mark.measure in ("Inform", "Success") and not mark.value]
        if failed:
            account = "\n".join([self.dialogue["dialogue_id"], *self.transcript, *self._differences()])
            outcome.mistakes.append(Mistake(failed[0].lower(), account))
        return outcome

    def _slots(self) -> Mapping[str, Mapping[str, str]]:
        beliefs: dict[str, dict[str, str]] = {}
        for task in self.served.tasks:
            beliefs.setdefault(task.service, {}).update({s: v for s, v in task.slots.items() if isinstance(v, str)})
        return beliefs

    def _differences(self) -> Iterator[str]:
        frames = (frame for user in self.dialogue["turns"][::2] for frame in user["frames"])
        for name, gold in {frame["service"]: frame["state"]["slot_values"] for frame in frames}.items():
            goal = self._belief({slot: ways[0] for slot, ways in gold.items()})
            belief = self._belief(self._slots().get(name, {}))
            for slot in sorted({slot for slot, _ in goal.items() ^ belief.items()}):
                yield f"  {name}.{slot}: goal {goal.get(slot)!r}, belief {belief.get(slot)!r}"

    def _answer(self, text: str, system: Utterance) -> tuple[str, str]:
        turn, gold = self.step(self.served, text, self.allowed), system["frames"][0]
        self.served, name = turn.state, turn.service or ""
        self.transcript += [f"  user: {text}", f"  ours: [{name}] {turn.response}", f"  gold: {system['utterance']}"]
        if name == gold["service"] and self.served.task:
            first = next(iter(gold.get("service_results", ())), {})
            said = {a["slot"]: a["canonical_values"][0] for a in gold["actions"] if a["act"] == "OFFER"}
            _offer_instead(self.served, self.served.task, first | said)
        return name, delexicalised_reply(turn.response, turn.acts, self.step.catalog.get(name))


def _offer_instead(state: DialogState, task: Task, gold: Mapping[str, str]) -> None:
    """The user's next turn is about the gold result, so the slots that were offered take its values."""
    values = {act.slot: gold[act.slot] for act in state.last(ActKind.OFFER) if act.slot in gold}
    if not (values and (search := task.found) and search.result.rows):
        return
    rows = list(search.result.rows)
    rows[search.cursor] = search.row | values
    search.result = search.result.model_copy(update={"rows": tuple(rows)})
    state.last_acts = task.last_acts = tuple(
        replace(act, values=(values[act.slot],)) if act.kind == ActKind.OFFER and act.slot in values else act
        for act in state.last_acts
    )


def delexicalised_reply(response: str, acts: Sequence[Act], live: LiveService | None) -> str:
    """A value becomes a placeholder only where the text spells it, which leaves out a yes or a no."""
    said = [(act.values[0], COUNT) for act in acts if act.kind == ActKind.INFORM_COUNT]
    if live:
        said += [(display(live.types[a.slot], v), a.slot) for a in acts if a.slot in live.types for v in a.values if v]
    for value, slot in sorted(said, key=lambda pair: -len(pair[0])):
        if found := re.search(rf"(?<![\w.]){re.escape(value)}(?!\w|\.\d)(?![^[]*\])", response, re.IGNORECASE):
            response = f"{response[: found.start()]}[{slot}]{response[found.end() :]}"
    return response


@contextmanager
def open_served_rollout(
    subject: Subject, world: World, names: Mapping[str, Reworded], database: Database, voice: Voice
) -> Iterator[Judge[Dialogue]]:
    with subject.open(world, voice) as runtime:
        yield lambda dialogue: ServedRollout(Stepper(runtime), names, database, dialogue).judge()
