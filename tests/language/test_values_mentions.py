import pytest

from app.language.values import find_mentions, ordinal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A table for 2 at 7 tonight", "2:number, 7:time, tonight:date"),
        ("on the 6th or the day after tomorrow", "the 6th:date, day after tomorrow:date"),
        (
            "the 2nd of March at a quarter past 5 in the evening",
            "2nd of March:date, quarter past 5 in the evening:time",
        ),
        ("next Friday evening 6:30", "next Friday:date, evening 6:30:time"),
        ("from 2 to 3pm", "2:time, 3pm:time"),
        ("2-3pm", "2:time, 3pm:time"),
        ("March 3-5", "March 3:date, 5:date"),
        ("the 3rd to the 5th", "the 3rd:date, the 5th:date"),
        ("for 3 nights from Monday", "3:number, Monday:date"),
        ("March 3rd and 2 rooms", "March 3rd:date, 2:number"),
        ("$1,200.50 or one hundred and twenty bucks", "$1,200.50:amount, one hundred and twenty bucks:amount"),
        ("a couple of seats and a dozen eggs", "a couple:number, a dozen:number"),
        ("RX-20A, #1234 or 00123456", "RX-20A:code, #1234:code, 00123456:code"),
        ("mail a.b@example.org or ring (415) 555-0134.", "a.b@example.org:email, (415) 555-0134:phone"),
        ("İstanbul on sat", "sat:date"),
        ("a 4-star place", "4:number"),
    ],
)
def test_mentions_are_whole_values(text, expected):
    assert ", ".join(f"{text[m.start : m.end]}:{m.type}" for m in find_mentions(text)) == expected


@pytest.mark.parametrize(
    "text", ["may I ask", "I sat down", "the second one", "out in the sun", "march on", "that one", "a one-way ticket"]
)
def test_ordinary_words_are_not_values(text):
    assert find_mentions(text) == ()


def test_a_service_adds_its_names(live):
    text = "get us coach to san fransisco or NYC, order ab-1042, at the usual or pier 39 lodge"
    named = [(text[m.start : m.end], m.type, *m.slots) for m in live.mentions(text) if m.slots]
    assert named == [
        ("coach", "text", "cabin"),
        ("san fransisco", "text", "city"),
        ("NYC", "text", "city"),
        ("ab-1042", "code", "order_number"),
        ("the usual", "text", "hotel_name"),
        ("pier 39 lodge", "text", "hotel_name"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the second one", 1),
        ("2nd", 1),
        ("I'll take the third", 2),
        ("the 3rd please", 2),
        ("number 3", 2),
        ("option two", 1),
        ("the last one", -1),
        ("the second to last", -2),
        ("not the first one, the second one", 1),
        ("book the first one on the 2nd", 0),
        ("go with the 2nd one for Friday", 1),
        ("on the 2nd", None),
        ("second of May", None),
        ("May the 2nd", None),
        ("first class", None),
        ("first, tell me the price", None),
        ("wait a second", None),
        ("my last name is Lee", None),
        ("order number 3", None),
        ("the last time I went", None),
    ],
)
def test_ordinal(text, expected):
    assert ordinal(text) == expected
