import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.dialog.acts import Act
from app.dialog.acts import ActKind as K
from app.language.values import LiveService
from app.wording.filling import fill
from app.wording.overrides import check_sentences
from app.wording.samples import sample_speeches
from app.wording.wordsmith import word
from cache_store.errors import InvalidError
from cache_store.schema import Intent, Service, Slot
from tests.wording.cafe import LIVE, YES_OR_NO, acts, cafe, said


def one_slot(job, name="x", **slot):
    intent = Intent(name="Job", description=job, is_transactional=True, required_slots=(name,), result_slots=(name,))
    return LiveService.build(Service(service_name="S", slots=(Slot(name=name, **slot),), intents=(intent,)))


@pytest.mark.parametrize("kind", K)
@pytest.mark.parametrize(("service", "intent"), [(LIVE, "Book"), (LIVE, "Order.change"), (None, None)])
def test_every_kind_of_act_has_a_sentence(kind, service, intent):
    text = said(intent, [Act(kind, "branch", ("Ring twice.",), 0 if kind is K.LINE else None)], service)
    assert text.rstrip('"')[-1] in ".?!"
    assert "{" not in text


HOLD_VALUES = (
    "request confirm offer inform also_found no_results list_values sold_out compare invalid_value unknown_name "
    "past_date clarify_value no_row full nearest booking notify_success"
)


@pytest.mark.parametrize("kind", HOLD_VALUES.split())
def test_no_sentence_about_a_secret_holds_it(kind):
    act = Act(K(kind), "pin", ("4321",))
    for service in (LIVE, cafe({kind: "It is {pin}."})):
        assert "4321" not in said("Send", [act], service, values={"pin": "4321"})


@pytest.mark.parametrize(
    ("job", "slot", "question"),
    [
        ("Book a sauna", {"name": "customer_name"}, "What's your name?"),
        ("Book a sauna", {"name": "sauna", "description": "Name of the sauna"}, "Which sauna would you like?"),
        ("Book a sauna", {"name": "date"}, "What date would you like?"),
        ("Report a leak", {"name": "details"}, "What are the details?"),
        ("Report a leak", {"description": "Where the water is coming from"}, "Where is the water coming from?"),
        ("Report a leak", {"description": "Floor the flat is on", "type": "number"}, "Which floor is the flat on?"),
        ("Renew a permit", {"name": "charge_paid", **YES_OR_NO}, "Have you paid the charge?"),
        ("Send money", {"name": "amount"}, "How much would you like to send?"),
        ("Hire a van", {"description": "Hire ends", "type": "date"}, "When does the hire end?"),
        ("Post a parcel", {"name": "weight", "type": "number", "unit": "kg"}, "What's the weight in kg?"),
    ],
)
def test_questions_are_put_to_the_customer(job, slot, question):
    assert said("Job", [Act(K.REQUEST, slot.get("name", "x"))], one_slot(job, **slot)) == question


@pytest.mark.parametrize(
    ("job", "text"),
    [
        ("Book an optician", "Your booking is confirmed."),
        ("Reset a PIN", "I've reset the PIN."),
        ("Opens a claim for a repayment.", "I've opened the claim for a repayment."),
        ("Deliver a sofa", "Your request to deliver a sofa has gone through."),
        ("Send an engineer", "Your request to send an engineer has gone through."),
        ("Freeze a card or close an account", "Your request to freeze a card or close an account has gone through."),
        ("Winter tyres", "Your request has gone through."),
    ],
)
def test_success_claims_only_what_the_intent_does(job, text):
    assert said("Job", [Act(K.NOTIFY_SUCCESS)], one_slot(job)) == text


