"""Reads each operation of an OpenAPI 3 document."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from app.importing.openapi.connection import Connection
from app.importing.openapi.parameters import declared_parameters, json_content, read_body, read_parameters
from app.importing.tools.building import FULL, MAX_SERVICES, Imported, build
from app.importing.tools.importing import chosen
from app.importing.tools.inputs import Inputs, with_basket
from app.importing.tools.json_schema import Schema, Schemas, shape_of
from app.importing.tools.operation import BAD_DEFINITION, Operation
from app.importing.tools.outputs import read_outputs
from app.language.operations import job_description, job_examples, job_name, thing_at
from app.language.parameters import is_credential, is_id, plain, qualified
from cache_store.backend_spec import HttpBackend
from cache_store.entries import spaced
from cache_store.errors import InvalidError
from cache_store.schema import MAX_INTENTS

_CALLED = ("GET", "POST", "PUT", "PATCH", "DELETE")
_METHODS = (*_CALLED, "HEAD", "OPTIONS", "TRACE")


@dataclass(frozen=True, slots=True)
class _Route:
    name: str
    method: str
    path: str
    definition: Schema
    fault: Exception | str | None = None


def is_openapi(document: object) -> bool:
    return isinstance(document, dict) and not document.keys().isdisjoint(("openapi", "swagger"))


def title_of(document: Schema) -> str:
    return plain(info.get("title")) if isinstance(info := document.get("info"), dict) else ""


def import_openapi(
    name: str,
    document: Schema,
    picked: Collection[str] = (),
    endpoint: str | None = None,
    token_env: str | None = None,
    secret_env: str | None = None,
) -> Imported:
    """`picked` are operations' ids and tags. `endpoint` takes the place of the document's server."""
    if not str(document.get("openapi")).startswith("3."):
        raise InvalidError("only OpenAPI 3 can be imported; convert a Swagger 2 document first")
    if not isinstance(document.get("paths"), dict):
        raise InvalidError("the document has no paths")
    usual_env = (
        f"SLOTWISE_SECRET_{'_'.join(spaced(name).upper().encode('ascii', 'ignore').decode().split())[:58]}_TOKEN"
    )
    schemas = Schemas(document)
    connection = Connection(schemas, endpoint, token_env or usual_env, token_env is not None, secret_env)
    routes = list(_routes(schemas))
    operations, room = [], MAX_SERVICES * MAX_INTENTS
    for at in chosen([_names(route) for route in routes], picked):
        operations.append(operation := Operation(routes[at].name))
        try:
            if fault := routes[at].fault or (None if room else FULL):
                raise InvalidError(str(fault))
            _read(routes[at], operation, connection)
            room -= 1
        except BAD_DEFINITION as error:
            if isinstance(error, InvalidError) and error.field == "endpoint":
                raise
            operation.leave_out(error)
    _expect_new_ids(operations)
    return build(name, title_of(document), operations, drafts_trust=True)


def _expect_new_ids(operations: list[Operation]) -> None:
    """A POST whose reply is not defined most likely gives the new record, whose id the user will need."""
    called = [(it.backend, it) for it in operations if isinstance(it.backend, HttpBackend)]
    records = {at.url.rpartition("/{")[0]: it for at, it in called if at.method == "GET" and at.url.endswith("}")}
    for backend, operation in called:
        if backend.method == "POST" and not operation.outputs and (record := records.get(backend.url)):
            own = [it for it in record.outputs if not it.path[1:] and is_id(it.path[0])]
            operation.outputs = [it for it in own if qualified(it.path[0], it.owner) == qualified("id", it.owner)]


def _routes(schemas: Schemas) -> Iterator[_Route]:
    names: set[str] = set()
    for path, written in schemas.root["paths"].items():
        if path.startswith("x-"):
            continue
        try:
            item = schemas.flat(written)
        except BAD_DEFINITION as error:
            yield _Route(path, "", path, {}, error)
            continue
        for method, own in ((key.upper(), own) for key, own in item.items() if key.upper() in _METHODS):
            whole = put.get("requestBody") if isinstance(put := item.get("put"), dict) else None
            definition = {"servers": item.get("servers"), "shared": item.get("parameters"), "whole": whole}
            definition |= own if isinstance(own, dict) else {}
            name = str(definition.get("operationId") or job_name(method, path)).replace("/", "_").strip()[:120]
            name = f"{name}_{len(names)}" if name in names else name
            names.add(name)
            yield _Route(name, method, path, definition, None if method in _CALLED else f"{method} is never called")
    for name in webhooks if isinstance(webhooks := schemas.root.get("webhooks"), dict) else ():
        yield _Route(name, "", "", {}, "it is a webhook, which the API calls")


def _names(route: _Route) -> set[str]:
    tags: Any = route.definition.get("tags")
    names = (route.name, route.definition.get("operationId"), *(tags if isinstance(tags, list) else ()))
    return {name for name in names if isinstance(name, str)}


def _read(route: _Route, operation: Operation, connection: Connection) -> None:
    definition, schemas, thing = route.definition, connection.schemas, thing_at(route.path)
    if not route.path.startswith("/"):
        raise InvalidError("its path does not start with a slash")
    summary = plain(definition.get("summary")) or plain(definition.get("description")).partition(". ")[0]
    operation.description = job_description(summary, definition.get("operationId") or "", route.method, route.path)
    operation.is_transactional = route.method != "GET"

    inputs, fields = Inputs(schemas, operation, thing), dict[str, str | None]()
    parameters = [*(definition["shared"] or ()), *(definition.get("parameters") or ())]
    declared = declared_parameters(schemas, route.path, parameters)
    credential = next((key for key in declared if key[0] in ("query", "header") and is_credential(key[1])), None)
    declared = {key: it for key, it in declared.items() if key != credential}
    operation.inputs = list(read_parameters(inputs, route.path, declared))
    if definition.get("requestBody"):
        body, fields["content_type"] = read_body(inputs, definition["requestBody"], route.method, definition["whole"])
        operation.inputs += body
    operation.inputs = with_basket(operation)

    if (result := _result(schemas, definition, operation)) is not None:
        fields["rows_at"] = read_outputs(schemas, result, operation, thing, is_one=route.path.endswith("}"))
    results = (it.held.slot.name for it in operation.outputs)
    operation.examples = job_examples(route.method, route.path[:400], results)
    if not operation.is_transactional and not operation.outputs:
        operation.note("the fields of its reply are not defined; add result slots named after them")
    if definition.get("callbacks"):
        operation.note("its callbacks are not received")
    operation.backend = connection.backend(route.method, route.path, definition, operation, credential, **fields)


def _result(schemas: Schemas, definition: Schema, operation: Operation) -> object:
    responses = definition.get("responses") or {}
    codes = sorted(code for code in responses if code.startswith("2")) or [*responses.keys() & {"default"}]
    for code in codes:
        try:
            response = schemas.flat(responses[code])
        except BAD_DEFINITION as error:
            operation.note(f"its results were left out: {error}")
            return None
        media_type, content = json_content(response)
        if response.get("content") and not media_type and not operation.is_transactional:
            raise InvalidError("its reply is not JSON")
        if content.get("schema") or content.get("example"):
            return content.get("schema") or shape_of(content["example"])
    return None
