"""Runs a protocol over its items, in one process or several."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from tqdm import tqdm

from training.evaluation.corpus import Item
from training.evaluation.scores import Outcome

BATCHED_LANES = 32
"""Dialogues judged at once by an engine that gathers concurrent turns into batches."""

Result = TypeVar("Result")
Judge = Callable[[Item], Outcome]
Opener = Callable[[], AbstractContextManager[Judge[Item]]]
"""Loads the models. It is sent to each worker, so it has to pickle."""


def run(opener: Opener[Item], items: Sequence[Item], workers: int, lanes: int = 1) -> Outcome:
    if workers == 1:
        return _run_shard(opener, lanes, items, 0)
    os.environ["OMP_NUM_THREADS"] = "1"  # The workers take a core each.
    shards = [items[start::workers] for start in range(workers)]
    with ProcessPoolExecutor(workers, mp_context=get_context("spawn")) as pool:
        return Outcome.joined(pool.map(partial(_run_shard, opener, lanes), shards, range(workers)))


def in_lanes(judge: Callable[[Item], Result], items: Sequence[Item], lanes: int, line: int = 0) -> list[Result]:
    """The results in order, from that many threads."""
    with ThreadPoolExecutor(lanes) as pool:
        return list(tqdm(pool.map(judge, items), total=len(items), position=line, leave=False, disable=None))


def _run_shard(opener: Opener[Item], lanes: int, items: Sequence[Item], line: int) -> Outcome:
    with opener() as judge:
        return Outcome.joined(in_lanes(judge, items, lanes, line))