@pytest.mark.parametrize(
    ("intent", "told", "text"),
    [
        (
            "FindDrink",
            [Act(K.INFORM_COUNT, "", ("3",)), *acts(K.OFFER, drink_id="D-17", price="4", drink="Mocha", stock="1")],
            "I found 3 options. How about Mocha? The price is £4 and there is 1 in stock.",
        ),
        (
            "FindDrink",
            [*acts(K.NO_RESULTS, cup="Short"), *acts(K.NO_RESULTS, None, "<", price="2"), *acts(K.RELAX, cup="1")],
            "Sorry, I couldn't find anything where the cup size is Short and the price is under £2. "
            "If I leave out the cup size, there is 1 match. Would you like to see it?",
        ),
        (
            "FindDrink",
            acts(K.LIST_VALUES, cup=("Short", "Grande")) + acts(K.SOLD_OUT, cup="Short"),
            "The cup sizes are Short and Grande. At the moment, Short is sold out.",
        ),
        (
            "FindDrink",
            acts(K.COUNT_VALUES, drink="14") + acts(K.LIST_VALUES, None, "14", drink=("Mocha", "Chai")),
            "There are 14 different drinks. They include Mocha and Chai.",
        ),
        (
            "FindDrink",
            acts(K.COMPARE, drink=("Mocha", "Chai"), price=("4", "3")),
            "The price is £4 for Mocha and £3 for Chai.",
        ),
        ("FindDrink", acts(K.INFORM, decaf="False"), "The drink isn't decaffeinated."),
        ("FindDrink", [Act(K.NO_ANSWER, "decaf")], "Sorry, I don't know whether the drink is decaffeinated."),
        (
            "Book",
            acts(K.FULL, None, "2", time="19:00") + acts(K.NEAREST, 0, time="18:30") + acts(K.NEAREST, 1, time="20:00"),
            "Sorry, there are only 2 left at 7:00 PM. I can offer 6:30 PM or 8:00 PM. Which would you like?",
        ),
        (
            "Book.look_up",
            acts(K.BOOKING, 0, reference="7KQ2", status="cancelled", branch="Quayside", member_id="M-1"),
            "Your booking 7KQ2 at Quayside is cancelled.",
        ),
        (
            "Order",
            [Act(K.NOTIFY_FAILURE), *acts(K.FULL, 0, drink="Mocha", cup="Short", quantity="2")],
            "Sorry, your order didn't go through. Mocha in Short is sold out.",
        ),
        (
            "Order",
            acts(K.FULL, 0, "2", quantity="5") + acts(K.NEAREST, 0, quantity="2"),
            "Sorry, there are only 2 left. I can offer 2. Would that suit you?",
        ),
        ("Book.cancel", [Act(K.REQUEST, "reference")], "What's your booking reference?"),
        (
            "Order",
            [Act(K.REQUEST, "cup", (), 1, "Chai")],
            "For the Chai, what cup size would you like: Short or Grande?",
        ),
        (
            "Order",
            acts(K.INVALID_VALUE, quantity="40"),
            'Sorry, I can\'t use "40" for the quantity. It must be between 1 and 9.',
        ),
        (
            None,
            [Act(K.CAPABILITIES, "", ("Finds a kennel.", "bookWalk"), detail="answers")],
            "I can help you find a kennel or book a walk. I can also answer common questions.",
        ),
        (None, [Act(K.ANSWER, "", ("we open at {9}",))], "we open at {9}"),
    ],
)
def test_replies(intent, told, text):
    assert said(intent, told) == text


WORDS = "whether if the a is has to of for where how many who not and or up user paid add days name it book , ' {0}"
PROSE = st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join)
NAMES = st.from_regex(r"[a-zA-Z0-9_.é]{0,8}[a-z_]", fullmatch=True) | st.sampled_from(WORDS.split())
KINDS = st.sampled_from([YES_OR_NO, *({"type": kind} for kind in ("text", "number", "date", "person", "amount"))])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PROSE, NAMES, PROSE, KINDS)
def test_any_schema_can_be_worded(job, name, description, kind):
    for speech in sample_speeches(one_slot(job, name, description=description, **kind)):
        text = word(speech).text
        assert text.rstrip('"')[-1] in ".?"
        assert all(value in text for act in speech.acts for value in act.values if kind is not YES_OR_NO)


def test_the_operator_has_the_last_word():
    service = cafe({"notify_success": "See you on {date}!"}, branch={"question": "Whereabouts?"})
    done = [Act(K.NOTIFY_SUCCESS)]
    assert said("Book", [Act(K.REQUEST, "branch")], service) == "Whereabouts?"
    assert said("Book", done, service, values={"date": "2027-03-12"}) == "See you on Friday, March 12, 2027!"
    assert said("Book", done, service) == "Your booking is confirmed."


@pytest.mark.parametrize(
    ("sentences", "cause"), [({"done": "Done."}, "not a kind"), ({"offer": "{shop}"}, "no such slot")]
)
def test_a_sentence_that_could_never_be_used_is_refused(sentences, cause):
    with pytest.raises(InvalidError, match=cause):
        check_sentences(cafe(sentences).schema)


def test_words_agree_with_values():
    assert fill("There are {0} boxes and a {1} lid.", ["1", "orange"]) == "There is 1 box and an orange lid."
    assert fill("The firm is {0}.", ["Suds Inc."]) == "The firm is Suds Inc."
