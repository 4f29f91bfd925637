"""Lists that are read a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Table

Item = TypeVar("Item")

_WALKED_ITEMS = 5000


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next: str | None = Field(description="Pass it as `cursor` for the next page. Null on the last page.")


@dataclass(frozen=True, slots=True)
class Period:
    since: float | None = None
    until: float | None = None

    def of(self, table: Table) -> list[ColumnElement[bool]]:
        after = [] if self.since is None else [table.c.at >= self.since]
        return after if self.until is None else [*after, table.c.at < self.until]


ALWAYS = Period()


def page_of(numbered: Sequence[tuple[int, Item]], limit: int) -> Page[Item]:
    """`numbered` was read with room for one more than `limit`, which shows whether a page follows."""
    cursor = str(numbered[limit - 1][0]) if len(numbered) > limit else None
    return Page(items=[item for _, item in numbered[:limit]], next=cursor)


def every(read: Callable[[int, int], Page[Item]]) -> Iterator[Item]:
    """The items of all the pages. `read` takes a cursor and a limit."""
    cursor: str | None = "0"
    while cursor:
        page = read(int(cursor), _WALKED_ITEMS)
        yield from page.items
        cursor = page.next
