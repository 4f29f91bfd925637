"""Sends each call to the back end that its intent names, and says `failed` only if it certainly did not run."""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar
from urllib.parse import urlsplit

from app.backends.arguments import IncompleteError
from app.backends.http import call_endpoint, check_endpoint
from app.backends.replies import Reader
from app.backends.sifting import sift
from app.backends.sql import SqlTables
from app.backends.waiting import WaitingRooms
from app.backends.web import NotSentError, Web
from app.dialog.calls import ApiCall, ApiResult, Row
from app.language.values import LiveService
from cache_store.backend_spec import HttpBackend, SqlBackend, WebBackend
from cache_store.errors import BusyError, InvalidError, SlotwiseError
from cache_store.schema import Intent, Service

log = logging.getLogger(__name__)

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
            elif isinstance(intent.backend, SqlBackend):
                self._sql.check(service, intent, intent.backend)
        except InvalidError as error:
            raise InvalidError(error.cause, f"intents.{intent.name}.backend.{error.field}") from None

    def call(self, service: LiveService, intent: Intent, call: ApiCall, idempotency_key: str | None) -> ApiResult:
        spec = intent.backend
        if isinstance(spec, SqlBackend):
            return self._wait(intent, call, spec.url_env, lambda: self._sql.search(service.schema, intent, spec, call))
        found = self._rows(service, intent, call, idempotency_key)
        return found if isinstance(found, ApiResult) else sift(service, call, found)

    def close(self) -> None:
        self._web.close()
        self._sql.close()

    def _rows(self, service: LiveService, intent: Intent, call: ApiCall, key: str | None) -> list[Row] | ApiResult:
        """All of a search's rows, or else its failure or a transaction's outcome."""
        spec = intent.backend
        if not isinstance(spec, WebBackend):
            return ApiResult(status="failed", reason="not_connected")
        reader = Reader(service, intent, spec, call)
        return self._wait(intent, call, urlsplit(spec.url).netloc, lambda: call_endpoint(self._web, reader, spec, key))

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
