"""With the shipped models: what users are told when a turn is lost or a place goes, and what is left in the store."""

import re
from dataclasses import replace

import pytest

from app.dialog.calls import ApiResult
from app.storage.tables import metadata
from cache_store.schema import Service
from tests.bookings.venues import NOW, VET_ROWS, stocked
from tests.service.test_personal_data import CARD, stored
from tests.storage.test_exactly_once import ENDPOINT, Crash, crash_after, say


def service(name, slots, *intents):
    slots = [{"name": slot, "description": description} for slot, description in slots.items()]
    return Service(service_name=name, slots=slots, intents=intents)


def transaction(name, description, *slots, **more):
    return {"name": name, "description": description, "is_transactional": True, "required_slots": slots, **more}


BANK = service(
    "Bank",
    {"amount": "Amount of money", "card_number": "Credit card number", "cvv": "Card security code"},
    transaction("MakePayment", "Make a payment", "amount", backend=ENDPOINT),
    transaction("AddCard", "Add a card", "card_number", "cvv", backend=ENDPOINT),
)
SURGERY = service(
    "Surgery",
    {"vet": "Name of the vet", "date": "Date of the appointment", "time": "Time of the appointment"},
    {"name": "FindAppointment", "description": "Find a free appointment", "result_slots": ["vet", "date", "time"]},
    transaction("BookAppointment", "Book an appointment", "vet", "date", "time"),
)


class Teller:
    def __init__(self):
        self.orders, self.dies = {}, False

    def check(self, service, intent):
        pass

    def call(self, service, intent, call, key):
        self.orders[key] = call.parameters
        if self.dies:
            self.dies = False
            raise Crash
        return ApiResult(status="ok", rows=(call.parameters,))


@pytest.fixture
def bank(runtime):
    teller = Teller()
    replace(runtime.editor, remote=teller).put_service(BANK)
    return replace(runtime, turns=replace(runtime.turns, remote=teller)), teller


def talk(runtime, *texts, after=None):
    for text in texts:
        after = say(runtime, text, after and after.session_id, now=NOW)
    return after


def kinds(reply):
    return {act.kind for act in reply.acts}


def test_a_payment_that_was_cut_off_is_neither_denied_nor_doubled(bank):
    runtime, teller = bank
    read_back, teller.dies = talk(runtime, "Make a payment of $30"), True
    with pytest.raises(Crash):
        talk(runtime, "yes", after=read_back)
    refusal = talk(runtime, "no", after=read_back)
    assert refusal.handoff and "notify_unknown" in kinds(refusal) and "declined" not in kinds(refusal)
    assert talk(runtime, "try again", "yes", after=refusal).api_result.status == "ok"
    assert list(teller.orders.values()) == [{"amount": "30"}]


def test_an_answer_whose_turn_was_lost_is_told_on_the_next(bank):
    runtime, teller = bank
    read_back = talk(runtime, "Make a payment of $30")
    losing = replace(runtime, turns=replace(runtime.turns, run_turn=crash_after(runtime.turns.run_turn)))
    with pytest.raises(Crash):
        talk(losing, "yes", after=read_back)
    assert "went through" in talk(runtime, "no", after=read_back).response
    talk(runtime, "yes", after=read_back)
    assert len(teller.orders) == 1


def test_no_table_keeps_a_card_once_its_transaction_has_settled(bank):
    runtime, teller = bank
    talk(runtime, "Add a card", CARD, "737", "yes")
    talk(runtime, "Add a card", CARD, "111", "hmm, 737", "cancel")
    assert list(teller.orders.values()) == [{"card_number": CARD, "cvv": "737"}]
    assert not re.search(rf"{CARD}|[ \"]737\b", stored(runtime, *metadata.tables.keys() - {"services"}))


def test_a_place_that_goes_before_the_yes_is_not_promised_and_another_can_be_had_and_cancelled(runtime):
    stocked(runtime, SURGERY, VET_ROWS)
    request = "Book an appointment with Ines tomorrow at 10am"
    slow, quick = talk(runtime, request), talk(runtime, request, "yes")
    late = talk(runtime, "yes", after=slow)
    assert (late.api_result.status, "3:00 PM" in late.response) == ("failed", True)
    assert talk(runtime, "3pm", "yes", after=late).api_result.status == "ok"
    assert quick.api_result.reference in quick.response
    cancelled = talk(runtime, f"Cancel my booking {quick.api_result.reference.lower()}", "yes")
    assert (cancelled.api_call.intent, cancelled.api_result.status) == ("BookAppointment.cancel", "ok")
    assert talk(runtime, request, "yes").api_result.status == "ok"
