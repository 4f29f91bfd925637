"""What a search asks of each row, whatever holds the rows."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from app.dialog.calls import ApiCall, ApiResult, Row, Tally
from app.language.values import LiveService, sort_key
from app.language.values.descriptions import TextColumns, tag_term, tags, word_terms
from app.language.values.stock import stock_column
from cache_store.schema import SlotType

TALLIED_VALUES = 20


@dataclass(frozen=True, slots=True)
class Compares:
    """The slot's value stands in this relation to one of `values`."""

    slot: str
    operator: str
    values: tuple[str, ...]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Holds:
    """One of the slots' cells has one of the terms."""

    slots: tuple[str, ...]
    terms: tuple[str, ...]
    negated: bool = False
    are_tags: bool = False


@dataclass(frozen=True, slots=True)
class Filter:
    """A row must meet every condition. An empty cell meets only a negated one."""

    text: TextColumns
    compares: tuple[Compares, ...]
    holds: tuple[Holds, ...]
    unchecked: tuple[str, ...]
    unchecked_words: tuple[str, ...]

    @classmethod
    def of(cls, service: LiveService, call: ApiCall, columns: Collection[str], text: TextColumns) -> Self:
        """`columns` are the slots that the rows have."""
        asked = list(_asked(call))
        compares, holds = [], []
        for one in (one for one in asked if one.slot in columns):
            if one.slot in text.tagged and one.operator == "=":
                holds.append(Holds((one.slot,), tuple(map(tag_term, one.values)), one.negated, are_tags=True))
            else:
                compares.append(one)
        intent = service.schema.intent[call.intent]
        # Words must not reveal what a column that is never shown holds.
        worded = tuple(slot for slot in text.worded if slot in (*intent.result_slots, *intent.parameters))
        holds += [Holds(worded, (term,)) for term in word_terms(" ".join(call.words)) if worded]
        constrained = [*(one.slot for one in asked), *([call.order.slot] if call.order else [])]
        unchecked = tuple(slot for slot in dict.fromkeys(constrained) if slot not in columns)
        return cls(text, tuple(compares), tuple(holds), unchecked, () if worded else call.words)

    def has_term(self, condition: Holds, slot: str, cell: str) -> bool:
        return any(term in condition.terms for term in self.text.terms(slot, cell))

    def result(self, page: tuple[Row, ...], total: int) -> ApiResult:
        return ApiResult(
            status="ok" if page else "empty",
            total=total,
            rows=page,
            unchecked=self.unchecked,
            unchecked_words=self.unchecked_words,
        )


def _asked(call: ApiCall) -> Iterator[Compares]:
    yield from (Compares(slot, "=", (value,)) for slot, value in call.parameters.items())
    yield from (Compares(slot, "=", (value,)) for slot, values in call.lists.items() for value in values)
    yield from (Compares(slot, "=", values) for slot, values in call.any_of.items() if values)
    yield from (Compares(slot, "=", values, negated=True) for slot, values in call.none_of.items() if values)
    yield from (Compares(bound.slot, bound.operator, (bound.value,)) for bound in call.bounds)


def sold_out(service: LiveService, columns: Collection[str]) -> Compares | None:
    """What a row of which nothing is left meets."""
    found = stock_column([slot for slot in service.schema.slots if slot.name in columns], service.types)
    if found is None:
        return None
    slot, lacking = found
    return Compares(slot, "=", lacking) if lacking else Compares(slot, "<=", ("0",))


def tally_of(cells: Iterable[tuple[str, bool]], kind: SlotType, is_tagged: bool, unread: int = 0) -> Tally:
    """Each cell comes with whether its row is sold out. There are `unread` more distinct cells than these."""
    spelled: dict[tuple[float, str], str] = {}
    left: set[tuple[float, str]] = set()
    for cell, is_sold_out in cells:
        for value in tags(cell) if is_tagged else [cell]:
            key = sort_key(kind, value)
            spelled.setdefault(key, value)
            if not is_sold_out:
                left.add(key)
    # Dates, times and numbers come in their own order, and text in that of the rows.
    first = sorted(spelled, key=lambda key: key[0])[:TALLIED_VALUES]
    return Tally(
        total=len(spelled) + unread,
        values=tuple(spelled[key] for key in first),
        sold_out=tuple(spelled[key] for key in first if key not in left),
    )
