"""Sends what `slotwise add` read to a server, and tells the operator what came of it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

import httpx

from app.cli.client import RefusedError
from app.cli.sources import Source
from app.cli.terminal import say
from app.importing.tables.options import XLSX_TYPE
from cache_store.backend_spec import NotConnected
from cache_store.entries import spaced
from cache_store.errors import InvalidError
from cache_store.schema import MAX_EXAMPLES, Service

RIVAL_MARGIN = 0.05
MAX_QUERY_CHARS = 300


def load(
    client: httpx.Client, source: Source, save_draft: Callable[[], None], force: bool = False, recount: bool = False
) -> None:
    first = source.services[0].service_name
    path = f"/cache/services/{quote(first, safe='')}"
    live = {service["service_name"] for service in client.get("/cache").json()["services"]}
    exists = first in live
    if source.draft and (taken := live & {service.service_name for service in source.services}):
        raise InvalidError(f"the server already has a service {min(taken)!r}, which a draft would replace; pass --name")
    save_draft()
    before = client.get(path).json() if exists else None
    schemas = [service.model_dump(mode="json") for service in source.services]
    notes = list(_keep_what_was_taught(schemas[0], source.services[0], before)) if before else []
    is_forced = force or bool(before and _brings_own_rows(source, before))
    client.post("/cache/import", json=schemas, params={"force": is_forced})
    try:
        notes += _load_rows(client, f"{path}/rows", source, {"force": force, "recount": recount})
    except RefusedError:
        client.put(path, json=before, params={"force": True}) if before else client.delete(path)
        raise
    for service in source.services:
        say(f"{service.service_name} is live{': ' * bool(service.intents)}{', '.join(service.intent)}.")
        if idle := [intent.name for intent in service.intents if isinstance(intent.backend, NotConnected)]:
            notes.append(f"Not connected to a back end: {', '.join(idle)}.")
    for note in notes:
        say(note)
    for service in source.services:
        for warning in rivals(client, service):
            say(f"Warning: {warning}", err=True)


def _keep_what_was_taught(schema: dict[str, Any], service: Service, before: Mapping[str, Any]) -> Iterator[str]:
    """Answers and examples are also added in the console, and loading a new sheet must not undo that."""
    if not service.answers and "answers" not in service.model_fields_set:
        schema["answers"] = before["answers"]
    earlier = {intent["name"]: intent["examples"] for intent in before["intents"]}
    for intent in schema["intents"]:
        if taught := [text for text in earlier.get(intent["name"], ()) if text not in intent["examples"]]:
            intent["examples"] = [*intent["examples"], *taught][:MAX_EXAMPLES]
            yield f"{intent['name']} keeps its examples that are not in the file. Remove any in the console."


def _brings_own_rows(source: Source, before: Mapping[str, Any]) -> bool:
    """Whether the stored rows need not fit the new schema, since a table that does is about to replace them."""
    service, known = source.services[0], {slot["name"]: slot["trusted"] for slot in before["slots"]}
    searched = {name for intent in service.intents if not intent.is_transactional for name in intent.parameters}
    stays_private = all(name in service.slot for name, trusted in known.items() if trusted)
    return source.columns is not None and stays_private and searched <= {*known, *source.columns}


def _load_rows(client: httpx.Client, path: str, source: Source, flags: dict[str, bool]) -> Iterator[str]:
    if source.rows is None:
        return
    media_type = (
        "application/json" if source.options is None else XLSX_TYPE if source.rows.suffix == ".xlsx" else "text/csv"
    )
    params = (source.options.model_dump(exclude_none=True) if source.options else {}) | flags
    with source.rows.open("rb") as file:
        report = client.put(path, content=file, params=params, headers={"Content-Type": media_type}).json()
    yield f"Loaded {report['loaded']:,} {report['kind']}."
    for key, heading in (
        ("slots_without_column", "Slots with no column"),
        ("unused_columns", "Columns with no slot"),
        ("skipped_lines", "Skipped as totals or notes"),
        ("hidden_lines", "Hidden lines, which were loaded too"),
        ("bookings_without_row", "Bookings that no row matches now, which stay confirmed"),
    ):
        if report[key]:
            yield f"{heading}: {', '.join(report[key])}."


def rivals(client: httpx.Client, service: Service) -> Iterator[str]:
    """Asks the retriever for each intent in its own words, and reports another service that answers about as well."""
    for intent in service.intents if service.enabled else ():
        words = (intent.description.strip() or spaced(intent.name) or intent.name)[:MAX_QUERY_CHARS]
        best: dict[tuple[str, str], float] = {}
        for item in client.get("/cache/search", params={"q": words, "top_n": 100}).json()["items"]:
            best.setdefault((item["service"], item["intent"]), item["score"])
        own = best.pop((service.service_name, intent.name), 0.0)
        close = [
            ".".join(other)
            for other, score in best.items()
            if score > own - (0 if other[0] == service.service_name else RIVAL_MARGIN)
        ]
        if close and intent.enabled:
            yield (
                f"the retriever cannot tell {intent.name} from {', '.join(close[:3])}. "
                "Say in their descriptions what sets them apart, or disable one."
            )
