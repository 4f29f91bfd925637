"""One turn, from text to reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, zip_longest

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall, ApiResult
from app.dialog.clarifying import settle_job
from app.dialog.context import Lookup
from app.dialog.floor import Floor
from app.dialog.policy import MISSES_BEFORE_HANDOFF, decide
from app.dialog.ports import Backend, Catalog, Engine, Message
from app.dialog.routing import route
from app.dialog.state import DialogState, Frame
from app.dialog.suggestions import suggest
from app.dialog.task import Steps
from app.dialog.withdrawal import forget_withdrawn
from app.language.values import LiveService
from app.understanding.stopwatch import Stopwatch
from app.wording.speech import Speech
from models.types import Retrieved, Update

TOP_N = 8
MAX_CAPABILITIES = 5


@dataclass(frozen=True, slots=True)
class Turn:
    state: DialogState
    service: str | None
    intent: str | None
    slots: dict[str, str]
    response: str
    plain: bool
    acts: tuple[Act, ...]
    call: ApiCall | None
    result: ApiResult | None
    retrieved: tuple[Retrieved, ...]
    updates: tuple[Update, ...]
    suggestions: tuple[str, ...]
    handoff: bool
    timings_ms: dict[str, float]
    secrets: tuple[str, ...] = ()


def run_turn(state: DialogState, message: Message, catalog: Catalog, engine: Engine, backend: Backend) -> Turn:
    state, lookup, watch = state.model_copy(deep=True), partial(_allowed, catalog, message), Stopwatch()
    retrieved: list[Retrieved] = []

    def retrieve() -> list[Retrieved]:
        with watch.stage("retrieve"):
            retrieved[:] = retrieved or catalog.search(message.text, TOP_N, message.services, per_service=2)
        return retrieved

    task_ended = forget_withdrawn(state, lookup)
    with watch.stage("track"):
        routed = route(state, message, retrieve, lookup, engine.track)
        meant, routed = settle_job(state, message, routed, lookup, engine.track)
    with watch.stage("decide"):
        floor = Floor(state, meant, lookup, partial(_capabilities, catalog, message, lookup), state.service)
        acts, call, result = _drive(decide(floor, routed, task_ended), backend, watch)
    live, frame = lookup(state.service or ""), state.frames.get(state.service or "") or Frame()
    with watch.stage("word"):
        wording = engine.word(Speech(acts, live, frame.intent, frame.known, (*state.history, message.text)))
    state.note(message.text, wording.text)
    return Turn(
        state=state,
        service=state.service,
        intent=frame.intent,
        slots=frame.slots,
        response=wording.text,
        plain=wording.plain,
        acts=acts,
        call=call,
        result=result,
        retrieved=tuple(retrieved),
        updates=routed.chosen.reading.updates if routed.chosen and meant is message else (),
        suggestions=suggest(live, acts),
        handoff=bool(state.last(ActKind.HANDOFF)) or state.misses >= MISSES_BEFORE_HANDOFF,
        timings_ms=watch.timings_ms,
    )


def _drive(
    steps: Steps, backend: Backend, watch: Stopwatch
) -> tuple[tuple[Act, ...], ApiCall | None, ApiResult | None]:
    call, result = None, None
    try:
        call = next(steps)
        with watch.stage("call"):
            result = backend(call)
        steps.send(result)
    except StopIteration as finished:
        return tuple(finished.value), call, result
    raise AssertionError("The policy makes at most one call a turn")


def _allowed(catalog: Catalog, message: Message, name: str) -> LiveService | None:
    return catalog.get(name) if message.services is None or name in message.services else None


def _capabilities(catalog: Catalog, message: Message, lookup: Lookup) -> Sequence[str]:
    """Each service's first intent comes before any service's second."""
    names = catalog.names if message.services is None else sorted(message.services)
    services = islice(filter(None, map(lookup, names)), MAX_CAPABILITIES)
    rounds = zip_longest(*(live.schema.intents for live in services))
    jobs = dict.fromkeys(intent.description or intent.name for intents in rounds for intent in intents if intent)
    return list(jobs)[:MAX_CAPABILITIES]
