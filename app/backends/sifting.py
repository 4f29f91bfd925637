"""Applies a search to the rows that an endpoint returned, so that it need know only its own parameters."""

from collections.abc import Sequence

from app.backends.conditions import Compares, Filter, Holds, sold_out, tally_of
from app.backends.foreign import COMPARE
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Row, Tally
from app.language.values import LiveService, sort_key
from app.language.values.descriptions import TextColumns
from app.language.values.presentation import position


def sift(service: LiveService, call: ApiCall, rows: Sequence[Row]) -> ApiResult:
    wanted, found = _matching(service, call, rows)
    if order := call.order:
        kind, sign = service.types[order.slot], -1 if order.descending else 1
        found.sort(
            key=lambda row: (1, 0) if (at := position(kind, row.get(order.slot, ""))) is None else (0, sign * at)
        )
    return wanted.result(tuple(found[call.offset : call.offset + PAGE_ROWS]), len(found))


def tally(service: LiveService, call: ApiCall, rows: Sequence[Row], slot: str) -> Tally:
    wanted, found = _matching(service, call, rows)
    gone = sold_out(service, {name for row in found for name in row})
    cells = ((row[slot], gone is not None and _compares(service, row, gone)) for row in found if slot in row)
    return tally_of(cells, service.types[slot], slot in wanted.text.tagged)


def _matching(service: LiveService, call: ApiCall, rows: Sequence[Row]) -> tuple[Filter, list[Row]]:
    intent = service.schema.intent[call.intent]
    # The endpoint has applied its own parameters, perhaps more loosely than by equality.
    rest = {
        "parameters": {name: value for name, value in call.parameters.items() if name not in intent.parameters},
        "lists": {name: values for name, values in call.lists.items() if name not in intent.parameters},
        "any_of": {name: values for name, values in call.any_of.items() if name not in intent.required_slots},
    }
    columns = {name for row in rows for name in row} or set(intent.result_slots)
    cells = {name: list(dict.fromkeys(row[name] for row in rows if name in row)) for name in columns}
    text = TextColumns.of(service.schema, service.types, cells)
    wanted = Filter.of(service, call.model_copy(update=rest), columns, text)
    rows = [row for row in rows if all(_compares(service, row, one) != one.negated for one in wanted.compares)]
    return wanted, [row for row in rows if all(_holds(wanted, row, one) != one.negated for one in wanted.holds)]


def _compares(service: LiveService, row: Row, condition: Compares) -> bool:
    if condition.slot not in row:
        return False
    kind, cell = service.types[condition.slot], row[condition.slot]
    if condition.operator == "=":
        return any(sort_key(kind, cell) == sort_key(kind, value) for value in condition.values)
    at, limit = position(kind, cell), position(kind, condition.values[0])
    return at is not None and limit is not None and bool(COMPARE[condition.operator](at, limit))


def _holds(wanted: Filter, row: Row, condition: Holds) -> bool:
    return any(wanted.has_term(condition, slot, row[slot]) for slot in condition.slots if slot in row)
