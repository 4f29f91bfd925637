"""Sends each call to the back end that its intent names."""

import os
from collections.abc import Mapping, Sequence

from app.backends.http import HttpEndpoints
from app.backends.sql import SqlTables
from app.dialog.calls import ApiCall, ApiResult
from app.language.values import LiveService
from cache_store.backend_spec import HttpBackend, SqlBackend
from cache_store.errors import InvalidError
from cache_store.schema import Intent, Service


class RemoteBackends:
    def __init__(self, hosts: Sequence[str], environment: Mapping[str, str] = os.environ) -> None:
        self._http = HttpEndpoints(hosts, environment)
        self._sql = SqlTables(environment)

    def check(self, service: Service, intent: Intent) -> None:
        try:
            if isinstance(intent.backend, HttpBackend):
                self._http.check(intent, intent.backend)
            elif isinstance(intent.backend, SqlBackend):
                self._sql.check(service, intent, intent.backend)
        except InvalidError as error:
            raise InvalidError(error.cause, f"intents.{intent.name}.backend.{error.field}") from None

    def call(self, service: LiveService, intent: Intent, call: ApiCall, idempotency_key: str | None) -> ApiResult:
        if isinstance(intent.backend, HttpBackend):
            return self._http.call(service, intent, intent.backend, call, idempotency_key)
        if isinstance(intent.backend, SqlBackend):
            return self._sql.search(service.schema, intent, intent.backend, call)
        return ApiResult(status="failed", reason="not_connected")

    def close(self) -> None:
        self._http.close()
        self._sql.close()
