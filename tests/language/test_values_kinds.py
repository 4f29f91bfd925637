"""Dates in the past or counted from another, units, parties, lengths and weekdays. Today is Wednesday, March 10."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.values import LiveService, Resolution, display, find_length, find_mentions, resolve
from app.language.values.names import is_typo
from cache_store.schema import Intent, Service, Slot, SlotType

SLOTS = (
    Slot(name="start_date"),
    Slot(name="end_date"),
    Slot(name="last_day", description="Last day of the absence"),
    Slot(name="damage_date", description="Date when the damage happened"),
    Slot(name="dob"),
    Slot(name="birth_year"),
    Slot(name="start_time"),
    Slot(name="end_time"),
    Slot(name="call_time", description="Time of the call, in UTC"),
    Slot(name="amount"),
    Slot(name="fee", unit="USD"),
    Slot(name="price_pence"),
    Slot(name="cost", unit="credits"),
    Slot(name="wait", description="Wait in minutes", type="number"),
    Slot(name="weight_kg"),
    Slot(name="duration"),
    Slot(name="age"),
    Slot(name="quantity"),
    Slot(name="bathrooms", description="Number of bathrooms"),
    Slot(name="party_size"),
    Slot(name="day", is_categorical=True, possible_values=("Monday", "Thursday", "Friday")),
    Slot(name="open_on"),
)


@pytest.fixture(scope="module")
def live():
    intents = (
        Intent(name="Hire", required_slots=("start_date", "end_date", "party_size"), result_slots=("open_on",)),
        Intent(name="Meet", required_slots=("start_time", "end_time")),
        Intent(name="Queue", required_slots=("start_time", "end_time", "wait")),
    )
    return LiveService.build(Service(service_name="Desk", slots=SLOTS, intents=intents), {"open_on": ["Thu", "Sat"]})


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("damage_date", "Tuesday", "2027-03-09"),
        ("damage_date", "on the 28th", "2027-02-28"),
        ("damage_date", "December 2", "2026-12-02"),
        ("damage_date", "next Friday", "2027-03-19"),
        ("start_date", "I bought it for $9.50 on [Friday]", "2027-03-05"),
        ("start_date", "I paid for [Friday]", "2027-03-12"),
        ("start_date", "I was hoping to come on [Friday]", "2027-03-12"),
        ("start_date", "it broke so I need one on [Friday]", "2027-03-12"),
        ("start_date", "[two weeks] ago", "2027-02-24"),
        ("start_date", "the day before [yesterday]", "2027-03-08"),
        ("start_date", "[in 2 weeks] and 3 days", "2027-03-27"),
        ("start_date", "[Monday] week", "2027-03-22"),
        ("start_date", "a fortnight [tomorrow]", "2027-03-25"),
        ("start_date", "a week ago [Friday]", "2027-02-26"),
        ("start_date", "the [Tuesday] before last", "2027-03-02"),
        ("start_date", "two Fridays from now", "2027-03-19"),
        ("start_date", "the weekend after [May 3]", "invalid"),
        ("dob", "March eight, eighty five", "1985-03-08"),
        ("start_date", "last night", "2027-03-09"),
        ("start_date", "the 4th of last month", "2027-02-04"),
        ("start_date", "the second [Tuesday] of June", "2027-06-08"),
        ("start_date", "the last Monday in March", "2027-03-29"),
        ("start_date", "the fifth Monday in April", "invalid"),
        ("start_date", "the last day of next month", "2027-04-30"),
        ("start_date", "three days before [May 1st]", "2027-04-28"),
        ("start_date", "the Friday after [the 2nd of April]", "2027-04-09"),
        ("start_date", "the Sunday before Christmas", "2027-12-19"),
        ("start_date", "a week on Friday", "2027-03-19"),
        ("start_date", "for 3 days from [May 1st]", "2027-05-01"),
        ("start_date", "New Year's Eve", "2027-12-31"),
        ("start_date", "next wensday", "2027-03-17"),
        ("start_date", "on [Febuary] 2nd", "2028-02-02"),
        ("start_date", "tomarrow", "2027-03-11"),
        ("start_date", "thuesday", "invalid"),
        ("dob", "[August 30] '68", "1968-08-30"),
        ("dob", "2 Sept 41", "1941-09-02"),
        ("dob", "I was born on 2-Sep-09", "2009-09-02"),
        ("dob", "23.07.35", "1935-07-23"),
        ("dob", "July fourth, nineteen oh nine", "1909-07-04"),
        ("dob", "the first of May two thousand and three", "2003-05-01"),
        ("dob", "July 4", "invalid"),
        ("dob", "July 4, 2031", "invalid"),
        ("birth_year", "nineteen fifty-eight", "1958"),
        ("birth_year", "born in [nineteen] fifty-eight", "1958"),
        ("birth_year", "'58", "1958"),
    ],
)
def test_dates(read, slot, message, expected):
    assert read(slot, message) == expected


@pytest.mark.parametrize("text", ["a sundae for Frida", "the match", "on Mondays", "we remember", "jury duty"])
def test_real_words_are_not_misspelt_days(text):
    assert find_mentions(text) == ()


@pytest.mark.parametrize(
    ("slot", "message", "expected"),
    [
        ("fee", "send [700] yen", "wrong_unit"),
        ("fee", "€[20]", "wrong_unit"),
        ("fee", "$20 CAD", "wrong_unit"),
        ("fee", "[20]%", "wrong_unit"),
        ("fee", "20 bucks", "20"),
        ("fee", "75 cents", "0.75"),
        ("fee", "[six dollars] twenty five for lunch", "6.25"),
        ("fee", "send [6 dollars] 15 March", "6"),
        ("price_pence", "£2.75", "275"),
        ("price_pence", "2 quid 5p", "205"),
        ("price_pence", "80", "80"),
        ("price_pence", "2.75", "not_whole"),
        ("cost", "40 credits", "40"),
        ("cost", "$40", "wrong_unit"),
        ("amount", "4 dollars 20 pence", "invalid"),
        ("wait", "[two] and a half hours", "150"),
        ("wait", "about [2 hours] and 5 minutes", "125"),
        ("wait", "three quarters of an hour", "45"),
        ("wait", "1h15m", "75"),
        ("wait", "an hour 10", "70"),
        ("wait", "1 1/2 hrs", "90"),
        ("wait", "[30] seconds", "0.5"),
        ("wait", "20m", "20"),
        ("wait", "100 seconds", "wrong_unit"),
        ("weight_kg", "[250] g", "0.25"),
        ("weight_kg", "[3] litres", "wrong_unit"),
        ("age", "she is [18] months old", "1.5"),
        ("age", "7 years old", "7"),
        ("quantity", "[2] day passes", "2"),
        ("quantity", "1.5", "not_whole"),
        ("bathrooms", "1.5", "1.5"),
        ("party_size", "[3].5 people", "not_whole"),
        ("party_size", "[4] adults, 1 child and a baby", "6"),
        ("party_size", "my husband and I", "2"),
        ("party_size", "it's me, my parents and our [two] kids", "5"),
        ("party_size", "me plus [3]", "4"),
        ("party_size", "[two] couples and a 6 year old", "5"),
        ("party_size", "[6] people, 2 children", "6"),
        ("party_size", "[2] people and I need a high chair", "2"),
        ("party_size", "book me [2] adults", "2"),
        ("party_size", "dinner with [3] colleagues", ("3", "4")),
        ("party_size", "me, hubby and [2] kids", "4"),
        ("party_size", "[four] plus a toddler", "5"),
        ("party_size", "[3] cousins and I would like to come", "4"),
        ("party_size", "at 7 and [2] adults", "2"),
        ("party_size", "[2] people and my name is Jo", "2"),
        ("party_size", "[3] of us and 2 little ones", "5"),
        ("party_size", "[4] not including me", "5"),
        ("party_size", "4 including me", "4"),
        ("amount", "€[3],50", "3.50"),
        ("party_size", "a table [just] for myself", "1"),
        ("party_size", "just [me] and my aunt", "2"),
        ("party_size", "6 women", "6"),
        ("party_size", "[me], my wife and her bridesmaids", "invalid"),
        ("start_time", "half [nine] in the evening", "21:30"),
        ("start_time", "two hours before [5pm]", "15:00"),
        ("party_size", "me and my friends", "invalid"),
        ("start_time", "in an hour and 10 minutes", "10:30"),
        ("start_time", "[3pm] PST", "time_zone"),
        ("start_time", "3pm eastern", "time_zone"),
        ("start_time", "[3pm] tomorrow, Tokyo time", "time_zone"),
        ("start_time", "[3pm] my time", "15:00"),
        ("start_time", "[3pm] from Central Station", "15:00"),
        ("call_time", "3pm UTC", "15:00"),
        ("day", "tomorrow", "Thursday"),
        ("day", "the day after [tomorrow]", "Friday"),
        ("day", "on firday evening", "Friday"),
        ("day", "Tuesday", "invalid"),
        ("open_on", "Saturday", "Sat"),
        ("open_on", "today", "unknown_name"),
    ],
)
def test_units_parties_zones_and_weekdays(read, slot, message, expected):
    assert read(slot, message) == expected


@pytest.mark.parametrize(
    ("slot", "said", "expected", "shown"),
    [
        ("amount", "700 yen", Resolution("700", unit="JPY"), "¥700"),
        ("amount", "12 francs", Resolution("12", unit="CHF"), "12 CHF"),
        ("amount", "35p", Resolution("0.35", unit="GBP"), "£0.35"),
        ("amount", "two euros ten", Resolution("2.10", unit="EUR"), "€2.10"),
        ("amount", "700", Resolution("700"), "700"),
        ("duration", "a week", Resolution("1", unit="weeks"), "1 week"),
    ],
)
def test_a_slot_with_no_unit_repeats_the_users(live, now, slot, said, expected, shown):
    assert resolve(live, slot, said, now=now) == expected
    assert display(live.types[slot], expected.value, expected.unit) == shown


def test_a_refusal_names_what_was_refused(live, now):
    assert resolve(live, "fee", "700 rupees", now=now) == Resolution(None, "wrong_unit", unit="INR")
    assert resolve(live, "start_time", "9am CET", now=now) == Resolution(None, "time_zone", unit="CET")


@settings(derandomize=True, deadline=None, database=None)
@given(pounds=st.integers(1, 10**6), pence=st.integers(10, 99), hours=st.integers(1, 99), minutes=st.integers(1, 59))
def test_no_part_of_a_sum_or_a_duration_is_lost(read, pounds, pence, hours, minutes):
    assert read("price_pence", f"pay [{pounds}] pounds {pence} to Jo") == str(100 * pounds + pence)
    assert Decimal(read("amount", f"{pounds} pounds and [{pence}] pence")) == pounds + Decimal(pence) / 100
    assert read("wait", f"for {hours} hours [{minutes}] minutes") == str(60 * hours + minutes)


def test_adults_and_children_with_slots_of_their_own_are_not_added(now):
    slots = (Slot(name="guests"), Slot(name="children", type="number"))
    book = Intent(name="Book", required_slots=("guests", "children"))
    live = LiveService.build(Service(service_name="Inn", slots=slots, intents=(book,)))
    assert resolve(live, "guests", "2", now=now, text="2 adults and 1 child", span=(0, 1)).value == "2"


def test_a_party_or_a_duration_in_words_is_one_mention(live):
    text = "me and my sister, for half an hour"
    assert [(text[m.start : m.end], m.type) for m in live.mentions(text)] == [
        ("me and my sister", SlotType.NUMBER),
        ("half an hour", SlotType.NUMBER),
    ]


@pytest.mark.parametrize(
    ("intent", "text", "start", "expected"),
    [
        ("Hire", "from May 30 for 4 nights", "2027-05-30", "2027-06-03"),
        ("Hire", "we'll keep it a fortnight", "2027-05-01", "2027-05-15"),
        ("Hire", "for a month", "2027-01-31", "2027-02-28"),
        ("Meet", "at 2pm for an hour and a half", "14:00", "15:30"),
        ("Hire", "in 3 days", "", None),
        ("Hire", "under $80 a night", "", None),
        ("Hire", "2 more nights", "", None),
        ("Meet", "an hour later", "", None),
        ("Queue", "for 20 minutes", "", None),
    ],
)
def test_a_length_gives_the_end_of_a_range(live, now, intent, text, start, expected):
    length = find_length(live, intent, text)
    assert (
        length and resolve(live, length.end_slot, text[slice(*length.span)], now=now, after=start).value
    ) == expected


def test_a_length_is_never_a_day_of_the_month_and_time_off_counts_its_first_day(read):
    assert read("end_date", "for [3] nights") == "invalid"
    assert read("end_date", "for [3] nights", after="2027-05-10") == "2027-05-13"
    assert read("last_day", "5 days", after="2027-05-10") == "2027-05-14"


@pytest.mark.parametrize(
    "pair",
    ["tuesday thursday", "northbound southbound", "sixteenth sixtieth", "unfurnished furnished", "dessert desert"],
)
def test_members_of_a_closed_class_are_not_typos_of_each_other(pair):
    assert not is_typo(*pair.split(), has_company=True)
