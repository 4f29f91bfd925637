"""What `slotwise add` makes of a file, before anything is sent."""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from app.cli.terminal import say
from app.importing.definitions import Wishes, import_definitions, is_definitions
from app.importing.documents import read_document
from app.importing.openapi import is_openapi, title_of
from app.importing.schema_file import read_services
from app.importing.tables import AnswerSheet, TableOptions, open_for
from app.importing.tables.drafting import draft_from, service_name
from app.importing.tools import Imported, import_tools
from app.importing.tools.reviewing import notes
from cache_store.backend_spec import McpBackend, WebBackend
from cache_store.errors import InvalidError
from cache_store.schema import Service

_DOCUMENTS = (".json", ".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Choices:
    name: str | None
    booking: bool | None
    wishes: Wishes


@dataclass(frozen=True, slots=True)
class Source:
    services: list[Service]
    draft: Path | None = None
    """Where to write the service, if it was drafted just now."""
    rows: Path | None = None
    options: TableOptions | None = None
    """None for rows in JSON."""
    columns: Sequence[str] | None = None
    """The slots that a table of rows has columns for."""
    notes: Sequence[str] = ()


def read_source(file: Path, rows: Path | None, options: TableOptions, choices: Choices) -> Source:
    if file.suffix.lower() in _DOCUMENTS:
        source = _from_document(file, choices)
    elif rows:
        raise InvalidError(f"{file} is a table and holds its own rows; --rows goes with a JSON or YAML schema")
    else:
        source, rows = _from_table(file, options, choices), file
    if rows is None:
        return source
    if len(source.services) != 1:
        raise InvalidError(f"{file} holds {len(source.services)} services; choose the one for the rows with --name")
    if rows.suffix.lower() == ".json":
        return replace(source, rows=rows)
    # Reading the rows here first keeps a faulty table from changing anything.
    sheet = open_for(source.services[0], rows, options)
    if isinstance(sheet, AnswerSheet):
        sheet.answers()
        return replace(source, rows=rows, options=options)
    deque(sheet, maxlen=0)
    return replace(source, rows=rows, options=options, columns=sheet.matched_slots)


def _from_table(file: Path, options: TableOptions, choices: Choices) -> Source:
    draft = file.with_suffix(".yaml")
    if draft.exists():
        return _edited(draft, choices)
    name = choices.name or service_name(file.stem)
    drafted = draft_from(file, options, name, choices.booking)
    # The sheet stays the one place where its answers are edited.
    return Source([drafted.service.model_copy(update={"answers": ()})], draft, notes=drafted.notes)


def read_mcp_server(url: str, choices: Choices) -> Source:
    """The draft is written to the current folder."""
    from app.backends.mcp_session import list_tools

    if choices.wishes.endpoint or choices.wishes.secret_env:
        raise InvalidError("--mcp is the tools' address, and takes neither --endpoint nor --secret-env")
    server = McpBackend(url=url, tool="any", token_env=choices.wishes.token_env)
    title, tools = list_tools(server, os.environ)
    name = choices.name or service_name(title or "tools")
    draft = Path(f"{name}.yaml")
    if draft.exists():
        return _edited(draft, replace(choices, wishes=replace(choices.wishes, endpoint=url)))
    imported = import_tools(name, tools, lambda tool: server.model_copy(update={"tool": tool}), choices.wishes.picked)
    return _drafted(imported, draft)


def _from_document(file: Path, choices: Choices) -> Source:
    # Unlike a schema's values, those of an API's definition must keep their JSON types.
    document = read_document(file, typed=True)
    if not is_definitions(document):
        _refuse_drafting_flags(file, choices)
        services = read_services(read_document(file), file)
        chosen = [service for service in services if choices.name in (None, service.service_name)]
        if not chosen:
            raise InvalidError(f"{file} has no service {choices.name or ''}".rstrip())
        return Source(chosen)
    is_api = is_openapi(document)
    if not is_api and file.suffix.lower() != ".json":
        raise InvalidError(f"{file} has no service_name. Tool definitions must be in a .json file")
    draft = file.with_suffix(".service.yaml" if is_api else ".yaml")
    if draft.exists():
        return _edited(draft, choices)
    name = choices.name or service_name((is_api and title_of(document)) or file.stem)
    return _drafted(import_definitions(name, document, choices.wishes), draft)


def _drafted(imported: Imported, draft: Path) -> Source:
    for item in imported.unmapped:
        say(f"Not mapped: {'.'.join(filter(None, (item.tool, item.parameter)))}: {item.reason}", err=True)
    return Source(imported.services, draft, notes=notes(imported.services))


def _edited(draft: Path, choices: Choices) -> Source:
    """The flags that drafted it may be repeated, but one that disagrees with it must not pass unnoticed."""
    services = read_services(read_document(draft), draft)
    intents = [intent for service in services for intent in service.intents]
    wishes, backends = choices.wishes, [intent.backend for intent in intents if isinstance(intent.backend, WebBackend)]
    agreed = {
        "--name": choices.name in (None, *(service.service_name for service in services)),
        "--booking": choices.booking in (None, any(intent.is_transactional for intent in intents)),
        "--endpoint or --mcp": not wishes.endpoint or any(it.url.startswith(wishes.endpoint) for it in backends),
        "--token-env": wishes.token_env in (None, *(it.token_env for it in backends)),
    }
    for flag, agrees in agreed.items():
        if not agrees:
            raise InvalidError(f"{draft} exists and disagrees with {flag}. Edit it, or delete it to draft again")
    say(f"Using {draft}." + " Delete it to pick other operations." * bool(wishes.picked))
    return Source(services)


def _refuse_drafting_flags(file: Path, choices: Choices) -> None:
    if choices.booking is not None or replace(choices.wishes, secret_env=None) != Wishes():
        raise InvalidError(f"{file} is already a schema, so there is nothing for --booking or an API's flags to draft")
