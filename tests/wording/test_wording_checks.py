import pytest

from app.dialog.acts import Act, ActKind
from app.language.phrasing.labels import slot_label
from app.language.phrasing.tasks import intent_task
from app.wording.checks import fault
from app.wording.cues import Purpose, offer_cue, slot_cue, task_cue
from app.wording.filling import fill
from app.wording.scene import Scene
from cache_store.schema import Intent, Slot, SlotType


@pytest.fixture(scope="module")
def cues(laundry):
    find, book, cancel = (Scene(laundry, intent) for intent in laundry.schema.intents)
    return {
        "ask pickup": slot_cue(book, Act(ActKind.REQUEST, "pickup_date")),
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


@pytest.mark.parametrize(
    ("name", "description", "kind", "label"),
    [
        ("destAddr", "", "text", "destination address"),
        ("ref_no", "Reference (e.g. AB-12)", "code", "reference number"),
        ("qty", "How many boxes to send", "number", "number of boxes"),
        ("from", "Port of departure", "text", "port of departure"),
        ("collect", "The day of collection.", "date", "day of collection"),
        ("ends", "When the hire ends", "time", "time when the hire ends"),
        ("check_in_date", "", "date", "check-in date"),
    ],
)
def test_labels(name, description, kind, label):
    assert slot_label(Slot(name=name, description=description), SlotType(kind)).text == label


@pytest.mark.parametrize(
    ("name", "description", "phrase"),
    [
        ("get_invoice", "Retrieves the user's latest invoice. Call this first.", "retrieve your latest invoice"),
        ("FindKennel", "Find a kennel in a given town", "find a kennel"),
        ("renewPermit", "", "renew the permit"),
        ("summary", "Account overview.", "look up the account overview"),
    ],
)
def test_task_phrases(name, description, phrase):
    assert intent_task(Intent(name=name, description=description)).phrase == phrase


def test_words_agree_with_values():
    assert fill("There are {0} boxes and a {1} lid.", ["1", "orange"]) == "There is 1 box and an orange lid."
    assert fill("The firm is {0}.", ["Suds Inc."]) == "The firm is Suds Inc."
