"""Bringing services in from other formats, and connecting their intents."""

from typing import Annotated, Any

from fastapi import Body, Depends, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import Field, TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool

from app.api.routing import Force, IfMatch, NameInPath, RuntimeDep, admin_router, parse_json
from app.api.views import CacheView
from app.importing.definitions import Wishes, import_definitions, is_definitions
from app.importing.documents import parse_yaml
from app.importing.tools import Unmapped
from app.importing.tools.reviewing import notes, over
from cache_store import edits
from cache_store.backend_spec import JSON_TYPE, BackendSpec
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


_YAML_TYPES = ("application/yaml", "application/x-yaml", "text/yaml", "text/x-yaml", "application/vnd.oai.openapi")
_DOCUMENT = {"schema": {"anyOf": [{"type": "array", "items": {}}, {"type": "object"}], "examples": [[_TOOL]]}}
_BODY = {"requestBody": {"required": True, "content": {"application/json": _DOCUMENT, _YAML_TYPES[0]: _DOCUMENT}}}


class ImportView(CacheView):
    unmapped: list[Unmapped] = Field(default=[], description="What the document defines and the service does not hold.")
    notes: list[str] = Field(default=[], description="What was decided for the operator, or is needed of them.")
    draft: Service | None = Field(default=None, exclude_if=lambda draft: not draft, description="With `preview`.")
    more_drafts: list[Service] = Field(default=[], exclude_if=lambda drafts: not drafts)


async def _document(request: Request) -> Any:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if JSON_TYPE.fullmatch(media_type):
        return await run_in_threadpool(parse_json, await request.body())
    if media_type not in _YAML_TYPES:
        raise HTTPException(415, "Content-Type: must be application/json or application/yaml")
    body = await request.body()
    try:
        return await run_in_threadpool(parse_yaml, body, typed=True)
    except ValueError as error:
        raise InvalidError(f"not valid YAML: {error}", "body") from None


async def _wishes(
    operation: Annotated[tuple[str, ...], Query(description="Takes only these operations, tags or tools.")] = (),
    endpoint: Annotated[str | None, Query(description="The API's address, in place of the document's.")] = None,
    token_env: Annotated[str | None, Query(description="The server's variable with the API's token.")] = None,
    secret_env: Annotated[str | None, Query(description="The server's variable with a signing secret.")] = None,
) -> Wishes:
    return Wishes(operation, endpoint, token_env, secret_env)


@router.post("/cache/import", openapi_extra=_BODY)
def import_services(
    document: Annotated[Any, Depends(_document)],
    wishes: Annotated[Wishes, Depends(_wishes)],
    runtime: RuntimeDep,
    service: Annotated[
        Name | None, Query(description="The service to make of an API, or the only one to take from an SGD file.")
    ] = None,
    preview: Annotated[bool, Query(description="Returns an API's `draft`, and stores nothing.")] = False,
    force: Force = False,
) -> ImportView:
    """Adds or replaces, as one version, an SGD `schema.json`'s services, or one made of OpenAPI 3 or of tools."""
    if not is_definitions(document):
        if preview or wishes != Wishes():
            raise InvalidError("it is neither OpenAPI nor a list of tools, so it takes only service and force", "body")
        return ImportView(**dict(CacheView.of(runtime.editor.put_services(_chosen(document, service), force=force))))
    if service is None:
        raise InvalidError("name the service that this will make, as in /cache/import?service=Billing", "service")
    catalog = runtime.catalog.current()
    imported, known = import_definitions(service, document, wishes), catalog.services
    schemas = [
        over(it, known[it.service_name].record.schema, not wishes.connects) if it.service_name in known else it
        for it in imported.services
    ]
    report: dict[str, Any] = {"unmapped": imported.unmapped, "notes": notes(schemas)}
    if preview:
        return ImportView(version=catalog.version, services=[], draft=schemas[0], more_drafts=schemas[1:], **report)
    revision = known[service].record.revision if service in known and len(schemas) == 1 else None
    return ImportView(**dict(CacheView.of(runtime.editor.put_services(schemas, revision, force))), **report)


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
        causes = [cause | {"loc": ("body", *cause["loc"])} for cause in error.errors()]
        raise RequestValidationError(causes, body=document) from None
    chosen = [found for found in services if name in (None, found.service_name)]
    if name and not chosen:
        raise InvalidError(f"the file has no service {name!r}", "service")
    return chosen
