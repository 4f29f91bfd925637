"""Bringing services in from other formats, and connecting their intents."""

from typing import Annotated, Any

from fastapi import Body, Query
from fastapi.exceptions import RequestValidationError
from pydantic import Field, TypeAdapter, ValidationError

from app.api.routing import Force, IfMatch, NameInPath, RuntimeDep, admin_router
from app.api.views import CacheView
from app.importing.tools import Unmapped, import_tools, is_tool_list
from cache_store import edits
from cache_store.backend_spec import BackendSpec
from cache_store.errors import InvalidError
from cache_store.schema import Name, Service

router = admin_router()

_SERVICES = TypeAdapter(list[Service])
_TOOL = {
    "name": "get_tide",
    "description": "Get the time of high tide at a beach",
    "inputSchema": {"type": "object", "properties": {"beach": {"type": "string"}}, "required": ["beach"]},
    "annotations": {"readOnlyHint": True},
}


class ImportView(CacheView):
    unmapped: list[Unmapped] = Field(default=[], description="What the tools define and the service does not hold.")


@router.post("/cache/import")
def import_services(
    document: Annotated[list[Any] | dict[str, Any], Body(examples=[[_TOOL]])],
    runtime: RuntimeDep,
    service: Annotated[
        Name | None, Query(description="The service to make of the tools, or the only one to take from an SGD file.")
    ] = None,
    force: Force = False,
) -> ImportView:
    """Adds or replaces, as one version, an SGD `schema.json`'s services or one made of OpenAI or MCP tools."""
    if not is_tool_list(document):
        return ImportView(**dict(CacheView.of(runtime.editor.put_services(_chosen(document, service), force=force))))
    if service is None:
        raise InvalidError(
            "name the service that these tools will make, as in /cache/import?service=Billing", "service"
        )
    known = runtime.catalog.current().services.get(service)
    imported = import_tools(service, document, known.record.schema if known else None)
    edited = runtime.editor.put_service(imported.service, known.record.revision if known else None, force)
    return ImportView(**dict(CacheView.of(edited)), unmapped=imported.unmapped)


@router.put("/cache/services/{service}/intents/{intent}/backend")
def put_backend(
    service: NameInPath,
    intent: NameInPath,
    body: Annotated[BackendSpec, Body()],
    runtime: RuntimeDep,
    if_match: IfMatch,
) -> CacheView:
    """Sets what answers an intent, and leaves the rest of it as it is."""

    def connect(old: Service) -> Service:
        return edits.put_intent(old, edits.find_intent(old, intent).model_copy(update={"backend": body}))

    return CacheView.of(runtime.editor.edit(service, connect, f"put back end of {intent}", if_match))


def _chosen(document: object, name: str | None) -> list[Service]:
    try:
        services = _SERVICES.validate_python(document)
    except ValidationError as error:
        raise RequestValidationError([cause | {"loc": ("body", *cause["loc"])} for cause in error.errors()]) from None
    chosen = [found for found in services if name in (None, found.service_name)]
    if name and not chosen:
        raise InvalidError(f"the file has no service {name!r}", "service")
    return chosen
