"""One way in for an API's definition, whether it is OpenAPI or a list of tools."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from pydantic import ValidationError

from app.importing.openapi import import_openapi, is_openapi
from app.importing.tools import Imported, import_tools, is_tool_list
from cache_store.backend_spec import HttpBackend
from cache_store.errors import InvalidError
from cache_store.mistakes import mistakes

USUAL_SECRET_ENV = "SLOTWISE_SECRET_SIGNING"


@dataclass(frozen=True, slots=True)
class Wishes:
    picked: Collection[str] = ()
    endpoint: str | None = None
    token_env: str | None = None
    secret_env: str | None = None

    @property
    def connects(self) -> bool:
        return bool(self.endpoint or self.token_env or self.secret_env)


def is_definitions(document: object) -> bool:
    return is_openapi(document) or is_tool_list(document)


def import_definitions(name: str, document: Any, wishes: Wishes) -> Imported:
    """An existing API is called as it is. An endpoint for tools is written for Slotwise, so its calls are signed."""
    secret_env = wishes.secret_env or (None if is_openapi(document) else USUAL_SECRET_ENV)
    try:
        # Checked once here, so that a fault of the operator's is not laid on each operation.
        base = HttpBackend(url=wishes.endpoint or "http://localhost", token_env=wishes.token_env, secret_env=secret_env)
    except ValidationError as error:
        first = mistakes(error.errors())[0]
        raise InvalidError(first.cause, "endpoint" if first.field == "url" else first.field) from None
    if is_openapi(document):
        return import_openapi(name, document, wishes.picked, wishes.endpoint, wishes.token_env, secret_env)

    def connect(tool: str) -> HttpBackend:
        return base.model_copy(update={"url": f"{base.url.rstrip('/')}/{quote(tool, safe='')}"})

    return import_tools(name, document, connect if wishes.endpoint else None, wishes.picked)
