"""What answers an API call: a service's own rows and the ledger, or a system of the operator's."""

from typing import Protocol

from app.dialog.calls import ApiCall, ApiResult, Tally
from app.language.values import LiveService
from cache_store.schema import Intent, Service


class Remote(Protocol):
    """Answers the intents that name a back end."""

    def check(self, service: Service, intent: Intent) -> None:
        """Raises `InvalidError` for a back end that this server may not or cannot use."""

    def call(self, service: LiveService, intent: Intent, call: ApiCall, idempotency_key: str | None) -> ApiResult:
        """A transaction comes with a key, and is `failed` only if it certainly did not run."""

    def tally(self, service: LiveService, intent: Intent, call: ApiCall, slot: str) -> Tally | None:
        """None if the back end gave no answer."""

    def close(self) -> None: ...
