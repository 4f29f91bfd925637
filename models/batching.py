"""Gathers the work of concurrent turns into batches, up to a token budget and with no timer."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    """A lone item leaves at once. Items that arrive while the model is busy leave together when it is free."""

    def __init__(
        self, run: Callable[[Sequence[Item]], Sequence[Result]], tokens: Callable[[Item], int], token_budget: int
    ) -> None:
        self._run, self._tokens, self._token_budget = run, tokens, token_budget
        self._waiting: deque[tuple[Item, Future[Result]]] = deque()
        self._model = threading.Lock()

    def __call__(self, items: Sequence[Item]) -> list[Result]:
        futures: list[Future[Result]] = [Future() for _ in items]
        self._waiting.extend(list(zip(items, futures, strict=True)))
        # Whichever caller holds the model runs everyone's oldest items, so no thread of its own is needed.
        while not all(future.done() for future in futures):
            with self._model:
                if not all(future.done() for future in futures):
                    self._run_next()
        return [future.result() for future in futures]

    def _run_next(self) -> None:
        batch = [self._waiting.popleft()]
        longest = self._tokens(batch[0][0])
        while self._waiting:
            longest = max(longest, self._tokens(self._waiting[0][0]))
            if longest * (len(batch) + 1) > self._token_budget:
                break
            batch.append(self._waiting.popleft())
        try:
            results = list(zip(batch, self._run([item for item, _ in batch]), strict=True))
        except Exception as error:
            for _, future in batch:
                future.set_exception(error)
        else:
            for (_, future), result in results:
                future.set_result(result)
