"""How an intent's bookings use the rows, with all that its `booking` field leaves out worked out."""

from dataclasses import dataclass

LOOK_UP, CHANGE, CANCEL = "look_up", "change", "cancel"
DAY_MINUTES = 24 * 60


@dataclass(frozen=True, slots=True)
class Period:
    """The slots that say when a booking of a range ends."""

    end_date: str | None = None
    end_time: str | None = None
    length: str | None = None
    unit_minutes: int = DAY_MINUTES

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.end_date, self.end_time, self.length)))

    @property
    def in_days(self) -> bool:
        return not self.end_time and self.unit_minutes >= DAY_MINUTES


@dataclass(frozen=True, slots=True)
class Price:
    column: str
    by_count: bool = True
    unit_minutes: int | None = None
    """The time that one price pays for, if it goes by time."""


@dataclass(frozen=True, slots=True)
class Rule:
    per: tuple[str, ...]
    capacity: float | str | None = None
    takes: str | None = None
    also_takes: tuple[str, ...] = ()
    """Counts that are added to it, as children are to adults."""
    matched: tuple[str, ...] = ()
    """The parameters that must match one row together."""
    columns: frozenset[str] = frozenset()
    """The columns that say which row a booking has."""
    at_least: tuple[str, ...] = ()
    """Counts that the row's own figure has to reach, as a room's size does the number of guests."""
    date: str | None = None
    time: str | None = None
    period: Period | None = None
    price: Price | None = None
    closed_by: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Columns, each with the values that mark a row as not to be had."""

    @property
    def counts(self) -> tuple[str, ...]:
        return (self.takes, *self.also_takes) if self.takes else ()

    @property
    def slots(self) -> frozenset[str]:
        """Those whose values say what a booking has taken."""
        ends = self.period.slots if self.period else ()
        return frozenset(filter(None, (*self.per, *self.matched, *self.counts, self.date, self.time, *ends)))

    @property
    def needs_row(self) -> bool:
        return bool(self.columns) or isinstance(self.capacity, str)

    @property
    def is_nightly(self) -> bool:
        """Each day of a range has its own row."""
        return bool(self.period and self.period.in_days and self.date in self.columns)

    @property
    def overlaps(self) -> bool:
        """Bookings compete whenever their ranges meet."""
        return bool(self.period) and not self.is_nightly

    @property
    def pool(self) -> tuple[str, ...]:
        """The slots whose values say which bookings compete."""
        times = (self.date, self.time) if self.overlaps else ()
        return tuple(sorted(set(self.per) - {*times, *(self.period.slots if self.period else ())}))

    @property
    def can_recount(self) -> bool:
        """Whether a file's own figures can reflect the bookings."""
        return isinstance(self.capacity, str) and not self.overlaps and self.columns.issuperset(self.pool)
