"""Errors as RFC 9457 problem documents."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from cache_store import errors
from cache_store.mistakes import mistakes

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
_STATUS = {
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.StaleError: 412,
    errors.TooLargeError: 413,
    errors.BusyError: 429,
    errors.UnavailableError: 503,
}


class Cause(BaseModel):
    field: str
    cause: str


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[Cause] = Field(default=[], exclude_if=lambda causes: not causes)


def problem(
    status: int, detail: str, causes: Sequence[Cause] = (), headers: Mapping[str, str] | None = None
) -> Response:
    document = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=list(causes))
    retry = {"Retry-After": "1"} if status in (429, 503) else {}
    return Response(document.model_dump_json(), status, {**retry, **(headers or {})}, MEDIA_TYPE)


def documented() -> dict[int | str, dict[str, Any]]:
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        "4XX": {"description": "Refused. Nothing was changed.", "content": content},
        503: {
            "description": "A store is down. Retry after `Retry-After` seconds.",
            "content": content,
            "model": Problem,
        },
    }


def install_problems(app: FastAPI) -> None:
    @app.exception_handler(errors.SlotwiseError)
    async def refused(request: Request, error: errors.SlotwiseError) -> Response:
        if isinstance(error, errors.UnavailableError):
            log.error("a store is unavailable", exc_info=error)
        named = isinstance(error, errors.InvalidError) and error.field and [Cause(field=error.field, cause=error.cause)]
        status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 422)
        return problem(status, str(error), named or ())

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return problem(415, "Content-Type: must be application/json")
        named = [f"{part} {name!r}" for part in ("slot", "intent") if (name := request.path_params.get(part))]
        found = mistakes(
            [it | {"loc": it["loc"][1:] or it["loc"]} for it in error.errors()], error.body, "".join(named)
        )
        return problem(422, "; ".join(map(str, found)), [Cause(field=it.field, cause=it.cause) for it in found])

    @app.exception_handler(HTTPException)
    async def other(request: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, headers=error.headers)
