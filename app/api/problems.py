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

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
_MAX_CAUSES = 20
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
        causes = [_cause(found["loc"], found["msg"]) for found in error.errors()[:_MAX_CAUSES]]
        return problem(422, "; ".join(f"{cause.field}: {cause.cause}" for cause in causes), causes)

    @app.exception_handler(HTTPException)
    async def other(request: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail, headers=error.headers)


def _cause(location: Sequence[int | str], message: str) -> Cause:
    field = ".".join(str(part)[:128] for part in location[1:] or location)
    return Cause(field=field, cause=message.removeprefix("Value error, ")[:500])
