"""What the routes share: the runtime, the secrets, and the queue of turns."""

import hmac
import json
import logging
import time
from dataclasses import replace
from functools import partial

from pydantic import SecretStr

from app.api.admission import Admission
from app.service.messages import TurnRequest
from app.service.runtime import Runtime
from app.service.turns import Answer

log = logging.getLogger(__name__)


class Server:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._settings = runtime.settings
        self._admin_token = SecretStr(runtime.settings.ensure_admin_token())
        self._queue = Admission(runtime.settings.turn_threads, runtime.settings.max_queue)
        runtime.metrics.turns_admitted.set_function(lambda: self._queue.admitted)
        log.info("devices", extra=runtime.devices)

    def is_admin(self, token: str) -> bool:
        return _matches(token, self._admin_token)

    def is_client(self, token: str) -> bool:
        return self._settings.api_key is None or _matches(token, self._settings.api_key) or self.is_admin(token)

    def may_vouch(self, key: str) -> bool:
        return self._settings.context_key is not None and _matches(key, self._settings.context_key)

    async def take_turn(self, request: TurnRequest, sender: str | None = None) -> Answer:
        turn = partial(self._take, request, sender, time.perf_counter())
        return await self._queue.run(sender or request.session_id, turn)

    def close(self) -> None:
        self._queue.close()

    def _take(self, request: TurnRequest, sender: str | None, queued_at: float) -> Answer:
        waited = {"queue": (time.perf_counter() - queued_at) * 1000}
        self.runtime.metrics.observe_stages(waited)
        answer = self.runtime.turns.take(request, sender)
        if self._settings.log_text:
            log.info(
                "turn", extra={"text": answer.logged.text, "response": json.loads(answer.logged.reply)["response"]}
            )
        return replace(answer, timings_ms=waited | answer.timings_ms)


def _matches(given: str, secret: SecretStr) -> bool:
    return hmac.compare_digest(given.encode(), secret.get_secret_value().encode())
