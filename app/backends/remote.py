"""Sends each call to the back end that its intent names, and says `failed` only if it certainly did not run."""

import logging
import math
import os
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import TypeVar
from urllib.parse import urlsplit

from app.backends import sifting
from app.backends.arguments import IncompleteError
from app.backends.http import call_endpoint, check_endpoint
from app.backends.replies import Reader
from app.backends.sql import SqlTables
from app.backends.waiting import WaitingRooms
from app.backends.web import NotSentError, Web
from app.dialog.calls import ApiCall, ApiResult, Row, Tally
from app.language.values import LiveService
from cache_store.backend_spec import HttpBackend, McpBackend, SqlBackend
from cache_store.errors import BusyError, InvalidError, SlotwiseError
from cache_store.schema import Intent, Service

log = logging.getLogger(__name__)

MAX_REQUESTS = 6

Found = TypeVar("Found")


class RemoteBackends:
    def __init__(
        self, hosts: Sequence[str], environment: Mapping[str, str] = os.environ, max_waiting: int = 128
    ) -> None:
        """`max_waiting` calls of one service may wait on one host or database. The next fails at once."""
        self._web = Web(hosts, environment)
        self._sql = SqlTables(environment)
        self._rooms = WaitingRooms(max_waiting)

    def check(self, service: Service, intent: Intent) -> None:
        try:
            if isinstance(intent.backend, HttpBackend):
                check_endpoint(self._web, intent, intent.backend)
            elif isinstance(intent.backend, McpBackend):
                self._web.check(intent.backend)
            elif isinstance(intent.backend, SqlBackend):
                self._sql.check(service, intent, intent.backend)
        except InvalidError as error:
            raise InvalidError(error.cause, f"intents.{intent.name}.backend.{error.field}") from None

    def call(self, service: LiveService, intent: Intent, call: ApiCall, idempotency_key: str | None) -> ApiResult:
        spec = intent.backend
        if isinstance(spec, SqlBackend):
            return self._wait(intent, call, spec.url_env, lambda: self._sql.search(service, intent, spec, call))
        found = self._all_rows(service, intent, call, idempotency_key)
        return found if isinstance(found, ApiResult) else sifting.sift(service, call, found)

    def tally(self, service: LiveService, intent: Intent, call: ApiCall, slot: str) -> Tally | None:
        spec = intent.backend
        if isinstance(spec, SqlBackend):
            found = self._wait(intent, call, spec.url_env, lambda: self._sql.tally(service, intent, spec, call, slot))
            return found if isinstance(found, Tally) else None
        rows = self._all_rows(service, intent, call, None)
        return None if isinstance(rows, ApiResult) else sifting.tally(service, call, rows, slot)

    def close(self) -> None:
        self._web.close()
        self._sql.close()

    def _all_rows(self, service: LiveService, intent: Intent, call: ApiCall, key: str | None) -> list[Row] | ApiResult:
        """An endpoint that requires a slot takes one value of it, so each of several values has a request."""
        choices = {slot: values for slot, values in call.any_of.items() if values and slot in intent.required_slots}
        if intent.is_transactional or not choices:
            return self._rows(service, intent, call, key)
        if math.prod(map(len, choices.values())) > MAX_REQUESTS:
            return ApiResult(status="failed", message=f"It takes at most {MAX_REQUESTS} choices at a time.")
        rows: list[Row] = []
        for values in product(*choices.values()):
            chosen = dict(zip(choices, values, strict=True))
            found = self._rows(service, intent, call.model_copy(update={"parameters": call.parameters | chosen}), key)
            if isinstance(found, ApiResult):
                return found
            rows += [chosen | row for row in found]
        return list({tuple(row.items()): row for row in rows}.values())

    def _rows(self, service: LiveService, intent: Intent, call: ApiCall, key: str | None) -> list[Row] | ApiResult:
        """All of a search's rows, or else its failure or a transaction's outcome."""
        spec = intent.backend
        if not isinstance(spec, HttpBackend | McpBackend):
            return ApiResult(status="failed", reason="not_connected")
        reader = Reader(service, intent, spec, call)
        return self._wait(intent, call, urlsplit(spec.url).netloc, lambda: self._ask(reader, spec, key))

    def _ask(self, reader: Reader, spec: HttpBackend | McpBackend, key: str | None) -> list[Row] | ApiResult:
        if isinstance(spec, HttpBackend):
            return call_endpoint(self._web, reader, spec, key)
        # The SDK is slow to import, and most servers never use it.
        from app.backends.mcp_tool import call_tool

        return call_tool(self._web, reader, spec, key)

    def _wait(self, intent: Intent, call: ApiCall, system: str, ask: Callable[[], Found]) -> Found | ApiResult:
        about = {"service": call.service, "intent": call.intent}
        try:
            with self._rooms.enter((call.service, system)):
                return ask()
        except (NotSentError, BusyError) as error:
            log.error("back end not called", extra=about | {"cause": str(error)})
            return ApiResult(
                status="failed", message=str(error) if isinstance(error.__cause__, IncompleteError) else None
            )
        except Exception as error:
            # Whatever went wrong, the turn must go on to record that the outcome is open.
            cause = str(error) if isinstance(error, SlotwiseError) else type(error).__name__
            log.warning("back end gave no usable answer", extra=about | {"cause": cause})
            return ApiResult(status="unknown" if intent.is_transactional else "failed")
