"""The operator's view of bookings."""

from datetime import UTC, date, datetime
from typing import Annotated, Literal, Self

from fastapi import Path, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from app.api.downloads import CSV_RESPONSE, WantsCsv, calls_download
from app.api.routing import Cursor, Limit, RuntimeDep, admin_router
from app.dialog.calls import Item
from app.service.booking_totals import cancel_for_operator
from app.service.messages import Label, LocalTime
from app.storage import bookings
from app.storage.bookings import Booking, Status
from app.storage.paging import Page, page_of
from cache_store.schema import Name

router = admin_router("bookings")

_COLUMNS = ("reference", "service", "intent", "status", "day", "at", "session_id")


class BookingView(BaseModel):
    reference: str
    service: str
    intent: str
    parameters: Item
    items: tuple[Item, ...]
    status: Status
    session_id: str
    day: str = Field(description="The day that it is for, or else the day that it was made.")
    at: datetime = Field(description="When it was made, or last changed.")

    @classmethod
    def of(cls, booking: Booking) -> Self:
        own = {name: getattr(booking, name) for name in ("reference", "status", "session_id", "day")}
        call, at = booking.call, datetime.fromtimestamp(booking.at, UTC)
        return cls(service=call.service, intent=call.intent, parameters=call.arguments, items=call.items, at=at, **own)


class Cancellation(BaseModel):
    model_config = ConfigDict(extra="forbid")

    status: Literal["cancelled"]


@router.get("/bookings", response_model=Page[BookingView], responses=CSV_RESPONSE)
def list_bookings(
    runtime: RuntimeDep,
    as_csv: WantsCsv,
    service: Annotated[Name | None, Query()] = None,
    status: Status | None = None,
    since: Annotated[LocalTime | None, Query(description="Those made or changed from this time on.")] = None,
    day: date | None = None,
    newest: bool = False,
    cursor: Cursor = 0,
    limit: Limit = 100,
) -> Page[BookingView] | Response:
    """Oldest first, unless `newest`. As CSV, each item of a basket has its own line."""
    wanted = bookings.Filter(service, status, since, day.isoformat() if day else None, newest)
    with runtime.database.read() as connection:
        if not as_csv:
            found = bookings.listed(connection, wanted, cursor, limit + 1)
            return page_of([(booking.id, BookingView.of(booking)) for booking in found], limit)
        return calls_download("bookings", _COLUMNS, map(BookingView.of, bookings.every(connection, wanted)))


@router.patch("/bookings/{reference}")
def cancel_booking(reference: Annotated[Label, Path()], change: Cancellation, runtime: RuntimeDep) -> BookingView:
    """What it held can be booked again. The customer is not told."""
    return BookingView.of(cancel_for_operator(runtime.database, reference))
