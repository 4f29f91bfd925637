import pytest

from app.dialog.acts import Act, ActKind
from app.language.phrasing.checks import fault
from app.language.phrasing.cues import Purpose
from app.wording.cues import offer_cue, slot_cue, task_cue
from app.wording.scene import Scene


@pytest.fixture(scope="module")
def cues(laundry):
    find, book, cancel = (Scene(laundry, intent) for intent in laundry.schema.intents)
    return {
        "ask pickup": slot_cue(book, Act(ActKind.REQUEST, "pickup_date")),
        "ask return": slot_cue(book, Act(ActKind.REQUEST, "return_date")),
        "ask wash": slot_cue(book, Act(ActKind.REQUEST, "wash")),
        "price": slot_cue(find, Act(ActKind.INFORM, "price", ("4",))),
        "ironed": slot_cue(find, Act(ActKind.INFORM, "ironing", ("True",))),
        "not ironed": slot_cue(find, Act(ActKind.INFORM, "ironing", ("False",))),
        "offer": offer_cue(find, ["laundrette", "town"], may_ask=True),
        "dates": offer_cue(book, ["pickup_date", "return_date"], may_ask=False),
        "booked": task_cue(book, Purpose.SUCCEED),
        "not booked": task_cue(book, Purpose.FAIL),
        "cancelled": task_cue(cancel, Purpose.SUCCEED),
    }


@pytest.mark.parametrize(
    ("cue", "sentence", "expected"),
    [
        ("ask pickup", "When would you like the pickup?", None),
        ("ask pickup", "What day?", "subject"),
        ("ask pickup", "What is the return date?", "foreign word"),
        ("ask pickup", "When is the pickup for your flight?", "foreign word"),
        ("ask pickup", "Tell me the pickup date.", "mood"),
        ("ask pickup", "Would you like a pickup date?", "mood"),
        ("ask return", "What day should return to?", "clumsy"),
        ("ask return", "What day is the washing?", "clumsy"),
        ("ask wash", "Which wash, cold?", "foreign word"),
        ("price", "It costs {0}.", None),
        ("price", "The price is low.", "placeholders"),
        ("price", "The price is {0} or {0}.", "placeholders"),
        ("price", "The price is {0} for 2.", "clumsy"),
        ("price", "The price is {0} for two.", "foreign word"),
        ("price", "The price is ${0}.", "clumsy"),
        ("price", "The price is not {0}.", "polarity"),
        ("ironed", "Ironing is included.", None),
        ("ironed", "Ironing isn't included.", "polarity"),
        ("not ironed", "Ironing is not included.", None),
        ("not ironed", "Ironing is included.", "polarity"),
        ("offer", "How about {0} in {1}?", None),
        ("offer", "How about {1} in {0}?", "subject"),
        ("offer", "{0} is a great laundrette in {1}.", "foreign word"),
        ("offer", "Is {0} in {1}?", "mood"),
        ("dates", "The pickup is on {0} and the return date is {1}.", None),
        ("dates", "The pickup is on {1} and the return date is {0}.", "subject"),
        ("booked", "Your pickup has been booked.", None),
        ("booked", "Your pickup has not been booked.", "polarity"),
        ("not booked", "Sorry, I couldn't book the pickup.", None),
        ("not booked", "Your pickup has been booked.", "polarity"),
        ("cancelled", "Your booking has been cancelled.", None),
        ("cancelled", "Your booking has been confirmed.", "subject"),
    ],
)
def test_faults(cues, cue, sentence, expected):
    assert fault(cues[cue], sentence) == expected
