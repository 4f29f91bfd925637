"""One turn: analyse, understand, guard, apply, advance, word."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, zip_longest

from app.dialog.acts import Act, ActKind
from app.dialog.advance import MISSES_BEFORE_HANDOFF, Passage, advance
from app.dialog.apply import apply
from app.dialog.calls import ApiCall, ApiResult, Item, Tally
from app.dialog.commands import Command, Start, Unavailable
from app.dialog.forgetting import forget_secrets, without_withdrawn
from app.dialog.state import DialogState
from app.dialog.world import Check, Peek, Request, Steps, Survey, World
from app.language.analysis import Analysis
from app.understanding.guard import guard
from app.understanding.ports import Backend, Catalog, Engine, Message
from app.understanding.scene import Scene
from app.understanding.transcript import noted, secret_spans
from app.understanding.understand import understand
from app.wording.speech import Speech, Wording
from app.wording.suggestions import suggest
from models.types import Retrieved

MAX_CAPABILITIES = 5


@dataclass(frozen=True, slots=True)
class Turn:
    state: DialogState
    response: str
    acts: tuple[Act, ...]
    service: str | None = None
    intent: str | None = None
    slots: Item = field(default_factory=dict)
    items: tuple[Item, ...] = ()
    commands: Sequence[Command] = ()
    call: ApiCall | None = None
    result: ApiResult | None = None
    retrieved: tuple[Retrieved, ...] = ()
    suggestions: tuple[str, ...] = ()
    handoff: bool = False
    plain: bool = False
    secrets: tuple[str, ...] = ()
    """The words that gave a sensitive value."""
    timings_ms: dict[str, float] = field(default_factory=dict)


def run_turn(state: DialogState, message: Message, catalog: Catalog, engine: Engine, backend: Backend) -> Turn:
    scene = Scene(state, message, Analysis(message.text), catalog, engine, backend)
    world = _world(scene)
    state, task_ended = without_withdrawn(state, world)
    scene = Scene(state, message, scene.said, catalog, engine, backend)

    commands = guard(scene, understand(scene))
    if task_ended and not any(isinstance(command, Start) for command in commands):
        commands = [Unavailable(source="rule")]
    with scene.watch.stage("decide"):
        state, agenda = apply(state, commands, world)
        reply, call, result = _drive(advance(state, agenda, world), scene)
    with scene.watch.stage("word"):
        wordings = [engine.word(_speech(scene, passage)) for passage in reply]

    turn = _turn(scene, state, commands, reply, wordings, call, result)
    forget_secrets(state, world)
    state.transcript = noted(state.transcript, scene, commands, turn.response)
    return turn


def _world(scene: Scene) -> World:
    message, backend = scene.message, scene.backend
    return World(
        profile=lambda name: live.profile if (live := scene.live(name)) else None,
        now=message.now,
        context=message.context,
        sent=backend.sent(),
        missing_context=backend.missing_context,
        capabilities=partial(_capabilities, scene),
    )


def _drive(steps: Steps[list[Passage]], scene: Scene) -> tuple[list[Passage], ApiCall | None, ApiResult | None]:
    """Answers what the dialog asks for. Its last call is the turn's."""
    call, result, answer = None, None, None
    try:
        while True:
            request = steps.send(answer)
            with scene.watch.stage("call"):
                answer = _answer(request, scene.backend)
            if isinstance(request, ApiCall) and isinstance(answer, ApiResult):
                call, result = request, answer
    except StopIteration as finished:
        return finished.value, call, result


def _answer(request: Request, backend: Backend) -> object:
    match request:
        case Peek(call):
            return backend(call)
        case Check(call):
            return backend.quote(call)
        case Survey(call, slot):
            return backend.tally(call, slot) or Tally()
    return backend(request)


def _speech(scene: Scene, passage: Passage) -> Speech:
    task, history = passage.task, (*scene.state.transcript.history, scene.said.text)
    if task is None:
        return Speech(tuple(passage.acts), history=history)
    values = task.form.row | task.implied | (task.row if not task.is_waiting else {})
    return Speech(tuple(passage.acts), scene.live(task.service), task.job, values, history, task.form.units)


def _turn(
    scene: Scene,
    state: DialogState,
    commands: Sequence[Command],
    reply: Sequence[Passage],
    wordings: Sequence[Wording],
    call: ApiCall | None,
    result: ApiResult | None,
) -> Turn:
    task, acts = state.task, tuple(act for passage in reply for act in passage.acts)
    outcomes = [*(sent.result for sent in scene.backend.sent() if not sent.elsewhere), *filter(None, [result])]
    is_unsettled = "unknown" in {outcome.key: outcome.status for outcome in outcomes}.values()
    return Turn(
        state=state,
        response=" ".join(wording.text for wording in wordings),
        acts=acts,
        service=task.service if task else None,
        intent=task.job if task else None,
        slots=task.slots if task else {},
        items=tuple(dict(item) for item in task.form.items if item) if task else (),
        commands=commands,
        call=call,
        result=result,
        retrieved=tuple(scene.retrieved),
        suggestions=suggest(scene.live(task.service) if task else None, acts),
        handoff=is_unsettled or Act(ActKind.HANDOFF) in acts or state.misses >= MISSES_BEFORE_HANDOFF,
        plain=any(wording.plain for wording in wordings),
        secrets=tuple(scene.said.text[slice(*span)] for span in secret_spans(scene, commands)),
        timings_ms=scene.watch.timings_ms,
    )


def _capabilities(scene: Scene) -> Act:
    """Each service's first transaction comes before any service's other intents."""
    names = scene.catalog.names if scene.message.services is None else sorted(scene.message.services)
    services = list(islice(filter(None, map(scene.live, names)), MAX_CAPABILITIES))
    rounds = zip_longest(*(sorted(live.schema.intents, key=lambda one: not one.is_transactional) for live in services))
    jobs = dict.fromkeys(intent.description or intent.name for intents in rounds for intent in intents if intent)
    has_answers = any(live.schema.answers for live in services)
    return Act(ActKind.CAPABILITIES, values=tuple(jobs)[:MAX_CAPABILITIES], detail="answers" * has_answers)
