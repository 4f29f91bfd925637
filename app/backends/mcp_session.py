"""A session with a streamable-HTTP MCP server, held to the limits of any other request."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import cache
from ssl import SSLContext
from typing import Any, cast

import anyio
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from app.backends.web import MAX_REPLY_BYTES, check_length, credentials
from cache_store.backend_spec import McpBackend
from cache_store.errors import InvalidError, SlotwiseError

LISTING_TIMEOUT_S = 30
MAX_LISTING_BYTES = 32 * MAX_REPLY_BYTES


class _Transport(httpx2.AsyncHTTPTransport):
    def __init__(self, url: str, max_bytes: int) -> None:
        super().__init__(verify=_tls())
        self._url, self._max_bytes, self._received = httpx2.URL(url), max_bytes, 0

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        if (request.url.scheme, request.url.netloc) != (self._url.scheme, self._url.netloc):
            raise InvalidError("the server redirects to another address")
        response = await super().handle_async_request(request)
        if request.method == "POST" and response.status_code in (401, 403):
            await response.aclose()
            raise RefusedTokenError(f"HTTP {response.status_code}; check the token")
        # Were a compressed reply unpacked, its length would have no limit.
        response.headers.pop("Content-Encoding", None)
        response.stream = _Counted(cast(httpx2.AsyncByteStream, response.stream), self)
        return response

    def count(self, size: int) -> None:
        self._received += size
        check_length(self._received, self._max_bytes)


class _Counted(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, transport: _Transport) -> None:
        self._stream, self._transport = stream, transport

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for chunk in self._stream:
            self._transport.count(len(chunk))
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


class RefusedTokenError(SlotwiseError):
    pass


@asynccontextmanager
async def session(url: str, headers: Mapping[str, str], max_bytes: int = MAX_REPLY_BYTES) -> AsyncIterator[Client]:
    """Each has its own connections, so nothing of one user's call reaches another's."""
    headers = {**headers, "Accept-Encoding": "identity", "User-Agent": "slotwise"}
    async with (
        httpx2.AsyncClient(
            transport=_Transport(url, max_bytes), headers=headers, timeout=None, trust_env=False
        ) as http,
        Client(streamable_http_client(url, http_client=http), validate_tool_results=False) as client,
    ):
        yield client


def list_tools(spec: McpBackend, environment: Mapping[str, str]) -> tuple[str, list[dict[str, Any]]]:
    """The server's name and its tools' definitions."""
    headers = credentials(spec, environment)

    async def listing() -> tuple[str, list[dict[str, Any]]]:
        with anyio.fail_after(LISTING_TIMEOUT_S):
            async with session(spec.url, headers, MAX_LISTING_BYTES) as client:
                pages = [await client.list_tools()]
                while cursor := pages[-1].next_cursor:
                    pages.append(await client.list_tools(cursor=cursor))
                tools = [tool.model_dump(by_alias=True, exclude_none=True) for page in pages for tool in page.tools]
                return client.server_info.name if client.server_info else "", tools

    try:
        return anyio.run(listing)
    except Exception as error:
        cause = first_cause(error)
        raise SlotwiseError(f"{spec.url} did not list MCP tools: {str(cause) or type(cause).__name__}") from error


def first_cause(error: BaseException) -> BaseException:
    return first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


@cache
def _tls() -> SSLContext:
    return httpx2.create_ssl_context()
