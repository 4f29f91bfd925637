from datetime import date, datetime
from decimal import Decimal
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.values import (
    TEXT_TYPES,
    Lexicon,
    adjust,
    adjustable,
    adjustments,
    display,
    find_mentions,
    infer_type,
    ordinal,
    refinements,
    resolve,
    sort_key,
)
from cache_store.schema import Slot, SlotType

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)

PIECES = (
    "0 1 7 12 31 99 1930 2027 0000 1,000 .5 one twenty hundred thousand million a half quarter dozen and point "
    "the of in "
    "to from past at next last this week month days hour first 2nd 31st march feb may friday sat "
    "tomorrow noon night pm "
    "later earlier more add another double ago before pounds p yen kg nights minutes me wife adults weekend est oh dot "
    "$ k cents minus under after between or more cheapest number # @ - / : , . ² ٣ İ ß"
)
messages = st.text(max_size=40) | st.lists(
    st.tuples(st.sampled_from(PIECES.split()), st.sampled_from([" ", " ", " ", "", "\n "])).map("".join), max_size=7
).map("".join)


@seeded
@given(text=messages, clock=st.datetimes(datetime(1900, 1, 1), datetime(2200, 1, 1)))
def test_any_text_gives_a_verdict_and_a_value_resolves_to_itself(live, text, clock):
    spans = [(0, len(text)), *((mention.start, mention.end) for mention in live.mentions(text))]
    for slot, (start, end) in product(live.types, spans):
        result = resolve(live, slot, text[start:end], now=clock, text=text, span=(start, end))
        assert (result.value is None) == (result.problem not in (None, "unknown_name"))
        assert (len(result.options) > 1) == (result.problem == "ambiguous")
        if result.problem is None and live.types[slot] not in TEXT_TYPES:
            assert resolve(live, slot, result.value, now=clock).value == result.value


@seeded
@given(text=messages)
def test_any_text_can_be_read(live, now, text):
    mentions = find_mentions(text)
    assert all(0 <= mention.start < mention.end <= len(text) for mention in mentions)
    assert all(left.end <= right.start for left, right in pairwise(mentions))
    assert ordinal(text) in (None, *range(-2, 10))
    found = refinements(live, "Find", text, now)
    assert all(0 <= start < end <= len(text) for start, end in found.spans)
    filled = {"date": "2027-03-12", "dinner_time": "19:00", "price": "45", "nights": "3", "guests": "2"}
    for change in adjustments(text):
        for slot in adjustable(live, change, filled):
            changed = adjust(live, slot, change, filled[slot]).value
            assert changed is None or resolve(live, slot, changed, now=now).value == changed
    assert infer_type(Slot.model_construct(name=text, description=text)) in set(SlotType)
    assert all(display(kind, text) or not text for kind in SlotType)
    assert all(sort_key(kind, text) == sort_key(kind, text) for kind in SlotType)


@seeded
@given(day=st.dates(date(1900, 1, 1), date(2099, 12, 31)), clock=st.times())
def test_what_is_displayed_reads_back(read, day, clock):
    for slot, kind, canonical in (("date", SlotType.DATE, str(day)), ("dinner_time", SlotType.TIME, f"{clock:%H:%M}")):
        shown = display(kind, canonical)
        assert [(m.start, m.end, m.type) for m in find_mentions(shown)] == [(0, len(shown), kind)]
        assert read(slot, shown) == canonical


@seeded
@given(cents=st.integers(1, 10**12))
def test_amounts_keep_every_cent(read, cents):
    amount = Decimal(cents) / 100
    assert Decimal(read("price", f"${amount:,.2f}")) == amount


def test_display_spells_out_dates_and_times_only():
    assert display(SlotType.DATE, "2027-03-12") == "Friday, March 12, 2027"
    assert display(SlotType.TIME, "19:00") == "7:00 PM"
    assert display(SlotType.DATE, "2027-02-30") == "2027-02-30"


@pytest.mark.parametrize(
    "piece", [" ", "1", "1,", "1-", "a-", "a.", "a@", "one ", "one hundred and ", "the 1st to ", "$"]
)
def test_long_repeats_are_read_to_the_end(live, piece):
    """A pattern that backtracked over these would never get there."""
    text = piece * (20_000 // len(piece)) + "; noon"
    assert live.mentions(text)[-1].end == len(text)


def test_a_typo_is_found_among_many_names():
    syllables = ["ba", "den", "fi", "gor", "lu", "mas", "no", "pel", "ri", "sut", "va", "wen"]
    names = ["".join(parts).title() + " House" for parts in product(syllables, repeat=4)]
    lexicon = Lexicon({"place": names})
    assert lexicon.match("place", "masdenpelsut huose") == ("Masdenpelsut House",)
    assert lexicon.match("place", "msadenpelsut house") == ("Masdenpelsut House",)
    assert [(m.start, m.end) for m in lexicon.find("at masdenplesut house")] == [(3, 21)]
