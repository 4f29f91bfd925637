"""Reads another system's reply as a result."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any

from app.backends.arguments import local
from app.backends.foreign import as_row
from app.backends.verdicts import Judge, denies_search, is_refusal
from app.dialog.calls import ApiCall, ApiResult, Row
from app.language.outcomes import Verdict
from app.language.values import LiveService
from cache_store.backend_spec import EACH, PLACEHOLDER, WebBackend, steps
from cache_store.errors import InvalidError
from cache_store.schema import Intent, SlotType
from cache_store.text import printable

MAX_MESSAGE_CHARS = 300

_DONE = (HTTPStatus.OK, HTTPStatus.CREATED, HTTPStatus.NO_CONTENT)
_EXPLAINED = (HTTPStatus.BAD_REQUEST, HTTPStatus.CONFLICT, HTTPStatus.UNPROCESSABLE_ENTITY)
# Their reasons are about the operator's credentials.
_UNTOLD = (HTTPStatus.UNAUTHORIZED, HTTPStatus.PROXY_AUTHENTICATION_REQUIRED)
_NO_ROUTE = re.compile(r"Cannot [A-Z]+ /|Route [A-Z]+:/|No static resource |The route \S+ could not be found")
_DATE_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:")


@dataclass(frozen=True, slots=True)
class Reader:
    service: LiveService
    intent: Intent
    spec: WebBackend
    call: ApiCall

    def http(self, status: int, body: bytes) -> ApiResult | list[Row]:
        """A search that succeeds gives all of its rows."""
        is_success = status in _DONE or (status < HTTPStatus.MULTIPLE_CHOICES and self.spec.success is not None)
        if not is_success:
            return self._refusal(status, body)
        if not body.strip() and (self.intent.is_transactional or status == HTTPStatus.NO_CONTENT):
            return self.document({}) if self.intent.is_transactional else []
        return self.document(parsed(body))

    def document(self, reply: Any) -> ApiResult | list[Row]:
        found = _at(reply, self.spec.rows_at)
        items = found if isinstance(found, list) else [found]
        read = [row for item in items if (row := self._row(item))]
        rows = [row for row in read if self._is_theirs(row)]
        if self.intent.is_transactional:
            if (verdict := self._verdict(reply)) != "ok":
                return ApiResult(status=verdict, message=self.reason(reply))
            return ApiResult(status="ok", total=1, rows=(self.call.parameters | next(iter(rows), {}),))
        if self._verdict(reply) != "ok" if self.spec.success else denies_search(reply, bool(read)):
            return ApiResult(status="failed", message=self.reason(reply))
        if not read and found not in ([], {}):
            raise InvalidError("no field of the reply is named after a slot; check rows_at and the result slots")
        return rows

    def reason(self, reply: Any, usual: str | None = None) -> str | None:
        found = _at(reply, path) if (path := self.spec.message_at or usual) else None
        texts = [text for text in (found if isinstance(found, list) else [found]) if isinstance(text, str)]
        return cleaned(" ".join(texts))

    def _verdict(self, reply: Any) -> Verdict:
        judge, success = Judge(self.intent, self.call), self.spec.success
        if success is None:
            return judge.verdict(reply)
        found, wanted = _at(reply, success.at), {str(value).lower() for value in success.values}
        values = found if isinstance(found, list) and found else [found]
        matches = [str(value).lower() in wanted for value in values]
        if all(matches):
            return "ok"
        return "failed" if not any(matches) and "failed" in (judge.state(found), judge.verdict(reply)) else "unknown"

    def _refusal(self, status: int, body: bytes) -> ApiResult | list[Row]:
        if not is_refusal(status):
            return ApiResult(status="unknown" if self.intent.is_transactional else "failed")
        reply = None
        with suppress(InvalidError):
            reply = parsed(body)
        if status == HTTPStatus.NOT_FOUND and not self.intent.is_transactional:
            if not isinstance(reply, dict | list) or self._is_no_route(reply):
                raise InvalidError("HTTP 404 that speaks of no record; check the back end's url")
            return []
        message = None if status in _UNTOLD else self.reason(reply, "detail" if status in _EXPLAINED else None)
        return ApiResult(status="failed", message=message)

    def _is_no_route(self, reply: Any) -> bool:
        """What web frameworks say of a path that they do not serve. Of a record's URL, "Not Found" may be true."""
        is_stock = reply == {"detail": HTTPStatus.NOT_FOUND.phrase} and not PLACEHOLDER.search(self.spec.url)
        return is_stock or any(_NO_ROUTE.match(str(_at(reply, key))) for key in ("message", "detail"))

    def _row(self, item: Any) -> Row:
        fields = dict(item) if isinstance(item, dict) else {}
        if reads := self.intent.reads:
            # A field is not also taken for the slot that merely has its name.
            fields = {
                name: value for name, value in fields.items() if name not in reads.values() or self._trusted(name)
            }
            fields |= {name: _at(item, path) for name, path in reads.items()}
        return as_row(self.service.schema, ((name, self._timely(name, value)) for name, value in fields.items()))

    def _is_theirs(self, row: Row) -> bool:
        """An endpoint that ignores a trusted parameter must not show one person another's rows."""
        return all(self.call.parameters.get(name) == value for name, value in row.items() if self._trusted(name))

    def _trusted(self, name: str) -> bool:
        return name in self.service.schema.slot and self.service.schema.slot[name].trusted

    def _timely(self, name: str, value: Any) -> Any:
        """A date-time as its slot's half. One in UTC is moved to the users' zone, and any other is already local."""
        kind = self.service.types.get(name)
        if kind in (SlotType.DATE, SlotType.TIME) and isinstance(value, str) and _DATE_TIME.match(value):
            with suppress(ValueError, OverflowError):
                moment = datetime.fromisoformat(value)
                moment = local(moment, self.spec) if moment.utcoffset() == timedelta(0) else moment
                return moment.date().isoformat() if kind is SlotType.DATE else f"{moment:%H:%M}"
        return value


def parsed(body: bytes | str) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise InvalidError("the reply is not JSON") from None


def cleaned(message: str) -> str | None:
    """One line of printable text, cut at a word."""
    text = " ".join(printable(message[: 4 * MAX_MESSAGE_CHARS]).encode(errors="replace").decode().split())
    if len(text) > MAX_MESSAGE_CHARS:
        text = text[: MAX_MESSAGE_CHARS - 1].rsplit(" ", 1)[0] + "…"
    return text or None


def _at(reply: Any, path: str | None) -> Any:
    """A number picks one element of a list, and a name is looked up in each."""
    for step in steps(path or ""):
        if step == EACH:
            continue
        if isinstance(reply, list) and step.isdecimal():
            reply = reply[int(step)] if int(step) < len(reply) else None
        elif isinstance(reply, list):
            found = [item.get(step) if isinstance(item, dict) else None for item in reply]
            reply = [value for it in found for value in (it if isinstance(it, list) else [it])]
        else:
            reply = reply.get(step) if isinstance(reply, dict) else None
    return reply
