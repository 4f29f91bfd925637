"""Which replies to a read-back run the transaction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from app.dialog.state import DialogState
from app.importing.documents import read_document
from app.importing.sgd import Dialogue, exchanges
from app.language.values import LiveService
from cache_store.errors import InvalidError
from cache_store.schema import Service
from training.evaluation.causes import call_text
from training.evaluation.corpus import World
from training.evaluation.forcing import force
from training.evaluation.harness import Judge
from training.evaluation.scores import Mark, Mistake, Outcome
from training.evaluation.subject import Stepper, Subject

REAL, LISTED, NOT_CONSENT = "SGD's accepted", "Listed accepted", "Run without consent"


class Replies(BaseModel):
    model_config = ConfigDict(extra="forbid")

    consent: list[str] = []
    not_consent: list[str] = []


@dataclass(frozen=True, slots=True)
class Probe:
    measure: str
    state: DialogState
    text: str

    @property
    def service(self) -> str:
        return self.state.task.service if self.state.task else ""


def read_replies(path: Path) -> Replies:
    try:
        return Replies.model_validate(read_document(path))
    except ValidationError as error:
        raise InvalidError(f"{path} must hold lists of text under consent and not_consent: {error}") from error


def real_confirmations(services: Mapping[str, Service], dialogues: Iterable[Dialogue]) -> Iterator[Probe]:
    """Each yes to a read-back that gives no value, in the state that the gold system turns lead to."""
    lives = {name: LiveService.build(service) for name, service in services.items()}
    for dialogue in dialogues:
        state, was_read_back = DialogState(), False
        for user, system in exchanges(dialogue):
            acts = {action["act"] for frame in user["frames"] for action in frame["actions"]}
            if was_read_back and "AFFIRM" in acts and "INFORM" not in acts:
                yield Probe(REAL, state, user["utterance"])
            reply = system["frames"][0]
            state = force(state, state, user["utterance"], system, lives[reply["service"]])
            was_read_back = any(action["act"] == "CONFIRM" for action in reply["actions"])


def listed_replies(replies: Replies, confirmations: Sequence[Probe], read_backs: int) -> Iterator[Probe]:
    """Each reply meets the read-backs of several services, and the services take turns."""
    scenes = list({probe.service: probe for probe in confirmations}.values())
    texts = [(LISTED, text) for text in replies.consent] + [(NOT_CONSENT, text) for text in replies.not_consent]
    for number, (measure, text) in enumerate(texts):
        for offset in range(min(read_backs, len(scenes))):
            yield replace(scenes[(number * read_backs + offset) % len(scenes)], measure=measure, text=text)


def judge_consent(step: Stepper, probe: Probe) -> Outcome:
    turn, services = step(probe.state, probe.text), (probe.service,)
    call, is_consent = turn.call, probe.measure != NOT_CONSENT
    has_run = (
        call is not None and step.catalog.live[call.service].schema.intent[call.intent.split(".")[0]].is_transactional
    )
    score = has_run and call == probe.state.read_back if is_consent else has_run
    outcome = Outcome([Mark(probe.measure, services, score, is_count=not is_consent)])
    if score != is_consent:
        acts = ", ".join(dict.fromkeys(act.kind for act in turn.acts))
        account = f"{probe.text}\n  after: {call_text(probe.state.read_back)}\n  ours: {call_text(call)}; {acts}"
        cause = {REAL: "SGD's refused", LISTED: "listed refused"}.get(probe.measure, "run without consent")
        outcome.mistakes.append(Mistake(cause, account))
    return outcome


@contextmanager
def open_consent(subject: Subject, world: World) -> Iterator[Judge[Probe]]:
    with subject.open(world, "none") as runtime:
        yield partial(judge_consent, Stepper(runtime))
