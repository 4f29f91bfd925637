"""Logs as one JSON object a line."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

from cache_store.errors import SlotwiseError, UnavailableError

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonFormatter(logging.Formatter):
    def __init__(self, with_text: bool = False) -> None:
        super().__init__()
        self._with_text = with_text

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        if current := request_id.get():
            line["request_id"] = current
        line.update((name, value) for name, value in vars(record).items() if name not in _STANDARD)
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = self._describe(error)
        return json.dumps(line, default=str)

    def _describe(self, error: BaseException) -> str:
        if isinstance(error, UnavailableError):
            return explain(error)
        if self._with_text:
            return "".join(traceback.format_exception(error))
        # An exception's message may quote what the user typed.
        return "".join([*traceback.format_tb(error.__traceback__), type(error).__qualname__])


def explain(error: SlotwiseError) -> str:
    """An outage comes with the driver's reason, which is for the operator and not for clients."""
    cause = getattr(error.__cause__, "orig", error.__cause__) if isinstance(error, UnavailableError) else None
    return f"{error}: {str(cause).splitlines()[0]}" if cause and str(cause) else str(error)


def configure_logs(level: str, with_text: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(with_text))
    # Libraries stay at warnings: below that, they log URLs and query values.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("app").setLevel(level.upper())
    logging.captureWarnings(True)
