"""What `slotwise add` makes of a file, before anything is sent."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

from app.cli.terminal import say
from app.importing.schema_file import read_services
from app.importing.tables import AnswerSheet, TableOptions, open_for
from app.importing.tables.drafting import draft_from, service_name
from app.importing.tools import import_tools, is_tool_list
from app.replay.conversation_file import read_document
from cache_store.backend_spec import HttpBackend
from cache_store.errors import InvalidError
from cache_store.schema import Service

_DOCUMENTS = (".json", ".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class Choices:
    name: str | None
    booking: bool | None
    endpoint: str | None
    secret_env: str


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


def _from_document(file: Path, choices: Choices) -> Source:
    document = read_document(file)
    if not is_tool_list(document):
        _refuse_drafting_flags(file, choices)
        services = read_services(document, file)
        chosen = [service for service in services if choices.name in (None, service.service_name)]
        if not chosen:
            raise InvalidError(f"{file} has no service {choices.name or ''}".rstrip())
        return Source(chosen)
    if file.suffix.lower() != ".json":
        raise InvalidError(f"{file} has no service_name. Tool definitions must be in a .json file")
    draft = file.with_suffix(".yaml")
    if draft.exists():
        return _edited(draft, choices)
    # Unlike a schema's values, a tool's must keep their JSON types.
    imported = import_tools(choices.name or service_name(file.stem), json.loads(file.read_bytes()))
    for item in imported.unmapped:
        say(f"Not mapped: {'.'.join(filter(None, (item.tool, item.parameter)))}: {item.reason}", err=True)
    return Source([_connected(imported.service, choices)], draft)


def _edited(draft: Path, choices: Choices) -> Source:
    """The flags that drafted it may be repeated, but one that disagrees with it must not pass unnoticed."""
    services = read_services(read_document(draft), draft)
    intents = [intent for service in services for intent in service.intents]
    urls = [intent.backend.url for intent in intents if isinstance(intent.backend, HttpBackend)]
    agreed = {
        "--name": choices.name in (None, *(service.service_name for service in services)),
        "--booking": choices.booking in (None, any(intent.is_transactional for intent in intents)),
        "--endpoint": not choices.endpoint or any(url.startswith(choices.endpoint) for url in urls),
    }
    for flag, agrees in agreed.items():
        if not agrees:
            raise InvalidError(f"{draft} exists and disagrees with {flag}. Edit it, or delete it to draft again")
    say(f"Using {draft}.")
    return Source(services)


def _refuse_drafting_flags(file: Path, choices: Choices) -> None:
    if choices.booking is not None or choices.endpoint:
        raise InvalidError(f"{file} is already a schema, so there is nothing for --booking or --endpoint to draft")


def _connected(service: Service, choices: Choices) -> Service:
    if not choices.endpoint:
        return service
    intents = []
    for intent in service.intents:
        url = f"{choices.endpoint.rstrip('/')}/{quote(intent.name, safe='')}"
        intents.append(intent.model_copy(update={"backend": HttpBackend(url=url, secret_env=choices.secret_env)}))
    return service.model_copy(update={"intents": tuple(intents)})
