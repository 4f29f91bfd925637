"""Calls an operator's HTTP endpoint, and says `failed` of a transaction only when it certainly did not run."""

import hashlib
import hmac
import json
import logging
import threading
import time
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from urllib.parse import quote

import anyio
import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal

from app.backends.foreign import variable
from app.backends.replies import search_result, transaction_result
from app.dialog.calls import ApiCall, ApiResult
from app.language.values import LiveService
from cache_store.backend_spec import PLACEHOLDER, HttpBackend
from cache_store.errors import InvalidError
from cache_store.schema import Intent, SlotType

log = logging.getLogger(__name__)

MAX_REPLY_BYTES = 1 << 20
MIN_SECRET_CHARS = 16

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_DEFAULT_PORTS = {"http": 80, "https": 443}


def signature(secret: str, timestamp: str, method: str, target: str, idempotency_key: str, body: bytes) -> str:
    signed = "\n".join([timestamp, method, target, idempotency_key, ""]).encode() + body
    return "v1=" + hmac.new(secret.encode(), signed, hashlib.sha256).hexdigest()


class HttpEndpoints:
    """Requests run on an event loop, where a deadline can cut short a reply that trickles in.

    They use a bare transport, which follows no redirect, keeps no cookie and takes no proxy from the environment.
    """

    def __init__(self, allowed_hosts: Collection[str], environment: Mapping[str, str]) -> None:
        self._allowed = {host.lower() for host in allowed_hosts}
        self._environment = environment
        self._starting = threading.Lock()
        self._resources = ExitStack()
        self._running: tuple[BlockingPortal, httpx.AsyncHTTPTransport] | None = None

    def check(self, intent: Intent, spec: HttpBackend) -> None:
        try:
            url = httpx.URL(spec.url)
        except httpx.InvalidURL as error:
            raise InvalidError(str(error), "url") from None
        host, usual = f"[{url.host}]" if ":" in url.host else url.host, _DEFAULT_PORTS[url.scheme]
        entry = f"{host}:{url.port or usual}"
        if entry not in self._allowed and (url.port or host not in self._allowed):
            raise InvalidError(f"{entry} is not in the server's SLOTWISE_BACKEND_HOSTS", "url")
        for name in PLACEHOLDER.findall(spec.url):
            if name not in intent.required_slots:
                raise InvalidError(f"{{{name}}} is not one of the intent's required slots", "url")
        if intent.is_transactional and spec.method == "GET":
            raise InvalidError("a transaction cannot use GET, which proxies may repeat or cache", "method")
        if len(variable(self._environment, spec.secret_env, "secret_env")) < MIN_SECRET_CHARS:
            raise InvalidError(f"{spec.secret_env} must have at least {MIN_SECRET_CHARS} characters", "secret_env")
        if spec.token_env:
            token = variable(self._environment, spec.token_env, "token_env")
            if not (token.isascii() and token.isprintable()):
                raise InvalidError(f"{spec.token_env} has characters that a header cannot hold", "token_env")

    def call(
        self, service: LiveService, intent: Intent, spec: HttpBackend, call: ApiCall, key: str | None
    ) -> ApiResult:
        unsure = ApiResult(status="unknown" if intent.is_transactional else "failed")
        about = {"service": call.service, "intent": call.intent}
        try:
            # The schema may have been stored under other settings, or by another replica.
            self.check(intent, spec)
            request = self._request(service, spec, call, key)
        except InvalidError as error:
            log.error("back end not called", extra=about | {"cause": str(error)})
            return ApiResult(status="failed")
        try:
            portal, transport = self._start()
            status, body = portal.call(_exchange, transport, request, spec.timeout_s)
            if intent.is_transactional:
                result = transaction_result(service, spec, call, status, body)
            else:
                result = search_result(service, spec, call, status, body)
        except Exception as error:
            # Whatever went wrong, the turn must go on to record that the outcome is open.
            cause = str(error) if isinstance(error, InvalidError) else type(error).__name__
            log.warning("back end gave no usable answer", extra=about | {"cause": cause})
            return ApiResult(status="failed") if isinstance(error, _NEVER_SENT) else unsure
        if result.status in ("failed", "unknown"):
            log.warning("back end did not accept the call", extra=about | {"cause": f"HTTP {status}"})
        return result

    def close(self) -> None:
        self._resources.close()

    def _start(self) -> tuple[BlockingPortal, httpx.AsyncHTTPTransport]:
        with self._starting:
            if self._running is None:
                portal = self._resources.enter_context(start_blocking_portal())
                # A connection that the peer is just closing would make a transaction's outcome unknown.
                transport = httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=64, keepalive_expiry=1))
                self._resources.callback(portal.call, transport.aclose)
                self._running = portal, transport
            return self._running

    def _request(self, service: LiveService, spec: HttpBackend, call: ApiCall, key: str | None) -> httpx.Request:
        in_path = PLACEHOLDER.findall(spec.url)
        if any(not call.parameters.get(name, "").strip(".") for name in in_path):
            raise InvalidError("a value for the path is empty, or only dots", "url")
        url = httpx.URL(PLACEHOLDER.sub(lambda found: quote(call.parameters[found[1]], safe=""), spec.url))
        values = {name: _typed(service, name, text) for name, text in call.parameters.items() if name not in in_path}
        headers = {"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "slotwise"}
        body = b""
        if spec.method in ("GET", "DELETE"):
            url = url.copy_merge_params(values) if values else url
        else:
            body, headers["Content-Type"] = json.dumps(values, sort_keys=True).encode(), "application/json"
        if key:
            headers["Idempotency-Key"] = key
        if spec.token_env:
            token = variable(self._environment, spec.token_env, "token_env")
            is_bare = spec.token_header.lower() == "authorization" and " " not in token
            headers[spec.token_header] = f"Bearer {token}" if is_bare else token
        secret, now = variable(self._environment, spec.secret_env, "secret_env"), str(int(time.time()))
        headers["Slotwise-Timestamp"] = now
        headers["Slotwise-Signature"] = signature(secret, now, spec.method, url.raw_path.decode(), key or "", body)
        # Running out of time before there is a connection is a certain failure, so it gets an earlier deadline.
        timeouts = httpx.Timeout(None, connect=spec.timeout_s / 2, pool=spec.timeout_s / 4).as_dict()
        return httpx.Request(spec.method, url, headers=headers, content=body, extensions={"timeout": timeouts})


async def _exchange(transport: httpx.AsyncHTTPTransport, request: httpx.Request, timeout_s: float) -> tuple[int, bytes]:
    with anyio.fail_after(timeout_s):
        response = await transport.handle_async_request(request)
        try:
            body = bytearray()
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise InvalidError(f"the reply is longer than {MAX_REPLY_BYTES:,} bytes")
            return response.status_code, bytes(body)
        finally:
            await response.aclose()


def _typed(service: LiveService, name: str, text: str) -> str | int | float | bool:
    """Numbers and booleans travel as JSON's own, as a tool's definition would have them."""
    slot = service.schema.slot[name]
    if slot.is_boolean:
        return text.lower() == "true"
    kind = slot.type if slot.trusted else service.types[name]
    if kind in (SlotType.NUMBER, SlotType.AMOUNT):
        try:
            number = json.loads(text, parse_constant=str)
        except ValueError:
            return text
        return number if isinstance(number, int | float) else text
    return text
