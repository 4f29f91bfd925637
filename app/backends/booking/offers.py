"""How bookings bear on a search: it shows what is left, and passes over what can no longer be had."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from sqlalchemy import Text, case, cast, func

from app.backends.booking.stock import Expression, Stock
from app.dialog.calls import ApiCall, Row
from app.language.values import LiveService
from app.storage.rows import RowTable
from cache_store.records import RowSet


@dataclass(frozen=True, slots=True)
class Offers:
    stock: Stock
    call: ApiCall
    shown: tuple[str, ...]

    @classmethod
    def of(cls, service: LiveService, rows: RowSet, sql: RowTable, call: ApiCall, now: datetime) -> Self | None:
        """Personal rows are somebody's history, and stay as they are."""
        rules = [rule for rule in service.rules.values() if rule.needs_row]
        if not rules or any(service.schema.slot[name].trusted for name in call.parameters):
            return None
        rule = min(rules, key=lambda rule: rule.capacity is None)
        stock = Stock(service.name, rule, now, sql, rows.layout.keys)
        return cls(stock, call, service.schema.intent[call.intent].result_slots)

    @property
    def can_tell_full(self) -> bool:
        """Whether a result that is full would say so."""
        return bool(self._telling.intersection(self.shown))

    def left(self, slot: str) -> Expression | None:
        return self.stock.left(self._values) if slot == self.stock.rule.capacity else None

    def left_as_text(self, slot: str, dialect: str) -> Expression | None:
        left, sql = self.left(slot), self.stock.sql
        if left is None or sql is None:
            return None
        text = func.printf("%.15g", func.max(left, 0)) if dialect == "sqlite" else cast(func.greatest(left, 0), Text)
        return case((sql.keys[slot].is_(None), sql.values[slot]), else_=text)

    def has_room(self) -> Expression | None:
        rule = self.stock.rule
        return self.stock.has_room(self._values) if rule.capacity is not None or rule.closed_by else None

    def conditions(self, with_full: bool) -> list[Expression]:
        """A search that asks about the past, or about how much is left, gets what it asked for."""
        call, date, today = self.call, self.stock.rule.date, self.stock.now.date().isoformat()
        days = [call.parameters.get(date or "", today), *(bound.value for bound in call.bounds if bound.slot == date)]
        conditions: list[Expression] = []
        if date in self.stock.rule.columns and min([*days, *call.any_of.get(date or "", ())]) >= today:
            conditions.append(self.stock.is_ahead())
        asked = {*call.parameters, *call.any_of, *(bound.slot for bound in call.bounds if "<" in bound.operator)}
        if not (with_full or asked & self._telling) and (room := self.has_room()) is not None:
            conditions.append(room)
        return conditions

    @property
    def _telling(self) -> frozenset[object]:
        return frozenset((self.stock.rule.capacity, *dict(self.stock.rule.closed_by)))

    @property
    def _values(self) -> Row:
        return {name: value for name, value in self.call.parameters.items() if name not in self.stock.rule.counts}
