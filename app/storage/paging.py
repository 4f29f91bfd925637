"""Lists that are read a page at a time."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from pydantic import BaseModel, Field

Item = TypeVar("Item")


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next: str | None = Field(description="Pass it as `cursor` for the next page. Null on the last page.")


def page_of(numbered: Sequence[tuple[int, Item]], limit: int) -> Page[Item]:
    """`numbered` was read with room for one more than `limit`, which shows whether a page follows."""
    cursor = str(numbered[limit - 1][0]) if len(numbered) > limit else None
    return Page(items=[item for _, item in numbered[:limit]], next=cursor)
