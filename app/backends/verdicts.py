"""Whether a reply that came with a success code says that the transaction went through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from app.dialog.calls import ApiCall
from app.language import outcomes
from app.language.outcomes import Verdict, field_name, read_state
from cache_store.schema import Intent

_MAX_WRAPPERS = 8


@dataclass(frozen=True, slots=True)
class Judge:
    intent: Intent
    call: ApiCall

    def verdict(self, reply: Any, wrappers: int = _MAX_WRAPPERS, under: str = "") -> Verdict:
        """A record that says nothing against it is `ok`. `failed` needs the whole reply to say so."""
        if isinstance(reply, list):
            return _of_all({self.verdict(item, wrappers - 1, under) for item in reply}) if wrappers >= 0 else "unknown"
        if not isinstance(reply, dict):
            return self.state(reply)
        said = set(self._fields(reply, under))
        if "failed" in said:
            return "failed"
        for key, inner in reply.items():
            if field_name(key) in outcomes.WRAPPERS or len(reply) == 1:
                if _records(inner) and field_name(key) not in outcomes.ERROR_FIELDS:
                    said.add(self.verdict(inner, wrappers - 1, key) if wrappers > 0 else "unknown")
            # A part such as an earlier attempt can cast doubt on the whole, and cannot show that it failed.
            elif any(verdict != "ok" for part in _records(inner) for verdict in self._fields(part, key)):
                said.add("unknown")
        return "failed" if "failed" in said else "unknown" if "unknown" in said else "ok"

    def state(self, value: Any) -> Verdict:
        match value:
            case bool():
                return "ok" if value else "failed"
            case int() | str() if len(code := str(value)) == 3 and code.isdecimal():
                return "ok" if code in ("200", "201", "204") else "failed" if is_refusal(int(code)) else "unknown"
            case str():
                return read_state(value, self.intent, self._values())
            case list() if value:
                return _of_all({self.state(item) for item in value})
            case dict():
                codes = [it for key, it in value.items() if field_name(key) in outcomes.CODE_FIELDS]
                return self.state(codes) if codes else self.verdict(value, 0) if any(self._fields(value)) else "unknown"
        return "unknown"

    def _values(self) -> Iterator[str]:
        for values in (self.call.arguments, *self.call.items):
            yield from (value if isinstance(value, str) else " ".join(value) for value in values.values())

    def _fields(self, record: dict[str, Any], under: str = "") -> Iterator[Verdict]:
        names = {field_name(key) for key in record}
        is_address = "address" in field_name(under) or not names.isdisjoint(outcomes.ADDRESS_FIELDS)
        for key, value in record.items():
            name = field_name(key)
            if name in outcomes.SUCCESS_FLAGS:
                yield _flag(value)
            elif name in outcomes.ERROR_FIELDS and is_error(value):
                yield "unknown"
            elif name in outcomes.FAILURE_FLAGS and value and _flag(value) != "failed":
                yield "failed" if value is True else "unknown"
            elif name in outcomes.STATE_FIELDS:
                is_wrapper = name in outcomes.WRAPPERS and _records(value)
                if is_wrapper or self._was_sent(name, value) or (value in (None, "", [], {}) and name != "status"):
                    continue
                verdict = self.state(value)
                if not (name == "state" and is_address) or verdict == "failed" or outcomes.is_unsettled(str(value)):
                    yield verdict
            elif name.endswith("status") and isinstance(value, str) and self.state(value) == "failed":
                yield "ok" if self._was_sent(name, value) else "unknown"

    def _was_sent(self, name: str, value: Any) -> bool:
        """A call that sets a ticket's status to "on hold" is answered with that status."""
        sent = self.call.parameters.items()
        return any(field_name(slot).endswith(name) and given.lower() == str(value).lower() for slot, given in sent)


def is_refusal(status: int) -> bool:
    """408 and 499 say that the exchange was cut short, perhaps after the work was done."""
    return 400 <= status < 500 and status not in (408, 499)


def is_error(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(is_error, value.values() if isinstance(value, dict) else value))
    return not outcomes.means_no_error(value) if isinstance(value, str) else bool(value)


def denies_search(reply: Any, has_rows: bool) -> bool:
    """Beside rows, a `status` may be a row's own, as "cancelled" is an order's."""
    for key, value in reply.items() if isinstance(reply, dict) else ():
        name = field_name(key)
        if (
            (name in outcomes.SUCCESS_FLAGS and _flag(value) == "failed")
            or (name in outcomes.ERROR_FIELDS and is_error(value))
            or (name in outcomes.STATE_FIELDS and not has_rows and outcomes.means_trouble(_text(value)))
        ):
            return True
    return False


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _flag(value: Any) -> Verdict:
    text = str(value).strip().lower()
    return "ok" if text in ("true", "1", "yes") else "failed" if text in ("false", "0", "no") else "unknown"


def _records(value: Any) -> list[dict[str, Any]]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def _of_all(verdicts: set[Verdict]) -> Verdict:
    """Of a list that went through in part, nothing certain can be said."""
    return "unknown" if len(verdicts) > 1 else next(iter(verdicts), "ok")
