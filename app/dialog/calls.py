"""API calls and their results, as the policy and the back ends exchange them."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Row = dict[str, str]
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
    bounds: tuple[Bound, ...] = ()
    order: Order | None = None
    offset: int = 0
    """How many results to skip, once the user has gone through a page of them."""


class ApiResult(Frozen):
    status: Status
    total: int = 0
    rows: tuple[Row, ...] = ()
    """At most `PAGE_ROWS` of the results."""
    reason: Literal["not_connected"] | None = None
