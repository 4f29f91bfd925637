"""What `slotwise check` finds out about a host. Its turns are taken with the demo, in a scratch store."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from app.demo import SAMPLE_MESSAGES
from app.service.logs import explain
from app.service.messages import TurnReply, TurnRequest
from app.service.runtime import Runtime, open_cache, open_database
from app.service.settings import Settings
from cache_store.entries import Entry
from cache_store.errors import SlotwiseError
from cache_store.records import Vectors
from models.index import EntryIndex
from models.runner import resolve_device

MIN_COSINE = 0.98
"""The CPU computes in 8 bits and a GPU in 16, so their vectors are close but never equal."""
_ROUNDS = 5


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    passed: bool
    detail: str


@dataclass(frozen=True, slots=True)
class Sample:
    """What one device made of the sample messages."""

    devices: dict[str, str]
    vectors: Vectors
    replies: Sequence[TurnReply]
    turn_ms: float


def findings(settings: Settings) -> Iterator[Finding]:
    yield _tried("database", lambda: _reach_database(settings))
    yield _tried("cache", lambda: _reach_cache(settings))
    try:
        device = resolve_device(settings.device)
        own = _sample(settings, device)
        yield from compared(own, None if device == "cpu" else _sample(settings, "cpu"))
        yield _index(own)
    except (SlotwiseError, RuntimeError) as error:
        # torch, CTranslate2 and FAISS all report a faulty driver as a RuntimeError.
        yield Finding("models", False, str(error))
        return
    answered = sum(reply.state.service is not None for reply in own.replies)
    detail = f"{own.turn_ms:.0f} ms at the median; {answered} of {len(own.replies)} sample messages reached a service"
    yield Finding("turn", answered == len(own.replies), detail)


def compared(own: Sample, cpu: Sample | None) -> Iterator[Finding]:
    device = own.devices["models"]
    if cpu is None:
        yield from (Finding(part, True, device) for part in ("retriever", "tracker", "generator"))
        return
    cosine = float((own.vectors * cpu.vectors).sum(axis=1).min())
    yield Finding(
        "retriever", cosine >= MIN_COSINE, f"{device}; its least cosine with the CPU's vectors is {cosine:.3f}"
    )
    pairs = list(zip(own.replies, cpu.replies, strict=True))
    same = sum(ours.state == theirs.state for ours, theirs in pairs)
    yield Finding("tracker", same == len(pairs), f"{device}; {same} of {len(pairs)} states are the CPU's")
    # Rounding can tip the choice between two good sentences.
    same = sum(ours.response == theirs.response for ours, theirs in pairs)
    yield Finding("generator", 2 * same >= len(pairs), f"{device}; {same} of {len(pairs)} replies are the CPU's")


def _index(own: Sample) -> Finding:
    device = own.devices["index"]
    if device == "cpu":
        return Finding("index", True, "cpu" if own.devices["models"] == "cpu" else "cpu; faiss-gpu is not installed")
    same = index_agreement(device)
    return Finding("index", same == 1, f"{device}; {same:.0%} of its best matches are the CPU's")


def index_agreement(device: str) -> float:
    """An index as small as the demo's is scored without FAISS, so this one is made up."""
    vectors = np.random.default_rng(0).normal(size=(500, 1, 64)).astype(np.float32)
    services = {f"s{at}": ([Entry(f"s{at}", "Find", "", "")], rows) for at, rows in enumerate(vectors)}
    ours, theirs = (EntryIndex.empty(where).updated(services) for where in (device, "cpu"))
    return statistics.fmean(ours.search(rows[0], 1) == theirs.search(rows[0], 1) for rows in vectors[:50])


def _sample(settings: Settings, device: str) -> Sample:
    with Runtime.scratch(like=settings, device=device, no_demo=False) as runtime:
        replies = [runtime.turns.take(TurnRequest(text=text)).reply for text in SAMPLE_MESSAGES]
        seconds = []
        for text in SAMPLE_MESSAGES * _ROUNDS:
            started = time.perf_counter()
            runtime.turns.take(TurnRequest(text=text))
            seconds.append(time.perf_counter() - started)
        vectors = runtime.editor.embedder.embed(SAMPLE_MESSAGES)
        return Sample(runtime.devices, vectors, replies, 1000 * statistics.median(seconds))


def _tried(part: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding(part, True, attempt())
    except SlotwiseError as error:
        return Finding(part, False, explain(error))


def _reach_database(settings: Settings) -> str:
    with closing(open_database(settings)) as database:
        return database.describe()


def _reach_cache(settings: Settings) -> str:
    with closing(open_cache(settings, "check")) as cache:
        described = cache.describe()
        cache.check_writable()
        return described
