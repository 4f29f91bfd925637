"""Prints what `slotwise test` found."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rich.table import Table
from rich.text import Text

from app.replay.running import Outcome
from app.service.messages import TurnReply


def transcript(outcome: Outcome, source: str, verbose: bool) -> Iterator[Text]:
    """The steps up to the last failing one, with details where they failed. If `verbose`, all with details."""
    conversation = outcome.conversation
    verdict = ("PASS", "bold green") if outcome.passed else ("FAIL", "bold red")
    yield Text.assemble(verdict, f" {conversation.id} ({conversation.kind}) in {source}")
    last_fault = max((number for number, played in enumerate(outcome.steps, 1) if played.faults), default=0)
    for number, played in enumerate(outcome.steps if verbose else outcome.steps[:last_fault], 1):
        yield Text(f"{number:>4} user   {played.step.user}")
        yield Text(f"     reply  {played.reply.response}")
        if verbose or played.faults:
            yield from (Text(f"     {line}", "dim") for line in _understood(played.reply))
        yield from (Text(f"     fault  {fault}", "red") for fault in played.faults)
    yield Text()


def _understood(reply: TurnReply) -> Iterator[str]:
    state, call, result = reply.state, reply.api_call, reply.api_result
    yield f"state  {_task(state.service, state.intent, state.slots) if state.service else 'none'}"
    acts = (f"{act.kind}({'='.join(filter(None, (act.slot, '|'.join(act.values))))})" for act in reply.acts)
    yield f"acts   {' '.join(acts)}"
    if call and result:
        yield f"call   {_task(call.service, call.intent, call.parameters)} -> {result.status}, {result.total} found"
    else:
        yield "call   none"


def _task(service: str, intent: str | None, values: Mapping[str, object]) -> str:
    return f"{service}.{intent or '-'}({', '.join(f'{slot}={value!r}' for slot, value in values.items())})"


def summary(outcomes: Sequence[Outcome]) -> Table:
    total = Counter(outcome.conversation.kind for outcome in outcomes)
    passed = Counter(outcome.conversation.kind for outcome in outcomes if outcome.passed)
    table = Table("Kind", "Passed", "Failed", box=None, pad_edge=False)
    for kind, count in total.items():
        table.add_row(Text(kind), str(passed[kind]), str(count - passed[kind]))
    table.add_row("All", str(passed.total()), str(total.total() - passed.total()), style="bold")
    return table
