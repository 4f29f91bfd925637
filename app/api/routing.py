"""Routers that check the caller before they read a body, and read no more of it than its limit."""

from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from typing import Annotated, Any, cast

import pydantic_core
from fastapi import APIRouter, Depends, Header, HTTPException, Path, Query, Request, Response, Security, params
from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer

from app.api.problems import documented
from app.api.server import Server
from app.service.runtime import Runtime
from app.storage.paging import Period
from cache_store.errors import InvalidError
from cache_store.schema import Name

MAX_TURN_BYTES = 256 * 1024
MAX_SCHEMA_BYTES = 32 * 1024 * 1024


def server_of(request: Request) -> Server:
    return cast(Server, request.app.state.server)


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def parse_json(body: bytes) -> Any:
    """Unlike the standard parser, it refuses NaN, lone surrogates and nesting beyond 200 levels."""
    try:
        return pydantic_core.from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise HTTPException(422, f"body: not valid JSON: {error}") from None


class _LimitedRequest(Request):
    def __init__(self, request: Request, max_bytes: int) -> None:
        super().__init__(request.scope, request.receive)
        self._max_bytes = max_bytes

    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            declared = self.headers.get("content-length", "")
            self._check(int(declared) if declared.isdecimal() else 0)
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                self._check(len(body))
            self._body = bytes(body)
        return self._body

    async def json(self) -> Any:
        return parse_json(await self.body())

    def _check(self, size: int) -> None:
        if size > self._max_bytes:
            raise HTTPException(413, f"body: larger than this route's limit of {self._max_bytes:,} bytes")


class _ClientRoute(APIRoute):
    secret = "API key"

    def admits(self, server: Server, token: str) -> bool:
        return server.is_client(token)

    def max_bytes(self, server: Server) -> int:
        return MAX_TURN_BYTES

    def check_query(self, request: Request) -> None:
        """Widgets add parameters of their own."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            server = server_of(request)
            if not self.admits(server, bearer_token(request)):
                detail = f"Authorization: send the {self.secret} as `Authorization: Bearer …`"
                raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
            self.check_query(request)
            return await handle(_LimitedRequest(request, self.max_bytes(server)))

        return guarded


class _AdminRoute(_ClientRoute):
    secret = "admin token"

    def admits(self, server: Server, token: str) -> bool:
        return server.is_admin(token)

    def max_bytes(self, server: Server) -> int:
        return MAX_SCHEMA_BYTES

    def check_query(self, request: Request) -> None:
        """A mistyped filter would otherwise list everything, and a mistyped option would be dropped."""
        known = [field.alias for field in get_flat_params(self.dependant) if isinstance(field.field_info, params.Query)]
        for name in request.query_params:
            if name not in known:
                takes = ", ".join(dict.fromkeys(known)) or "none"
                raise InvalidError(f"there is no such query parameter; this route takes {takes}", name[:128] or "?")


class _UploadRoute(_AdminRoute):
    def max_bytes(self, server: Server) -> int:
        return server.runtime.settings.max_upload_mb * 1024 * 1024


def client_router(tag: str = "conversation") -> APIRouter:
    return _router(_ClientRoute, "ApiKey", tag)


def admin_router(tag: str = "cache", uploads: bool = False) -> APIRouter:
    return _router(_UploadRoute if uploads else _AdminRoute, "AdminToken", tag)


def _router(route: type[APIRoute], scheme: str, tag: str) -> APIRouter:
    # The dependency only describes the scheme to OpenAPI: a dependency would run after the body had been read.
    described = Security(HTTPBearer(scheme_name=scheme, auto_error=False))
    return APIRouter(route_class=route, tags=[tag], dependencies=[described], responses=documented())


async def _runtime(request: Request) -> Runtime:
    return server_of(request).runtime


async def _revision(
    if_match: Annotated[str | None, Header(description="The service's ETag. If it is out of date, 412.")] = None,
) -> str | None:
    # A proxy that compresses a reply weakens its ETag.
    return None if if_match is None else if_match.strip().removeprefix("W/").strip('"')


async def _period(
    since: Annotated[datetime | None, Query(description="A date or a time, in UTC unless it has an offset.")] = None,
    until: Annotated[datetime | None, Query(description="Likewise. It is not included.")] = None,
) -> Period:
    return Period(*(at.replace(tzinfo=at.tzinfo or UTC).timestamp() if at else None for at in (since, until)))


def set_etag(response: Response, revision: str) -> None:
    response.headers["ETag"] = f'"{revision}"'


RuntimeDep = Annotated[Runtime, Depends(_runtime)]
During = Annotated[Period, Depends(_period)]
IfMatch = Annotated[str | None, Depends(_revision)]
Force = Annotated[bool, Query(description="Go ahead although rows or columns would be lost.")]
NameInPath = Annotated[Name, Path()]
Cursor = Annotated[int, Query(ge=0, lt=2**53, description="`next` from the page before.")]
Limit = Annotated[int, Query(ge=1, le=1000)]
