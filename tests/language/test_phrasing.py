import pytest

from app.language.english import sentences
from app.language.phrasing.flags import Stance, read_flag
from app.language.phrasing.labels import slot_label
from app.language.phrasing.tasks import intent_task
from cache_store.schema import Intent, Slot, SlotType


@pytest.mark.parametrize(
    ("name", "description", "kind", "label"),
    [
        ("destAddr", "", "text", "the destination address"),
        ("ref_no", "Reference (e.g. AB-12)", "code", "the reference number"),
        ("qty", "How many boxes to send", "number", "the number of boxes"),
        ("from", "Port of departure", "text", "the port of departure"),
        ("collect", "The day of collection.", "date", "the day of collection"),
        ("t_out", "Loan ends", "time", "the time when the loan ends"),
        ("check_in_date", "", "date", "the check-in date"),
        ("prop_addr", "Address of the property", "address", "the address of the property"),
        ("price", "Price of a pitch per night in euros", "amount", "the price per night"),
        ("max_riders", "", "number", "the maximum number of riders"),
        ("spots_left", "spots left", "number", "the number of spots left"),
        ("amountCents", "", "amount", "the amount"),
        ("body.reason", "", "text", "the reason"),
        ("customerName", "", "person", "your name"),
        ("who", "Name of the person placing the order", "person", "your name"),
        ("email", "The email address of the user.", "email", "your email address"),
        ("phone", "Phone number of the venue", "phone", "the phone number of the venue"),
    ],
)
def test_labels(name, description, kind, label):
    assert slot_label(Slot(name=name, description=description), SlotType(kind), is_given=True).definite == label


@pytest.mark.parametrize(
    ("name", "description", "commits", "phrase"),
    [
        ("get_invoice", "Retrieves the user's latest invoice. Call this first.", False, "retrieve your latest invoice"),
        ("FindKennel", "Find a kennel in a given town", False, "find a kennel"),
        ("listPlots", "Returns all plots", False, "see all plots"),
        ("summary", "Account overview.", False, "look up the account overview"),
        ("renewPermit", "", True, "renew the permit"),
        ("tickets_create", "POST /v2/tickets", True, "create a ticket"),
        ("Drop", "Cancel my existing lesson", True, "cancel your lesson"),
        ("upd", "Use this tool when the customer wants to change their plan.", True, "change your plan"),
        ("revoke", "Revokes a user's key", True, "revoke a user's key"),
        ("x", "Deposit request", True, "send the deposit request"),
    ],
)
def test_tasks(name, description, commits, phrase):
    assert intent_task(Intent(name=name, description=description, is_transactional=commits)).phrase == phrase


@pytest.mark.parametrize(
    ("described", "stance", "question", "no"),
    [
        ("Whether the van has a ramp", Stance.FOUND, "does the van have a ramp", "the van doesn't have a ramp"),
        ("Dogs allowed", Stance.FOUND, "are dogs allowed", "dogs aren't allowed"),
        ("Does the hut sleep two?", Stance.FOUND, "does the hut sleep two", "the hut doesn't sleep two"),
        ("Is the van hiding the gate?", Stance.STATED, "is the van hiding the gate", "the van isn't hiding the gate"),
        ("Whether everyone can ride", Stance.STATED, "can everyone ride", "not everyone can ride"),
        ("Comes with a lid", Stance.FOUND, "does it come with a lid", "it doesn't come with a lid"),
        ("Deposit paid", Stance.STATED, "have you paid the deposit", "the deposit hasn't been paid"),
        ("Whether the customer owns a car", Stance.STATED, "do you own a car", "you don't own a car"),
        ("Add a candle", Stance.WISHED, "would you like a candle", "a candle isn't included"),
        ("Iced", Stance.WISHED, "would you like it iced", "it isn't iced"),
        ("If true, the box is insured", Stance.STATED, "is the box insured", "the box isn't insured"),
        ("Whether it is sold or let", Stance.FOUND, "is it sold or let", "it isn't true that it is sold or let"),
        ("No onions", Stance.WISHED, 'would you like the "no onions" option', 'the "no onions" option isn\'t selected'),
        ("Line halted", Stance.STATED, 'does "line halted" apply', '"line halted" doesn\'t apply'),
    ],
)  # fmt: skip
def test_a_yes_or_no_is_asked_and_denied(described, stance, question, no):
    flag = read_flag(Slot(name="flag", description=described), stance)
    assert (flag.question, flag.no) == (question, no)


def test_many_clauses_make_several_sentences():
    assert sentences(["a is 1", "b is 2", "c is 3", "d is Inc."]) == "A is 1 and b is 2. C is 3 and d is Inc."
