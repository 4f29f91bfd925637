"""The routes that try a service, add examples, rename a slot and undo edits."""

from typing import Annotated, Any, Self

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.api.cache import Target
from app.api.routing import Force, NameInPath, RuntimeDep, admin_router
from app.api.views import EditView, ServiceView
from app.language.values import infer_type
from app.service.restoring import restore
from app.service.trials import TrialReply, TrialRequest, try_turn
from app.storage.versions import EarlierVersion, VersionStore
from cache_store import edits
from cache_store.renaming import rename_slot
from cache_store.schema import MAX_EXAMPLES, Name, Saying, Service

router = admin_router()

_SERVICE = "/cache/services/{service}"

VersionInPath = Annotated[int, Path(ge=1, lt=2**53)]


class Versions(BaseModel):
    items: list[EarlierVersion] = Field(description="Newest first.")


class NewName(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"name": "city"}]})

    name: Name


_LESSON: dict[str, Any] = {"examples": ["I need some wheels"], "intent": "FindBike"}


class Lesson(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [_LESSON]})

    examples: list[Saying] = Field(min_length=1, max_length=MAX_EXAMPLES)
    intent: Name | None = None
    question: Saying | None = None

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if (self.intent is None) == (self.question is None):
            raise ValueError("give either the intent or the question that they are examples of")
        return self

    def taught(self, service: Service) -> Service:
        if self.intent:
            return edits.put_intent(
                service, edits.with_examples(edits.find_intent(service, self.intent), self.examples)
            )
        answer = edits.find_answer(service, self.question or "")
        return edits.put_answer(service, edits.with_examples(answer, self.examples))


@router.post(_SERVICE + "/trial")
def try_service(service: NameInPath, request: TrialRequest, runtime: RuntimeDep) -> TrialReply:
    """A turn with this service alone, even if it is disabled. Nothing is booked, sent or stored."""
    return try_turn(runtime.turns, service, request)


@router.post(_SERVICE + "/examples")
def add_examples(lesson: Lesson, target: Target) -> EditView:
    """Adds ways to ask for an intent or an answer. Those that it has already are left out."""
    action = f"add examples to {lesson.intent or lesson.question}"
    return target.edit(action, lesson.taught)


@router.post(_SERVICE + "/slots/{slot}/rename")
def rename(slot: NameInPath, new: NewName, target: Target) -> EditView:
    """Renames the slot in its intents, and its column in the rows."""

    def change(old: Service) -> Service:
        catalog = target.runtime.catalog.current()
        shown = ServiceView.of(catalog.record(target.name), catalog.get(target.name))
        return rename_slot(_as_inferred(old, shown, slot, new.name), slot, new.name)

    action = f"rename slot {slot} to {new.name}"
    return target.show(target.runtime.editor.rename(target.name, change, {slot: new.name}, action, target.if_match))


@router.get(_SERVICE + "/versions")
def list_versions(service: NameInPath, runtime: RuntimeDep) -> Versions:
    """The edits that changed its schema, or deleted it. Each has the schema from just before it."""
    found = VersionStore(runtime.database).of(service)
    if not found:
        runtime.editor.get(service)
    return Versions(items=found)


@router.get(_SERVICE + "/versions/{version}")
def get_version(service: NameInPath, version: VersionInPath, runtime: RuntimeDep) -> Service:
    """The schema as it was before the edit of this version."""
    return VersionStore(runtime.database).schema(service, version)


@router.post(_SERVICE + "/versions/{version}/restore")
def restore_version(version: VersionInPath, target: Target, force: Force = False) -> EditView:
    """Undoes that edit and all later ones, as a new edit. Loads of rows are not undone."""
    editor, store = target.runtime.editor, VersionStore(target.runtime.database)
    return target.show(restore(editor, store, target.name, version, target.if_match, force))


def _as_inferred(service: Service, shown: ServiceView, name: str, new_name: str) -> Service:
    """Writes down what was inferred from the old name, so that a secret stays one and stock still runs out."""
    slot = edits.find_slot(shown, name)
    if infer_type(slot) is not infer_type(slot.model_copy(update={"name": new_name})):
        slot = slot.model_copy(update={"type": shown.types[name]})
    return edits.changed(edits.put_slot(service, slot), intents=shown.intents)
