"""A file's cells before anything is known of what they mean."""

from collections.abc import Collection, Iterator
from typing import Protocol

MAX_COLUMNS = 500

Record = tuple[int, list[str]]
"""A line's number and its cells, trimmed."""


class Exact(str):
    """A number that a workbook stored as a number, so that its point is certainly a decimal point."""

    __slots__ = ()


class Grid(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def is_delimited(self) -> bool:
        """Whether a stray separator could have moved cells into the wrong columns."""

    @property
    def ends_abruptly(self) -> bool:
        """Whether the last line lacks its line break, as in a file that was cut off."""

    @property
    def hidden_lines(self) -> Collection[int]:
        """Known once `records` has begun."""

    def records(self) -> Iterator[Record]:
        """From the top, each time it is called."""
