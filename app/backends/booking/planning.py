"""Gives each line of a booking its row, or finds what stands in the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal

from sqlalchemy import Connection

from app.backends.booking import lines as booked
from app.backends.booking.candidates import Candidates
from app.backends.booking.lines import Line
from app.backends.booking.obstacles import obstacle_for
from app.backends.booking.stock import Stock
from app.dialog.calls import PAGE_ROWS, ApiCall, Obstacle, Quote, Row
from app.storage.bookings import Hold
from app.storage.rows import RowTable, number_in
from cache_store.booking_rule import Rule
from cache_store.records import RowSet
from cache_store.schema import DONTCARE, Intent, Service


@dataclass(frozen=True, slots=True)
class Plan:
    quote: Quote
    call: ApiCall
    """With the values that the rows chose where the user left the choice."""
    lines: tuple[Row, ...] = ()
    is_whole: bool = True


@dataclass(frozen=True, slots=True)
class Planner:
    schema: Service
    intent: Intent
    rule: Rule
    rows: RowSet | None
    owner: Mapping[str, str]
    now: datetime

    def plan(self, connection: Connection, call: ApiCall, returned: Sequence[Hold] = ()) -> Plan:
        """`returned` is what the booking held before a change."""
        rule, lines = self.rule, booked.lines_of(self.rule, self.intent, call)
        pending = [replace(hold, amount=-hold.amount) for hold in returned]
        chosen: list[tuple[Line, Row | None]] = []
        for line in lines:
            rows = self.candidates(connection, pending)
            values = self._completed(line)
            obstacle = self._absurd(values, is_first=not chosen or chosen[-1][0].item != line.item)
            outcome = obstacle or self._choose(rows, line, values)
            if isinstance(outcome, Obstacle):
                return Plan(Quote(obstacle=self._placed(outcome, line, call)), call)
            chosen.append((line, outcome))
            if outcome is not None and rule.capacity is not None:
                pending.append(booked.hold_of(rule, values | _only(outcome, rule.columns)))
        kept = tuple(booked.needed_values(rule, line.values | _only(row or {}, rule.columns)) for line, row in chosen)
        implied = {line.item: self._implied(line, row) for line, row in reversed(chosen)}
        quote = _priced(rule, chosen).model_copy(update={"implied": self._shared(implied)})
        return Plan(quote, self._filled(call, implied), kept, all(line.is_whole for line in lines))

    def candidates(self, connection: Connection, pending: Sequence[Hold] = ()) -> Candidates:
        rule = self.rule
        rows = self.rows if rule.needs_row else None
        sql, compared_as = (RowTable(rows.table, rows.layout), rows.layout.keys) if rows else (None, {})
        stock = Stock(self.schema.service_name, rule, self.now, sql, compared_as, tuple(pending))
        return Candidates(connection, stock, rows, self.owner)

    def _completed(self, line: Line) -> Row:
        """In a whole booking, leaving a value out is as good as a value for telling bookings apart."""
        unsaid = [name for name in self.rule.pool if name not in self.rule.columns] if line.is_whole else []
        return dict.fromkeys(unsaid, "") | line.values

    def _absurd(self, values: Row, is_first: bool) -> Obstacle | None:
        rule = self.rule
        counts = {name: count for name in rule.counts if (count := number_in(values.get(name, ""))) is not None}
        for name, count in counts.items():
            is_nobody = len(counts) == len(rule.counts) and not sum(counts.values())
            is_nobody = is_nobody and self.intent.optional_slots.get(name) != "0"
            if count < 0 or is_nobody or not (count.is_integer() or self.schema.slot[name].unit):
                return Obstacle(kind="no_row", slots=(name,))
        start, end = booked.start_of(rule, values), booked.end_of(rule, values)
        longest = timedelta(days=booked.MAX_NIGHTS) if rule.is_nightly else timedelta.max
        if rule.period and is_first and start and end and not timedelta(0) < end - start <= longest:
            return Obstacle(kind="no_row", slots=rule.period.slots)
        return None

    def _choose(self, rows: Candidates, line: Line, values: Row) -> Row | Obstacle | None:
        """None while a partial booking fits several rows."""
        rule = self.rule
        if booked.is_past(rule, values, self.now):
            return obstacle_for(rows, values)
        if not rows.rows and rule.capacity is None:
            return {}
        if rule.matched and not line.is_whole and not values.keys() & set(rule.matched):
            return None
        if not line.is_whole and len(rows.fetch(values, (), rows.stock.is_ahead(), limit=2)) > 1:
            return None if rows.exist(values, rows.free(values)) else obstacle_for(rows, values)
        names = sorted({*rule.columns, *([rule.price.column] if rule.price else [])}) if rows.rows else []
        found = rows.first(values, names, rows.free(values))
        if found is None:
            return obstacle_for(rows, values)
        return (self._undecided(rows, line, values) if line.is_whole else None) or found

    def _undecided(self, rows: Candidates, line: Line, values: Row) -> Obstacle | None:
        """A variant is asked for even when only one is left: it may not be the one that the user has in mind."""
        open_slots = [name for name in self.rule.matched if name not in values and name not in line.anything]
        for name in open_slots:
            if name in self.intent.parameters and len(rows.options(values, name, rows.stock.is_ahead(), limit=2)) > 1:
                options = tuple(filter(None, rows.options(values, name, rows.free(values), limit=PAGE_ROWS)))
                if options:
                    return Obstacle(kind="undecided", slots=(name,), nearest=options)
        return None

    def _placed(self, obstacle: Obstacle, line: Line, call: ApiCall) -> Obstacle:
        rule = self.rule
        if rule.is_nightly and rule.period and rule.date in obstacle.slots:
            first_night = (call.items[line.item] if line.item is not None else {}).get(rule.date or "")
            if line.values.get(rule.date or "") != (first_night or call.parameters.get(rule.date or "")):
                # The first night is free, so it is the stay's length that fails.
                obstacle = Obstacle(kind=obstacle.kind, slots=rule.period.slots)
        in_item = not obstacle.slots or set(obstacle.slots) & set(self.intent.item_slots)
        return obstacle.model_copy(update={"item": line.item if in_item else None})

    def _implied(self, line: Line, row: Row | None) -> Row:
        unsaid = {name for name in self.rule.matched if name in self.intent.parameters and name not in line.values}
        return _only(row or {}, frozenset(unsaid))

    def _shared(self, implied: Mapping[int | None, Row]) -> Row:
        first, *others = implied.values()
        common = {name: value for name, value in first.items() if all(row.get(name) == value for row in others)}
        return common if None in implied else {k: v for k, v in common.items() if k not in self.intent.item_slots}

    def _filled(self, call: ApiCall, implied: Mapping[int | None, Row]) -> ApiCall:
        chosen = {name: value for name, value in self._shared(implied).items() if call.parameters.get(name) == DONTCARE}
        items = tuple(
            item | _only(implied[at], frozenset(self.intent.item_slots)) for at, item in enumerate(call.items)
        )
        return call.model_copy(update={"parameters": call.parameters | chosen, "items": items})


def _only(row: Row, names: frozenset[str]) -> Row:
    return {name: value for name, value in row.items() if name in names}


def _priced(rule: Rule, chosen: Sequence[tuple[Line, Row | None]]) -> Quote:
    """There are prices only once every line has one."""
    price, sums, places = rule.price, dict[int | None, Decimal](), 0
    for line, row in chosen:
        each = number_in(row[price.column]) if price and row and price.column in row else None
        if not price or not row or each is None:
            return Quote()
        times = Decimal(str(booked.count_of(rule, line.values))) if price.by_count else Decimal(1)
        if price.unit_minutes:
            start, end = booked.start_of(rule, line.values), booked.end_of(rule, line.values)
            if not start or (not end and not rule.is_nightly):
                return Quote()
            lasts = end - start if end and not rule.is_nightly else timedelta(days=1)
            # How a started hour or day is charged is the operator's to say.
            if lasts % timedelta(minutes=price.unit_minutes):
                return Quote()
            times *= lasts // timedelta(minutes=price.unit_minutes)
        sums[line.item] = sums.get(line.item, 0) + Decimal(str(each)) * times
        places = 2 if places or "." in row[price.column] or sums[line.item] % 1 else 0
    prices = tuple(f"{amount:.{places}f}" for amount in sums.values())
    return Quote(price_slot=price.column if price else "", prices=prices, total=f"{sum(sums.values()):.{places}f}")
