"""Calls a tool on an MCP server."""

import re
from contextlib import suppress
from typing import Any

import anyio
from mcp import MCPError
from mcp.types import CallToolResult, TextContent

from app.backends.arguments import arguments
from app.backends.mcp_session import RefusedTokenError, first_cause, session
from app.backends.replies import Reader, cleaned, parsed
from app.backends.web import NotSentError, Web, credentials
from app.dialog.calls import ApiResult, Row
from app.importing.tools.importing import TEXT_SLOT
from app.language.outcomes import is_refusal_text
from cache_store.backend_spec import McpBackend
from cache_store.entries import spaced
from cache_store.errors import InvalidError

_PREAMBLE = re.compile(r"\AError executing tool [^\s:]+:?\s*")
# What the official SDKs say of a call that never reached the tool.
_NOT_RUN = re.compile(
    r"(?:MCP error -32602: )?(?:Unknown tool|Tool \S+ not found|Input validation error|Invalid arguments"
    r"|Invalid request parameters|[0-9]+ validation errors? for \w+Arguments)"
)


def call_tool(web: Web, reader: Reader, spec: McpBackend, key: str | None) -> ApiResult | list[Row]:
    try:
        web.check(spec)
        values = arguments(reader.service, reader.intent, spec, reader.call, "body").body or {}
    except InvalidError as error:
        raise NotSentError(str(error)) from error
    headers = credentials(spec, web.environment) | ({"Idempotency-Key": key} if key else {})
    result = web.start()[0].call(_exchange, spec, headers, values, key)
    texts = [block.text for block in result.content if isinstance(block, TextContent)]
    reply = _reply(result.structured_content, texts)
    if result.is_error:
        return _error(reader, reply, _PREAMBLE.sub("", " ".join(texts)))
    if not reader.intent.is_transactional and TEXT_SLOT in reader.intent.result_slots and not spec.rows_at:
        reply = [_with_text(it) for it in reply] if isinstance(reply, list) else _with_text(reply)
    read = reader.document(reply)
    said = reply.get("result") if isinstance(reply, dict) else reply
    if isinstance(read, ApiResult) and read.status != "ok" and not read.message and isinstance(said, str):
        return read.model_copy(update={"message": cleaned(said)})
    return read


async def _exchange(spec: McpBackend, headers: dict[str, str], values: Any, key: str | None) -> CallToolResult:
    has_begun, result = False, None
    meta: Any = {"idempotency_key": key} if key else None
    try:
        with anyio.fail_after(spec.timeout_s):
            async with session(spec.url, headers) as client:
                has_begun = True
                result = await client.call_tool(spec.tool, values, meta=meta)
    except Exception as error:
        # An answer stands even if the session then fails to close.
        if result is None:
            cause = first_cause(error)
            is_turned_away = isinstance(cause, MCPError) and _NOT_RUN.match(cause.message)
            if not has_begun or is_turned_away or isinstance(cause, RefusedTokenError):
                raise NotSentError(f"the tool was not reached ({type(cause).__name__})") from error
            raise cause from None
    assert result is not None
    return result


def _reply(structured: Any, texts: list[str]) -> Any:
    """Without structured content, each block of text is JSON or else the tool's own words."""
    if isinstance(structured, dict) and structured.keys() == {"result"} and isinstance(structured["result"], str):
        return {"result": _value(structured["result"])}
    if structured is not None:
        return structured
    values = [_value(text) for text in texts]
    return values[0] if len(values) == 1 else values


def _value(text: str) -> Any:
    with suppress(InvalidError):
        return parsed(text)
    return text


def _with_text(value: Any) -> Any:
    """A tool that does not define its results has them told as they come."""
    if isinstance(value, dict) and TEXT_SLOT in value and not isinstance(value[TEXT_SLOT], dict | list):
        return value
    return (value if isinstance(value, dict) else {}) | ({TEXT_SLOT: text} if (text := _told(value)) else {})


def _told(value: Any, depth: int = 3) -> str:
    if isinstance(value, dict | list):
        entries = value.items() if isinstance(value, dict) else (("", it) for it in value)
        told = ((spaced(key), _told(it, depth - 1)) for key, it in entries if depth)
        return ", ".join(f"{key}: {text}" if key not in ("", TEXT_SLOT) else text for key, text in told if text)
    return "" if value is None else str(value)


def _error(reader: Reader, reply: Any, text: str) -> ApiResult:
    """A tool reports a refusal and a crash in the same way, so only its words can show that nothing was done."""
    if isinstance(reply, dict) and isinstance(said := reader.document(reply), ApiResult) and said.status == "failed":
        return said
    if _NOT_RUN.match(text):
        return ApiResult(status="failed")
    if isinstance(reply, str) and is_refusal_text(text):
        return ApiResult(status="failed", message=cleaned(text))
    return ApiResult(status="unknown" if reader.intent.is_transactional else "failed", message=reader.reason(reply))
