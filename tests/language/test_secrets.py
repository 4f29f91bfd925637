import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.secrets import MASK, masked, without_cards


@pytest.mark.parametrize(
    ("value", "shown"), [("0042", "****"), ("correct horse 1234", "****"), ("5555 5555 5555 4444", "**** 4444")]
)
def test_only_a_cards_last_digits_show(value, shown):
    assert masked(value).replace(MASK, "*") == shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("use 5555555555554444.", "use ************4444."),
        ("card:5555-5555-5555-4444 09/29", "card:****-****-****-4444 09/29"),
        ("3782 822463 10005 123", "**** ****** *0005 123"),
        ("item 12 4012\u00a08888\u00a08888\u00a01881", "item 12 ****\u00a0****\u00a0****\u00a01881"),
    ],
)
def test_cards_in_free_text_are_masked(text, shown):
    assert without_cards(text).replace(MASK, "*") == shown


@pytest.mark.parametrize(
    "text", ["5555 5555 5555 4445", "+49 151 2345 67890", "2027-03-12 2027-03-14", "9780306406157"]
)
def test_other_numbers_are_left(text):
    assert without_cards(text) == text


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(max_size=20), st.sampled_from(["", " ", "-"]), st.text(max_size=20))
def test_a_card_is_masked_among_any_text_and_offsets_hold(before, gap, after):
    text = f"{before} {gap.join(['4012', '8888', '8888', '1881'])} {after}"
    hidden = without_cards(text)
    assert len(hidden) == len(text)
    assert not any(map(str.isdigit, hidden[len(before) :][:13]))
