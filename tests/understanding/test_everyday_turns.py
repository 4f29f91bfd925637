"""What people say to the demo besides their requests, with the shipped models."""

from datetime import datetime

import pytest

from app.service import demo
from app.service.messages import TurnRequest
from app.service.runtime import Runtime
from cache_store.edits import switch_intent, switch_slot
from cache_store.schema import Service

NOW = datetime(2027, 3, 10, 9)
PAYMENT = "transfer $65 to Marek"
TABLE = "reserve a table at Trattoria Velluto for 3 on Friday at 6pm"


@pytest.fixture(scope="module")
def runtime(retriever, engine):
    with Runtime.scratch(retriever, engine) as opened:
        demo.load(opened.editor, NOW.date())
        yield opened


@pytest.fixture
def chat(runtime):
    replies = []

    def say(*texts):
        for text in texts:
            session_id = replies[-1].session_id if replies else None
            replies.append(runtime.turns.take(TurnRequest(text=text, session_id=session_id, now=NOW)).reply)
        return replies[-1]

    say.calls = lambda *intents: [r.api_call for r in replies if r.api_call and r.api_call.intent in intents]
    return say


def kinds(reply):
    return [act.kind.value for act in reply.acts]


@pytest.mark.parametrize(
    "refusal",
    [
        "no, I should talk to Helena about it",
        "nah, she still owes me 15",
        "I'll give him cash instead",
        "I'll pay her by cheque",
        "no, Olga paid already",
        "no I only have 30 left",
        "pass",
        "👎",
    ],
)
def test_a_refusal_stays_a_refusal(chat, refusal):
    chat(PAYMENT, refusal, "ok")
    assert not chat.calls("SendMoney")


@pytest.mark.parametrize(
    ("correction", "changed"),
    [
        ("no, to Helena", {"recipient": "Helena"}),
        ("no, make it 15", {"amount": "15"}),
        ("5 dollars more", {"amount": "70"}),
    ],
)
def test_a_correction_gets_a_new_read_back(chat, correction, changed):
    assert "confirm" in kinds(chat(PAYMENT, correction))
    assert chat("yes").api_call.parameters.items() >= ({"recipient": "Marek", "amount": "65"} | changed).items()


@pytest.mark.parametrize(
    "text", ["Please don't transfer $65 to Marek", "never send Marek 65 dollars", "I do not want to pay Marek $65"]
)
def test_a_negated_request_starts_nothing(chat, text):
    assert chat(text).state.intent is None
    chat("ok", "yes")
    assert not chat.calls("SendMoney")


def test_two_payments_in_one_message_each_need_consent(chat):
    chat("pay $12 to Noor and $30 to Felix", "yes")
    assert len(chat.calls("SendMoney")) == 1
    chat("yes")
    paid = [(call.parameters["recipient"], call.parameters["amount"]) for call in chat.calls("SendMoney")]
    assert paid == [("Noor", "12"), ("Felix", "30")]


def test_two_searches_in_one_message_are_taken_in_turn(chat):
    assert "queued" in kinds(chat("I need a hotel in Boston and a restaurant in New York"))
    chat("thanks")
    cities = [(call.intent, call.parameters["city"]) for call in chat.calls("FindHotel", "FindRestaurant")]
    assert cities == [("FindHotel", "Boston"), ("FindRestaurant", "New York")]


def test_a_search_comes_back_at_the_result_that_was_chosen(chat):
    chosen = chat("find a hotel in Boston", "the second one")
    name = next(act.values[0] for act in chosen.acts if act.slot == "hotel")
    assert (
        chat("what's the weather in Boston tomorrow?", "ok, I'll take that hotel", "book it").state.slots["hotel"]
        == name
    )


def test_a_refused_change_never_implies_that_the_booking_is_gone(chat):
    assert "stands" in kinds(chat(TABLE, "yes", "move it to 9pm", "no"))
    assert chat("cancel my reservation").state.intent == "BookTable.cancel"
    assert chat("yes").api_result.status == "ok"


@pytest.mark.parametrize(
    ("texts", "changed"),
    [
        (["no", "the number of people", "5"], {"guests": "5"}),
        (["no", "the time", "8"], {"time": "20:00"}),
        (["half an hour earlier"], {"time": "17:30"}),
        (["one more person"], {"guests": "4"}),
        (["make it Saturday", "undo that"], {}),
    ],
)
def test_values_are_changed_by_name_by_an_amount_or_back_again(chat, texts, changed):
    reply = chat(TABLE, *texts)
    assert "confirm" in kinds(reply)
    assert reply.state.slots.items() >= ({"date": "2027-03-12", "time": "18:00", "guests": "3"} | changed).items()


@pytest.mark.parametrize("text", ["skip", "I don't know", "any"])
def test_a_non_answer_is_no_name(chat, text):
    reply = chat("transfer some money", text)
    assert (kinds(reply), "recipient" in reply.state.slots) == (["required", "request"], False)


def test_nonsense_at_a_read_back_is_called_that_and_needs_a_clear_yes(chat):
    assert kinds(chat(PAYMENT, "purple monkey dishwasher"))[0] == "not_understood"
    assert chat("ok").api_call is None
    assert chat("yes").api_call is not None


@pytest.mark.parametrize(
    ("switch", "name", "text"),
    [(switch_intent, "BookTable", "book it for two"), (switch_slot, "cuisine", "I'd rather have Thai food")],
)
def test_what_is_disabled_is_named_and_not_swapped_for_something_else(runtime, chat, switch, name, text):
    runtime.editor.edit("Restaurants", lambda service: switch(service, name, False), "switch")
    try:
        reply = chat("find a restaurant in Boston", text)
    finally:
        runtime.editor.edit("Restaurants", lambda service: switch(service, name, True), "switch")
    assert (kinds(reply)[0], reply.state.service) == ("unavailable", "Restaurants")


def test_a_reply_says_what_was_understood(chat):
    commands = [command.model_dump() for command in chat(PAYMENT).commands]
    assert commands[0] == {"kind": "start", "source": "model", "service": "Payments", "intent": "SendMoney"}
    assert {(one["slot"], one["value"]) for one in commands[1:]} == {("amount", "65"), ("recipient", "Marek")}


def test_a_short_example_is_enough_to_start_its_job(runtime, chat):
    examples = ["what's on", "can my daughter try the wheel", "I'd like to learn to glaze"]
    intent = {"name": "FindClass", "description": "Find a pottery class", "examples": examples}
    runtime.editor.put_service(Service.model_validate({"service_name": "Pottery", "slots": [], "intents": [intent]}))
    try:
        assert chat("whats on").state.service == "Pottery"
    finally:
        runtime.editor.delete("Pottery")


def test_another_result_is_no_further_guest(chat):
    found = chat("find a hotel in Chicago for 2 guests").state.slots
    assert chat("is there another room?").state.slots == found


def test_asking_what_there_is_after_a_booking_searches_again(chat):
    assert chat(TABLE, "yes", "are there any in Boston with sushi?").state.intent == "FindRestaurant"
