"""The routes that show and edit services, intents, slots and answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Body, Depends, Query, Response
from pydantic import BaseModel, ConfigDict, StrictBool

from app.api.routing import Cursor, Force, IfMatch, Limit, NameInPath, RuntimeDep, admin_router, set_etag
from app.api.views import CacheView, EditView, ServiceBody, ServiceSummary, ServiceView, Version
from app.service.editor import Edited
from app.service.messages import Text
from app.storage.paging import Page
from app.storage.services import Edit
from cache_store import edits
from cache_store.errors import InvalidError
from cache_store.schema import Answer, Intent, Saying, Service, Slot
from models.found import JobScore, KnownName, Verdict
from models.types import Retrieved

router = admin_router()

_SERVICE = "/cache/services/{service}"
_SLOT = {"name": "town", "description": "Town where the bicycle is picked up"}
_INTENT = {
    "name": "FindBike",
    "description": "Find a bicycle to rent",
    "required_slots": ["town"],
    "result_slots": ["town"],
}
_ANSWER = {"question": "Do you lend helmets?", "answer": "Yes, a helmet comes with every bicycle."}
_EXAMPLE = {"service_name": "Bikes_1", "description": "Bicycle rental", "slots": [_SLOT], "intents": [_INTENT]}


class Switch(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"enabled": False}]})

    enabled: StrictBool

    @property
    def verb(self) -> str:
        return "enable" if self.enabled else "disable"


class SearchView(BaseModel):
    version: int
    items: list[Retrieved]
    jobs: list[JobScore]
    names: list[KnownName]
    answers: Verdict


@dataclass(frozen=True, slots=True)
class _Target:
    """The service that a request edits."""

    name: str
    runtime: RuntimeDep
    if_match: str | None
    response: Response
    force: bool

    def edit(self, action: str, change: Callable[[Service], Service]) -> EditView:
        return self.show(self.runtime.editor.edit(self.name, change, action, self.if_match, self.force))

    def show(self, edited: Edited) -> EditView:
        set_etag(self.response, edited.record.revision)
        return EditView(version=edited.version, **vars(ServiceSummary.of(edited.record)))


async def _target(
    service: NameInPath, runtime: RuntimeDep, if_match: IfMatch, response: Response, force: Force = False
) -> _Target:
    return _Target(service, runtime, if_match, response, force)


Target = Annotated[_Target, Depends(_target)]
# A question may hold a slash, so it cannot stand in the path.
Question = Annotated[Saying, Query(description="The answer's question, in any case.")]


@router.get("/cache")
def list_services(runtime: RuntimeDep) -> CacheView:
    snapshot = runtime.catalog.current()
    return CacheView(version=snapshot.version, services=[ServiceSummary.of(record) for record in snapshot.records()])


@router.get("/cache/search")
def search(
    q: Annotated[Text, Query()], runtime: RuntimeDep, top_n: Annotated[int, Query(ge=1, le=100)] = 10
) -> SearchView:
    """The live entries, jobs and answers that the retriever finds for a text, best first."""
    snapshot = runtime.catalog.current()
    query = snapshot.query(q)
    jobs = snapshot.jobs(query, None, top_n)
    return SearchView(
        version=snapshot.version,
        items=snapshot.index.search(query.vector, top_n),
        jobs=list(jobs.best),
        names=list(jobs.names),
        answers=snapshot.answers(query),
    )


@router.get("/cache/edits")
def list_edits(runtime: RuntimeDep, cursor: Cursor = 0, limit: Limit = 100) -> Page[Edit]:
    """Oldest first."""
    return runtime.services.edits(cursor, limit)


@router.get(_SERVICE)
def get_service(service: NameInPath, runtime: RuntimeDep, response: Response) -> ServiceView:
    record = runtime.editor.get(service)
    set_etag(response, record.revision)
    return ServiceView.of(record, runtime.catalog.current().get(service))


_CREATED: dict[int | str, dict[str, Any]] = {201: {"model": EditView, "description": "It is new."}}


@router.put(_SERVICE, responses=_CREATED)
def put_service(body: Annotated[ServiceBody, Body(examples=[_EXAMPLE])], target: Target) -> EditView:
    """Adds a service, or replaces its schema and keeps its rows."""
    _check_name("service_name", body.service_name, target.name)
    edited = target.runtime.editor.put_service(body.service(), target.if_match, target.force)
    if edited.created:
        target.response.status_code = 201
    return target.show(edited)


@router.patch(_SERVICE)
def switch_service(switch: Switch, target: Target) -> EditView:
    return target.edit(f"{switch.verb} service", lambda old: edits.switch_service(old, switch.enabled))


@router.delete(_SERVICE)
def delete_service(target: Target) -> Version:
    """Deletes its rows too. Its transactions stay in the ledger."""
    return Version(version=target.runtime.editor.delete(target.name, target.if_match))


@router.put(_SERVICE + "/intents/{intent}")
def put_intent(intent: NameInPath, body: Annotated[Intent, Body(examples=[_INTENT])], target: Target) -> EditView:
    _check_name("name", body.name, intent)
    return target.edit(f"put intent {intent}", lambda old: edits.put_intent(old, body))


@router.patch(_SERVICE + "/intents/{intent}")
def switch_intent(intent: NameInPath, switch: Switch, target: Target) -> EditView:
    return target.edit(f"{switch.verb} intent {intent}", lambda old: edits.switch_intent(old, intent, switch.enabled))


@router.delete(_SERVICE + "/intents/{intent}")
def delete_intent(intent: NameInPath, target: Target) -> EditView:
    return target.edit(f"delete intent {intent}", lambda old: edits.delete_intent(old, intent))


@router.put(_SERVICE + "/slots/{slot}")
def put_slot(slot: NameInPath, body: Annotated[Slot, Body(examples=[_SLOT])], target: Target) -> EditView:
    _check_name("name", body.name, slot)
    return target.edit(f"put slot {slot}", lambda old: edits.put_slot(old, body))


@router.patch(_SERVICE + "/slots/{slot}")
def switch_slot(slot: NameInPath, switch: Switch, target: Target) -> EditView:
    """Disabling a required slot takes its intents out of service, and `out_of_service` says which."""
    return target.edit(f"{switch.verb} slot {slot}", lambda old: edits.switch_slot(old, slot, switch.enabled))


@router.delete(_SERVICE + "/slots/{slot}")
def delete_slot(slot: NameInPath, target: Target) -> EditView:
    """Refused while an intent requires it."""
    return target.edit(f"delete slot {slot}", lambda old: edits.delete_slot(old, slot))


@router.put(_SERVICE + "/answers")
def put_answer(
    body: Annotated[Answer, Body(examples=[_ANSWER])],
    target: Target,
    question: Annotated[Saying | None, Query(description="To reword a question, its old wording.")] = None,
) -> EditView:
    """Adds an answer, or replaces the one to the same question."""
    return target.edit(f"put answer {body.question}", lambda old: edits.put_answer(old, body, question))


@router.patch(_SERVICE + "/answers")
def switch_answer(question: Question, switch: Switch, target: Target) -> EditView:
    action = f"{switch.verb} answer {question}"
    return target.edit(action, lambda old: edits.switch_answer(old, question, switch.enabled))


@router.delete(_SERVICE + "/answers")
def delete_answer(question: Question, target: Target) -> EditView:
    return target.edit(f"delete answer {question}", lambda old: edits.delete_answer(old, question))


def _check_name(field: str, in_body: str, in_path: str) -> None:
    if in_body != in_path:
        raise InvalidError(f"is {in_body!r}, but the path says {in_path!r}", field)
