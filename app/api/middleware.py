"""What every request passes through: the checks on browsers, its id, and its line in the log."""

import logging
import re
import secrets
import time
from collections.abc import Mapping

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.problems import problem
from app.service.logs import request_id
from app.service.settings import Settings, is_loopback

log = logging.getLogger(__name__)

_REQUEST_ID = re.compile(rb"[\w.:-]{1,64}")
_HOST = re.compile(r"\[?(.*?)\]?(?::[0-9]+)?")
_PROBES = ("/health/live", "/health/ready", "/metrics")
_CLIENT_LEFT = 499


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = time.perf_counter(), 0
        headers: dict[bytes, bytes] = dict(scope["headers"])
        given = headers.get(b"x-request-id", b"")
        identity = given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8).encode()
        request_id.set(identity.decode())

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                marks = [(b"x-request-id", identity), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message.get("headers", ()), *marks]
            await send(message)

        refusal = self._refusal(headers)
        try:
            await (problem(403, refusal) if refusal else self._app)(scope, receive, send_marked)
        except ClientDisconnect:
            status = _CLIENT_LEFT
        except Exception:
            log.exception("request failed")
            if not status:
                await problem(500, f"an internal error; see request {identity.decode()} in the log")(
                    scope, receive, send_marked
                )
        _record(scope, status, time.perf_counter() - started)

    def _refusal(self, headers: Mapping[bytes, bytes]) -> str | None:
        """With no API key, all that keeps a web page out is that it is served from somewhere else."""
        host = headers.get(b"host", b"localhost").decode("latin-1").lower()
        if self._settings.api_key is None and not ((name := _HOST.fullmatch(host)) and is_loopback(name[1])):
            return "Host: with no SLOTWISE_API_KEY, the server answers only to localhost and loopback addresses"
        origin = headers.get(b"origin", b"").decode("latin-1")
        if not origin or origin.partition("://")[2] == host or headers.get(b"sec-fetch-site") == b"same-origin":
            return None
        if {origin, "*"}.isdisjoint(self._settings.allowed_origins):
            return "Origin: not in SLOTWISE_ALLOWED_ORIGINS"
        return None


def _record(scope: Scope, status: int, elapsed_s: float) -> None:
    # The route's template, since a path or a query may hold a session id or a user's words.
    route = getattr(scope.get("route"), "path", "other")
    scope["app"].state.server.runtime.metrics.requests.labels(route, status).inc()
    level = logging.DEBUG if route in _PROBES and status == 200 else logging.INFO
    facts = {"method": scope["method"], "route": route, "status": status, "ms": round(elapsed_s * 1000, 2)}
    log.log(level, "request", extra=facts)
