"""What is left of each row, as SQL. Searches and bookings share it, so they cannot disagree."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Double,
    Select,
    Text,
    and_,
    case,
    func,
    literal,
    literal_column,
    null,
    or_,
    select,
    true,
    type_coerce,
)

from app.backends.booking.lines import SEPARATOR, count_of, pool_part, pool_prefix, window_of
from app.dialog.calls import Row
from app.storage.bookings import Hold
from app.storage.rows import NUMERIC_TYPES, RowTable
from app.storage.tables import taken
from cache_store.booking_rule import Rule
from cache_store.schema import SlotType

Expression = ColumnElement[Any]

_ONE, _OTHER = taken.alias("one"), taken.alias("other")


@dataclass(frozen=True, slots=True)
class Stock:
    service: str
    rule: Rule
    now: datetime
    sql: RowTable | None
    """None where a booking needs no row."""
    compared_as: Mapping[str, SlotType]
    pending: Sequence[Hold] = ()
    """What this booking has claimed so far, and, as negative amounts, what it would give back."""

    def left(self, values: Row) -> Expression | None:
        """`values` has what the rows do not, such as a stay's dates. The result is null for a row with no limit."""
        if self.rule.capacity is None:
            return None
        return type_coerce(self._capacity() - self._taken(values), Double)

    def has_room(self, values: Row) -> ColumnElement[bool]:
        left, pool, wanted = self.left(values), self._pool(values), max(1, count_of(self.rule, values))
        if left is None or pool is None or self.pending or self.rule.overlaps:
            return self.is_open() & (true() if left is None else func.coalesce(left, wanted) >= wanted)
        # The same test as a join, which PostgreSQL can make for a whole table at once.
        capacity, total = self._capacity(), self._total(pool)
        spare = capacity - _ONE.c.amount + _ONE.c.credit - wanted
        was_enough = or_(
            func.coalesce(capacity, wanted) >= wanted,
            *([total.where(spare >= 0).exists()] if self.rule.can_recount else []),
        )
        return self.is_open() & was_enough & ~total.where(spare < 0).exists()

    def is_open(self) -> ColumnElement[bool]:
        marks = [(self.sql.keys[name], closing) for name, closing in self.rule.closed_by] if self.sql else []
        return and_(true(), *(func.coalesce(key, "").not_in(closing) for key, closing in marks))

    def is_ahead(self) -> ColumnElement[bool]:
        if not self.sql or self.rule.date not in self.rule.columns:
            return true()
        today, date = self.now.date().isoformat(), self.sql.keys[self.rule.date]
        if self.rule.time not in self.rule.columns:
            return func.coalesce(date, today) >= today
        time = func.coalesce(self.sql.keys[self.rule.time], "23:59")
        return or_(date.is_(None), date > today, (date == today) & (time >= f"{self.now:%H:%M}"))

    def _capacity(self) -> Expression:
        capacity = self.rule.capacity
        if not isinstance(capacity, str) or not self.sql:
            return literal(capacity, Double)
        # An empty cell sets no limit. Words, such as "sold out", promise nothing.
        return case((self.sql.values[capacity].is_(None), null()), else_=func.coalesce(self.sql.keys[capacity], 0))

    def _taken(self, values: Row) -> Expression:
        pool, window = self._pool(values), self._window(values) if self.rule.overlaps else ("", "")
        if pool is None or window is None:
            return literal(0)
        first, last = window
        claims = defaultdict[tuple[str, str, str], float](float)
        for hold in self.pending:
            if hold.amount > 0 or not self.rule.overlaps:
                claims[hold.pool, hold.first, hold.last] += hold.amount
        booked = self._peak(pool, first, last) if self.rule.overlaps else self._total(pool).scalar_subquery()
        # In one flat CASE, as SQLite limits the depth of an expression.
        by_pool: dict[str, Expression] = {}
        for (name, begins, ends), amount in claims.items():
            meets = case((and_(literal(begins) <= last, literal(ends) >= first), amount), else_=0)
            by_pool[name] = by_pool[name] + meets if name in by_pool else meets
        return func.coalesce(booked, 0) + (case(by_pool, value=pool, else_=0) if by_pool else 0)

    def _pool(self, values: Row) -> Expression | None:
        """None while a value is missing."""
        pool: Expression = literal(pool_prefix(self.rule))
        for name in self.rule.pool:
            if (part := self._part(name, values)) is None:
                return None
            pool = pool.concat(SEPARATOR).concat(part)
        return pool

    def _total(self, pool: Expression) -> Select[Any]:
        """With no range, a pool has one total at most."""
        same = select(_ONE.c.amount - _ONE.c.credit).where(_ONE.c.service == self.service, _ONE.c.pool == pool)
        return same.correlate_except(_ONE)

    def _peak(self, pool: Expression, first: Any, last: Any) -> Expression:
        """The most that is held at any one time in the window. That is at the start of one of the ranges."""

        def meeting(held: Any) -> ColumnElement[bool]:
            return and_(held.c.service == self.service, held.c.pool == pool, held.c.last >= first, held.c.first <= last)

        amount: Expression = _OTHER.c.amount
        for hold in self.pending:
            if hold.amount < 0:
                own = and_(_OTHER.c.pool == hold.pool, _OTHER.c.first == hold.first, _OTHER.c.last == hold.last)
                amount = amount + case((own, hold.amount), else_=0)
        at_its_start = select(func.sum(amount)).where(
            meeting(_OTHER), _ONE.c.first.between(_OTHER.c.first, _OTHER.c.last)
        )
        sums = at_its_start.correlate_except(_OTHER).scalar_subquery()
        highest = select(sums.label("held")).select_from(_ONE).where(meeting(_ONE)).order_by(literal_column("1").desc())
        return highest.limit(1).correlate_except(_ONE).scalar_subquery()

    def _part(self, name: str, values: Row) -> Expression | None:
        if self.sql and name in self.rule.columns:
            # The databases spell a number's key differently.
            is_number = self.compared_as[name] in NUMERIC_TYPES
            return type_coerce(
                func.coalesce(func.lower(self.sql.values[name]) if is_number else self.sql.keys[name], ""), Text
            )
        return literal(pool_part(values[name])) if name in values else None

    def _window(self, values: Row) -> tuple[Any, Any] | None:
        rule = self.rule
        if rule.period and (rule.period.in_days or rule.time in values) and (window := window_of(rule, values)):
            return window
        date, time = (self._part(name or "", values) for name in (rule.date, rule.time))
        start = None if date is None or time is None else date.concat(" ").concat(time)
        return None if start is None else (start, start)
