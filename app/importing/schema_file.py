"""A service as a file that an operator edits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from cache_store.errors import InvalidError
from cache_store.mistakes import listed
from cache_store.schema import Service

_SERVICES = TypeAdapter(list[Service])
_PREFACE = """\
# A draft. Edit it, then run the same `slotwise add` again; it is never overwritten.
# Descriptions decide which requests reach an intent and which words fill a slot, so write them as users would talk.
"""


def read_services(document: object, path: Path) -> list[Service]:
    """`document` is one service, or a list of them as in SGD's `schema.json`."""
    try:
        return _SERVICES.validate_python(document) if isinstance(document, list) else [Service.model_validate(document)]
    except ValidationError as error:
        raise InvalidError(f"{path} is not a valid schema:\n{listed(error.errors(), document)}") from None


def write_draft(services: Sequence[Service], path: Path) -> None:
    documents = [_as_written(service) for service in services]
    text = yaml.safe_dump(documents if documents[1:] else documents[0], sort_keys=False, allow_unicode=True, width=120)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(_PREFACE + text)
    except OSError as error:
        raise InvalidError(f"{path} cannot be written: {error.strerror}") from None


def _as_written(service: Service) -> dict[str, Any]:
    document = service.model_dump(mode="json", exclude_defaults=True)
    for written, intent in zip(document.get("intents", ()), service.intents, strict=True):
        if intent.backend:
            written["backend"] = {"kind": intent.backend.kind} | written["backend"]
    for part in document.keys() & {"slots", "intents"}:
        document[part] = [{"name": item["name"]} | item for item in document[part]]
    return {"service_name": service.service_name} | document
