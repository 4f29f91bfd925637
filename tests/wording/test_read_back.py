import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.dialog.acts import Act
from app.dialog.acts import ActKind as K
from tests.wording.cafe import acts, cafe, said

TABLE = acts(K.CONFIRM, branch="Quayside", date="2027-03-12", time="19:00", guests="1", customer_name="Ada Obi")
AT_THE_TABLE = "at Quayside for 1 guest on Friday, March 12, 2027 at 7:00 PM under the name Ada Obi"
BASKET = [
    *acts(K.CONFIRM, 0, drink="Mocha", quantity="2", cup="Grande", syrups=("Mint", "Vanilla")),
    *acts(K.CONFIRM, 0, "implied", drink_id="D-17"),
    *acts(K.CONFIRM, 1, drink="Cortado", quantity="1"),
    *acts(K.CONFIRM, note="no lid. Shall I go ahead?", member_id="M-1"),
    *acts(K.PRICE, 0, price="9"),
    *acts(K.PRICE, 1, price="3.5"),
    *acts(K.PRICE, price="12.5"),
]
LINES = "That's 2 x Mocha (Grande, syrups Mint and Vanilla) for £9 and 1 x Cortado for £3.50."


@pytest.mark.parametrize(
    ("intent", "told", "text"),
    [
        ("Book", TABLE, f"I'm ready to book a table {AT_THE_TABLE}."),
        ("Book", [Act(K.CONFIRM)], "I'm ready to book a table at a branch."),
        ("Redo", acts(K.CONFIRM, order_id="A12"), "You'd like to remake order A12."),
        (
            "Order",
            BASKET,
            f'I\'m ready to place your order. {LINES} The note is "no lid. Shall I go ahead?" The total is £12.50.',
        ),
        (
            "Book.cancel",
            acts(K.CONFIRM, reference="7KQ2") + TABLE,
            f"I'm ready to cancel your booking 7KQ2 {AT_THE_TABLE}.",
        ),
        (
            "Book.change",
            acts(K.CONFIRM, reference="7KQ2") + TABLE,
            f"I'm ready to change your booking 7KQ2. It will be {AT_THE_TABLE}.",
        ),
    ],
)
def test_a_read_back_is_a_sentence(intent, told, text):
    assert said(intent, told) == f"{text} Shall I go ahead?"


def test_the_currency_that_the_user_named_is_repeated_and_a_secret_is_not():
    text = said("Send", acts(K.CONFIRM, amount="20", recipient="Bo", pin="4321"), units={"amount": "EUR"})
    assert text == "I'm ready to send €20 to Bo. The card PIN is ••••. Shall I go ahead?"


def test_an_id_is_shown_if_the_user_gave_it_or_nothing_else_names_the_thing():
    assert "D-17" in said("Order", acts(K.CONFIRM, 0, drink="Mocha", drink_id="D-17"))
    assert "D-17" in said("Order", acts(K.CONFIRM, 0, "implied", drink_id="D-17"))


@pytest.mark.parametrize("sentence", ["Order that?", "I will order that."])
def test_the_operators_read_back_hides_nothing_and_asks(sentence):
    text = said("Order", BASKET, cafe({"confirm": sentence}))
    assert [part for part in (sentence, LINES, "no lid", "£12.50") if part not in text] == []
    assert text.endswith("?")


def test_the_operators_sentences_for_a_booking_are_not_said_of_its_cancellation():
    service = cafe({"notify_success": "See you soon!"})
    assert said("Book.cancel", [Act(K.NOTIFY_SUCCESS)], service) == "I've cancelled your booking."


SLOTS = ["branch", "drink", "guests", "quantity", "customer_name", "note", "amount", "recipient", "order_id", "cup"]
HOSTILE = st.sampled_from(["{0}", "{note}", r"\1", "%s {", "X", "a table"])


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from(["Book", "Order", "Send", "Redo", "Book.cancel", "Order.change"]),
    st.dictionaries(st.sampled_from(SLOTS), st.text(st.characters(exclude_characters="_"), max_size=8) | HOSTILE),
    st.sampled_from([None, 0]),
)
def test_every_value_is_read_back_as_text(intent, values, item):
    values = {slot: f"Q{place}{value}" for place, (slot, value) in enumerate(values.items())}
    text = said(intent, acts(K.CONFIRM, item, **values) or [Act(K.CONFIRM)])
    assert [value for value in values.values() if value not in text] == []
