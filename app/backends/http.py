"""Calls an operator's HTTP endpoint."""

import hashlib
import hmac
import json
import logging
import time
from collections.abc import Mapping
from urllib.parse import quote

import anyio
import httpx

from app.backends.arguments import arguments
from app.backends.foreign import variable
from app.backends.replies import Reader
from app.backends.web import NotSentError, Web, check_length, credentials
from app.dialog.calls import ApiResult, Row
from cache_store.backend_spec import PLACEHOLDER, HttpBackend
from cache_store.errors import InvalidError
from cache_store.schema import Intent

log = logging.getLogger(__name__)

MIN_SECRET_CHARS = 16


def signature(secret: str, timestamp: str, method: str, target: str, idempotency_key: str, body: bytes) -> str:
    signed = "\n".join([timestamp, method, target, idempotency_key, ""]).encode() + body
    return "v1=" + hmac.new(secret.encode(), signed, hashlib.sha256).hexdigest()


def check_endpoint(web: Web, intent: Intent, spec: HttpBackend) -> None:
    web.check(spec)
    for name in PLACEHOLDER.findall(spec.url):
        if name not in intent.required_slots or name in intent.item_slots:
            raise InvalidError(f"{{{name}}} is not one of the intent's required slots", "url")
    if intent.is_transactional and spec.method == "GET":
        raise InvalidError("a transaction cannot use GET, which proxies may repeat or cache", "method")
    if spec.secret_env and len(variable(web.environment, spec.secret_env, "secret_env")) < MIN_SECRET_CHARS:
        raise InvalidError(f"{spec.secret_env} must have at least {MIN_SECRET_CHARS} characters", "secret_env")


def call_endpoint(web: Web, reader: Reader, spec: HttpBackend, key: str | None) -> ApiResult | list[Row]:
    try:
        # The schema may have been stored under other settings, or by another replica.
        check_endpoint(web, reader.intent, spec)
        request = _request(reader, spec, key, web.environment)
    except (InvalidError, httpx.InvalidURL) as error:
        raise NotSentError(str(error)) from error
    portal, transport = web.start()
    status, body = portal.call(_exchange, transport, request, spec.timeout_s)
    result = reader.http(status, body)
    if isinstance(result, ApiResult) and result.status != "ok":
        about = {"service": reader.call.service, "intent": reader.call.intent, "cause": f"HTTP {status}"}
        log.warning("back end did not accept the call", extra=about)
    return result


def _request(reader: Reader, spec: HttpBackend, key: str | None, environment: Mapping[str, str]) -> httpx.Request:
    in_path = {name: ",".join(values) for name, values in reader.call.lists.items()} | reader.call.parameters
    if any(not in_path.get(name, "").strip(".") for name in PLACEHOLDER.findall(spec.url)):
        raise InvalidError("a value for the path is empty, or only dots", "url")
    url = httpx.URL(PLACEHOLDER.sub(lambda found: quote(in_path[found[1]], safe=""), spec.url))
    has_body = spec.method not in ("GET", "DELETE")
    sent = arguments(reader.service, reader.intent, spec, reader.call, "body" if has_body else "query")
    if not all(value.isascii() and value.isprintable() for value in sent.headers.values()):
        raise InvalidError("a value has characters that a header cannot hold", "sends")
    headers = httpx.Headers(sent.headers)
    headers.update({"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "slotwise"})
    if spec.token_query and spec.token_env:
        sent.query.append((spec.token_query, variable(environment, spec.token_env, "token_env")))
    else:
        headers.update(credentials(spec, environment))
    url = url.copy_merge_params(tuple(sent.query)) if sent.query else url
    body = b""
    if has_body or sent.body is not None:
        body = json.dumps({} if sent.body is None else sent.body, sort_keys=True).encode()
        headers["Content-Type"] = spec.content_type
    if key:
        headers["Idempotency-Key"] = key
    if spec.secret_env:
        secret, now = variable(environment, spec.secret_env, "secret_env"), str(int(time.time()))
        headers["Slotwise-Timestamp"] = now
        headers["Slotwise-Signature"] = signature(secret, now, spec.method, url.raw_path.decode(), key or "", body)
    return httpx.Request(spec.method, url, headers=headers, content=body)


async def _exchange(transport: httpx.AsyncHTTPTransport, request: httpx.Request, timeout_s: float) -> tuple[int, bytes]:
    has_begun = False

    async def trace(event: str, _: object) -> None:
        nonlocal has_begun
        has_begun |= event.endswith("send_request_headers.started")

    request.extensions["trace"] = trace
    try:
        with anyio.fail_after(timeout_s):
            response = await transport.handle_async_request(request)
            try:
                body = bytearray()
                async for chunk in response.aiter_raw():
                    body += chunk
                    check_length(len(body))
                return response.status_code, bytes(body)
            finally:
                await response.aclose()
    except (httpx.TransportError, OSError) as error:
        if has_begun:
            raise
        raise NotSentError(f"no connection ({type(error).__name__})") from error
