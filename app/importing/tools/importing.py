"""Reads each OpenAI or MCP tool as an operation."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from app.importing.tools.building import Imported, build
from app.importing.tools.inputs import Inputs, with_basket
from app.importing.tools.json_schema import Allowance, Schema, Schemas, kind_of
from app.importing.tools.operation import BAD_DEFINITION, Field, Operation
from app.importing.tools.outputs import read_outputs
from app.importing.tools.properties import read_property
from app.language.parameters import plain
from cache_store.backend_spec import HttpBackend, McpBackend
from cache_store.errors import InvalidError

MAX_OPERATIONS = 10_000
TEXT_SLOT = "result"

Connect = Callable[[str], HttpBackend | McpBackend]


def is_tool_list(document: object) -> bool:
    tools = _tools(document)
    return bool(tools) and not any(isinstance(tool, dict) and "service_name" in tool for tool in tools)


def import_tools(name: str, document: object, connect: Connect | None = None, picked: Collection[str] = ()) -> Imported:
    """`connect` gives the back end of a tool by its name."""
    entries = [entry.get("function", entry) if isinstance(entry, dict) else None for entry in _tools(document)]
    tools = [tool if isinstance(tool, dict) else {} for tool in entries]
    names = [str(tool.get("name") or tool.get("type") or f"#{number}") for number, tool in enumerate(tools, 1)]
    allowance, operations = Allowance(), []
    for at in chosen([{it} for it in names], picked):
        operations.append(operation := Operation(names[at].replace("/", "_")))
        backend = connect(names[at]) if connect else None
        try:
            _read(tools[at], operation, backend, allowance)
        except BAD_DEFINITION as error:
            operation.leave_out(error)
    return build(name, "", operations, any(isinstance(it.backend, McpBackend) for it in operations))


def chosen(names: list[set[str]], picked: Collection[str]) -> list[int]:
    """The positions of the operations that go by one of the `picked` names, or of all."""
    if len(names) > MAX_OPERATIONS:
        raise InvalidError(f"there are more than {MAX_OPERATIONS:,} operations")
    if strays := set(picked).difference(*names):
        known = ", ".join(sorted(set[str]().union(*names))[:30])
        raise InvalidError(f"there is no {min(strays)!r}. Among the names are: {known}", "operation")
    return [at for at, own in enumerate(names) if not picked or not own.isdisjoint(picked)]


def _read(tool: Schema, operation: Operation, backend: HttpBackend | McpBackend | None, allowance: Allowance) -> None:
    if "name" not in tool or tool.get("type", "function") != "function":
        raise InvalidError("it is not a function with a name")
    hints, is_mcp = tool.get("annotations"), isinstance(backend, McpBackend)
    operation.description = plain(tool.get("description") or tool.get("title"))
    operation.is_transactional = not (isinstance(hints, dict) and hints.get("readOnlyHint") is True)

    root = tool.get("parameters") or tool.get("inputSchema") or tool.get("input_schema") or {}
    schemas = Schemas(root, allowance)
    schema = {"type": "object"} | schemas.flat(root)
    if kind_of(schema) != "object":
        raise InvalidError("its parameters are not an object")
    operation.inputs = Inputs(schemas, operation, nullable_is_optional=True).member(schema, (), is_required=True)
    operation.inputs = with_basket(operation)
    if is_mcp:
        # An MCP server checks that each required name is there, even if its value may be null.
        present = {(key,) for key in schema.get("required") or ()}
        operation.inputs = [replace(it, nullable=it.path in present and not it.is_required) for it in operation.inputs]

    output = tool.get("outputSchema")
    rows_at = read_outputs(Schemas(output, allowance), output, operation) if output else None
    if is_mcp and not operation.outputs and not operation.is_transactional:
        operation.outputs = [Field((TEXT_SLOT,), read_property(TEXT_SLOT, {}), "")]
    if backend:
        operation.backend = backend.model_copy(update={"rows_at": rows_at})
    elif rows_at:
        operation.note("the results are read from here; set the back end's rows_at to it", rows_at)


def _tools(document: Any) -> list[Any]:
    if isinstance(document, dict):
        wrapper = document["result"] if isinstance(document.get("result"), dict) else document
        document = wrapper.get("tools") or wrapper.get("functions")
    return document if isinstance(document, list) else []
