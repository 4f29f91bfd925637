import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.assent import Assent, assent

YESES = ["y", "Yep!", "ok", "sounds good to me, thanks", "no problem, go ahead", "👍", "Yes. What is their address?"]
RESERVATIONS = [
    *("but not before noon", "if it is cheap", "dont send it", "wait", "I think", "for 5", "to Marek", "on Friday"),
    *("unless it rains", "although", "let me ask first", "can you make it later", "maybe", "👎", "it isn't right"),
    *("if you can get me a discount", "when I say so", "when Ola agrees", "apart from the day"),
]


@pytest.mark.parametrize("text", YESES)
def test_a_plain_yes_is_assent(text):
    assert assent(text) == Assent.PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "",
        "thanks",
        "ok so what does it cost",
        "right, is it safe?",
        "yeah is there a fee",
        "yes?",
        "ok...",
        "yeah right",
    ],
)
def test_fillers_and_questions_are_not(text):
    assert assent(text) == Assent.NONE


@settings(derandomize=True, max_examples=300)
@given(st.sampled_from(YESES[:-1]), st.sampled_from([" ", ", ", ". ", " - "]), st.sampled_from(RESERVATIONS))
def test_no_yes_survives_a_reservation(yes, joint, reservation):
    assert assent(yes + joint + reservation) == Assent.NONE


def test_a_yes_may_repeat_only_what_was_read_back():
    assert assent("yes, send it to Marek", frozenset({"marek"})) == Assent.PLAIN
    assert assent("yes, send it to Marek", frozenset({"lena"})) == Assent.NONE


def test_the_end_of_a_long_message_counts():
    assert assent("Yes, that all looks good. " * 8 + "So don't book yet.") == Assent.NONE
