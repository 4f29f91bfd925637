"""A closed-loop load generator. It shares the server's cores, so it writes HTTP straight to kept-alive sockets."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from benchmarks.plan import BenchmarkError
from benchmarks.results import Load

NOW = "2019-03-01T00:00:00"
MAX_LOAD_S = 30
_TURN_TIMEOUT_S = 120
_LENGTH = re.compile(rb"(?im)^content-length: *(\d+)")


@dataclass(frozen=True, slots=True)
class Conversation:
    texts: tuple[str, ...]
    about: str
    """The service or the name that a right reply is about."""


@dataclass(frozen=True, slots=True)
class Taken:
    conversation: Conversation
    reply: Any
    elapsed_ms: float


class Channel(Protocol):
    """One conversation's way to a server."""

    path: str

    def body(self, text: str, last_reply: Any) -> dict[str, str]: ...


class TurnChannel:
    path = "/turn"

    def body(self, text: str, last_reply: Any) -> dict[str, str]:
        return {"text": text, "now": NOW} | ({"session_id": last_reply["session_id"]} if last_reply else {})


class RestChannel:
    path = "/webhooks/rest/webhook"

    def __init__(self) -> None:
        self._sender = secrets.token_hex(16)

    def body(self, text: str, last_reply: Any) -> dict[str, str]:
        return {"sender": self._sender, "message": text}


@dataclass(frozen=True, slots=True)
class Run:
    clients: int
    turns: list[Taken]
    elapsed_s: float

    def summary(self) -> Load:
        median, p95 = np.percentile([turn.elapsed_ms for turn in self.turns], [50, 95])
        count = len(self.turns)
        return Load(clients=self.clients, turns=count, median_ms=median, p95_ms=p95, turns_per_s=count / self.elapsed_s)


def play(
    port: int,
    channel: Callable[[], Channel],
    conversations: Sequence[Conversation],
    clients: int = 1,
) -> Run:
    """Counts turns until a client finds no conversation left, so that all clients are busy for all that is counted."""
    if len(conversations) < clients:
        raise BenchmarkError(f"{clients} clients cannot share {len(conversations)} conversations")
    turns: list[Taken] = []
    started, ended = time.perf_counter(), None

    async def client(waiting: Iterator[Conversation]) -> None:
        nonlocal ended
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            for conversation in waiting:
                way, reply = channel(), None
                for text in conversation.texts:
                    reply, elapsed_ms = await _post(reader, writer, way.path, way.body(text, reply))
                    if ended:
                        return
                    turns.append(Taken(conversation, reply, elapsed_ms))
                    if time.perf_counter() - started > MAX_LOAD_S:
                        return
        finally:
            ended = ended or time.perf_counter()
            writer.close()

    async def together() -> None:
        waiting = iter(conversations)
        await asyncio.gather(*(client(waiting) for _ in range(clients)))

    asyncio.run(together())
    return Run(clients, turns, (ended or started) - started)


async def _post(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, path: str, body: object
) -> tuple[Any, float]:
    content = json.dumps(body).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
    async with asyncio.timeout(_TURN_TIMEOUT_S):
        started = time.perf_counter()
        writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        headers = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(headers)
        reply = await reader.readexactly(int(length[1])) if length else b""
        elapsed_ms = (time.perf_counter() - started) * 1000
    # A refusal is quick, and must never pass for a fast turn.
    if not headers.startswith(b"HTTP/1.1 200") or not reply:
        raise BenchmarkError(f"{path} answered {headers.splitlines()[0].decode()}: {reply[:300].decode()}")
    return json.loads(reply), elapsed_ms
