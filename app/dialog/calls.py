"""API calls and their results, as the policy and the back ends exchange them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Row = dict[str, str]
Value = str | tuple[str, ...]
Item = dict[str, Value]
Status = Literal["ok", "empty", "failed", "unknown"]

PAGE_ROWS = 10


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Bound(Frozen):
    slot: str
    operator: Literal["<", "<=", ">", ">="]
    value: str


class Order(Frozen):
    slot: str
    descending: bool = False


class ApiCall(Frozen):
    service: str
    intent: str
    parameters: dict[str, str]
    lists: dict[str, tuple[str, ...]] = {}
    """The parameters whose slot is `multiple`."""
    items: tuple[Item, ...] = ()
    any_of: dict[str, tuple[str, ...]] = {}
    none_of: dict[str, tuple[str, ...]] = {}
    words: tuple[str, ...] = ()
    """Sought in the free-text columns."""
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    offset: int = 0
    """How many results to skip, once the user has gone through a page of them."""

    @property
    def arguments(self) -> Item:
        return {**self.parameters, **self.lists}


class Obstacle(Frozen):
    """Why a booking cannot be made as it stands."""

    kind: Literal["no_row", "full", "past", "undecided", "no_booking"]
    slots: tuple[str, ...] = ()
    """The fewest whose values have to change. For `undecided`, the one that would tell the matching rows apart."""
    item: int | None = None
    left: int = 0
    """For `full`, what could still be had."""
    nearest: tuple[Row, ...] = ()
    """Other values of `slots` that are free, the nearest first."""


class ApiResult(Frozen):
    status: Status
    total: int = 0
    rows: tuple[Row, ...] = ()
    """At most `PAGE_ROWS` of the results."""
    reason: Literal["not_connected"] | None = None
    reference: str | None = None
    message: str | None = None
    """The back end's reason, for the user."""
    key: str | None = None
    """A transaction's key in the ledger."""
    unchecked: tuple[str, ...] = ()
    """Slots that the call constrained, and that the data cannot check."""
    unchecked_words: tuple[str, ...] = ()
    """The call's `words`, if the data has no free text to seek them in."""
    obstacle: Obstacle | None = None
    """Why a booking failed."""


class Sent(Frozen):
    """A transaction that went to a back end, as the ledger has it now."""

    key: str
    call: ApiCall
    result: ApiResult
    lost: bool = False
    """The turn that sent it never committed, so the conversation knows nothing of it."""
    elsewhere: bool = False
    """The same trusted user sent it in another conversation, and it is unsettled."""


class Quote(Frozen):
    """What the rows say of a booking, whole or in part, before it is made."""

    obstacle: Obstacle | None = None
    implied: Row = {}
    """Parameters that were left open, and that the one row which fits decides."""
    price_slot: str = ""
    prices: tuple[str, ...] = ()
    """Of each item, or of the one thing booked, times its quantity."""
    total: str = ""


class Tally(Frozen):
    """The distinct values of one slot among all of a search's results."""

    total: int = 0
    values: tuple[str, ...] = ()
    """The first few of them."""
    sold_out: tuple[str, ...] = ()
    """Those of `values` of which nothing is left."""
