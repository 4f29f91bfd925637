"""Recognises what kind of sheet a table is, and the part that each column plays in it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from app.importing.tables.drafting.profiles import Profile, distinct_rows
from app.language import headings
from app.language.values.booking_cues import closing_values
from app.language.values.grammar import WEEKDAYS
from app.language.values.words import singular
from cache_store.entries import spaced
from cache_store.schema import Slot, SlotType

MAX_KEY = 7
MIN_TIMES_EACH = 3


class Kind(Enum):
    OPEN_TIMES = auto()
    EVENTS = auto()
    PRODUCTS = auto()
    PRICES = auto()
    LISTING = auto()


@dataclass(frozen=True)
class Sheet:
    name: str
    """The service's."""
    profiles: Sequence[Profile]

    @cached_property
    def kind(self) -> Kind:
        if self.date and self.places:
            return Kind.EVENTS
        if self.date and not self._named(headings.EVENTS) and (self.space or (self.time and self._is_rota)):
            return Kind.OPEN_TIMES
        if self.subject is None:
            return Kind.LISTING
        if self.date or self.time:
            return Kind.EVENTS
        if self.stock or (self.price and not self.subject.says(headings.WORK) and self._is_shop):
            return Kind.PRODUCTS
        is_bare = sum(column.is_name for column in self.columns) <= 2
        return Kind.PRICES if self.price and (is_bare or self.subject.says(headings.WORK)) else Kind.LISTING

    @cached_property
    def withheld(self) -> list[Profile]:
        """The columns that are the owner's own business, or other customers'."""
        sells = any(column.says(headings.SELLING_PRICE) for column in self.profiles)
        is_diary = any(column.name == "booked" and column.is_boolean for column in self.profiles)
        return [
            column
            for column in self.profiles
            if column.says(headings.CONFIDENTIAL)
            or (sells and column.words == "cost")
            or (is_diary and headings.CUSTOMER.fullmatch(column.words))
        ]

    @cached_property
    def columns(self) -> list[Profile]:
        return [column for column in self.profiles if column not in self.withheld]

    @cached_property
    def subject(self) -> Profile | None:
        """The column that says what a row is."""
        names = [it for it in self.columns if it.is_name and it not in (*self.statuses, self.weekday)]
        names += [self.space] if self.date and self.space else []
        patterns = (headings.EVENTS, headings.STAFF, headings.SPACES) if self.date else (headings.GOODS, headings.WORK)

        def rank(column: Profile) -> tuple[bool, ...]:
            is_varied = 2 * len(column.values) > len(column.sample) or column is names[0]
            is_plain = column.kind is not SlotType.CODE and not (
                column.says(headings.GROUP) or column.says(headings.SITE)
            )
            return column.words in headings.NAMING, *map(column.says, patterns), is_plain, is_varied

        return max(names, key=rank, default=None)

    @cached_property
    def date(self) -> Profile | None:
        return self._start(SlotType.DATE)

    @cached_property
    def time(self) -> Profile | None:
        return self._start(SlotType.TIME)

    @cached_property
    def weekday(self) -> Profile | None:
        days = {day[:length] for day in WEEKDAYS for length in (3, 4, 5, 9)}
        return _first(it for it in self.columns if it.count and it.values.keys() <= days)

    @cached_property
    def price(self) -> Profile | None:
        return _first(it for it in self.columns if it.kind is SlotType.AMOUNT and it.count)

    @cached_property
    def staff(self) -> Profile | None:
        return self._named(headings.STAFF)

    @cached_property
    def space(self) -> Profile | None:
        return _first(it for it in self.columns if it.count and not it.is_boolean and _is_space(it))

    @cached_property
    def group(self) -> Profile | None:
        return _first(it for it in self.columns if it.is_name and it.says(headings.GROUP) and it is not self.subject)

    @cached_property
    def left(self) -> Profile | None:
        return _first(it for it in self.columns if it.is_count and it.says(headings.LEFT))

    @cached_property
    def places(self) -> Profile | None:
        """The size of a room that is let whole is not a number of places."""
        is_let = self.space and not self._named(headings.EVENTS)
        sizes = (it for it in self.columns if it.is_count and headings.PLACES.fullmatch(it.words) and not is_let)
        return self.left or _first(sizes)

    @cached_property
    def stock(self) -> Profile | None:
        counts = (it for it in self.columns if it.is_count and headings.QUANTITY.fullmatch(it.words))
        return self.left or (_first(counts) if self.price else None)

    @cached_property
    def statuses(self) -> list[Profile]:
        """The columns of words such as `Free` and `Booked`."""
        return [it for it in self.columns if it.count and not it.is_count and closing_values(Slot(name=it.name))]

    @cached_property
    def key(self) -> list[Profile]:
        """The fewest columns that tell the rows apart, starting with what and when."""
        key = [column for column in (self.subject, self.date, self.time) if column]
        options = [it for it in self.columns if it.count and it.says(headings.VARIANT) and not it.is_boolean]
        others = [it for it in self.columns if it.is_name and it.kind is not SlotType.CODE and it not in self.statuses]
        for column in dict.fromkeys([*options, *others]):
            # The next sheet may have a second colour of something.
            may_vary = not self.date and column.says(headings.SIZE_OR_COLOUR)
            if column not in key and (may_vary or distinct_rows([*key, column]) > distinct_rows(key)):
                key.append(column)
        return key[:MAX_KEY]

    @cached_property
    def noun(self) -> str:
        """What one row is called."""
        topic = spaced(self.name)
        if self.kind is Kind.OPEN_TIMES:
            if visit := headings.VISITS.search(topic):
                return singular(visit[0])
            if self.staff:
                return next((noun for noun, by in headings.VISIT_WITH.items() if self.staff.says(by)), "appointment")
            return _noun_in(self.space.words) if self.space else "appointment"
        is_apt = self.subject and not self.subject.says(headings.WHERE)
        own = _noun_in(self.subject.words) if self.subject and is_apt else ""
        if self.kind is Kind.PRODUCTS and not own and headings.SHOPS.search(topic):
            return "product"
        return own or _noun_in(topic) or "item"

    @property
    def _is_rota(self) -> bool:
        """Whether the rows are the same few people's or places' times, over and over."""
        if self.staff or self.subject is None or headings.VISITS.search(spaced(self.name)):
            return True
        is_journey = any(column.words in headings.ENDS_OF_A_JOURNEY for column in self.columns)
        if is_journey or self.subject.words == "title" or headings.EVENTS.search(spaced(self.name)):
            return False
        repeats = self.subject.count >= MIN_TIMES_EACH * len(self.subject.values)
        return repeats or self.subject.says(headings.SITE) or self.subject.says(headings.WORK)

    @property
    def _is_shop(self) -> bool:
        has_variants = any(column.says(headings.VARIANT) or column.words == "sku" for column in self.columns)
        is_goods = self.subject and self.subject.says(headings.GOODS) and self.subject.words != "item"
        return bool(has_variants or is_goods or self.statuses or headings.SHOPS.search(spaced(self.name)))

    def _named(self, pattern: re.Pattern[str]) -> Profile | None:
        return _first(column for column in self.columns if column.is_name and column.says(pattern))

    def _start(self, kind: SlotType) -> Profile | None:
        moments = (column for column in self.columns if column.kind is kind and column.count)
        return _first(it for it in moments if not it.says(headings.END) and not it.says(headings.STOCKING))


def _is_space(column: Profile) -> bool:
    """`Court` may hold numbers, while `Rooms` counts them."""
    found = headings.SPACES.search(column.words)
    return bool(found and (column.is_name or (column.is_count and f"{found['noun']}s" not in column.words)))


def _noun_in(phrase: str) -> str:
    words = [word for word in headings.NOT_A_NOUN.sub("", phrase).split() if not word.isdigit()]
    return " ".join([*words[:-1], *map(singular, words[-1:])])


def _first(columns: Iterable[Profile]) -> Profile | None:
    return next(iter(columns), None)
