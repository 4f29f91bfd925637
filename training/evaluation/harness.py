"""Runs a protocol over its items, in one process or several."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from multiprocessing import get_context

from tqdm import tqdm

from training.evaluation.corpus import Item
from training.evaluation.scores import Outcome

Judge = Callable[[Item], Outcome]
Opener = Callable[[], AbstractContextManager[Judge[Item]]]
"""Loads the models. It is sent to each worker, so it has to pickle."""


def run(opener: Opener[Item], items: Sequence[Item], workers: int) -> Outcome:
    if workers == 1:
        return _run_shard(opener, items, 0)
    os.environ["OMP_NUM_THREADS"] = "1"  # The workers take a core each.
    shards = [items[start::workers] for start in range(workers)]
    with ProcessPoolExecutor(workers, mp_context=get_context("spawn")) as pool:
        return Outcome.joined(pool.map(partial(_run_shard, opener), shards, range(workers)))


def _run_shard(opener: Opener[Item], items: Sequence[Item], line: int) -> Outcome:
    with opener() as judge:
        return Outcome.joined(map(judge, tqdm(items, position=line, leave=False, disable=None)))
