from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.dialog.acts import Act
from app.dialog.acts import ActKind as K
from app.language.values import LiveService
from app.wording import Wordsmith
from app.wording.overrides import check_sentences
from app.wording.speech import Speech
from cache_store.embedded import EmbeddedCache
from cache_store.errors import InvalidError
from models.generator import Generator

BOOKING = (
    Act(K.CONFIRM, "laundrette", ("Suds",)),
    Act(K.CONFIRM, "pickup_date", ("2027-03-12",)),
    Act(K.CONFIRM, "time", ("19:00",)),
    Act(K.CONFIRM, "ironing", ("False",)),
)


@dataclass
class Parrot:
    """A generator that has the same sentences for everything."""

    sentences: tuple[str, ...] = ("Your table is booked.",)
    fingerprint: str = "parrot"
    calls: int = 0

    def write(self, prompts, beams):
        self.calls += 1
        return [list(self.sentences[:beams])]


@pytest.fixture(scope="module")
def shipped():
    return Wordsmith(Generator.load("cpu"), EmbeddedCache())


def plain(service, *acts, intent="BookPickup", **more):
    return Wordsmith(Parrot(), EmbeddedCache()).word(Speech(acts, service, intent, **more)).text


def edited(laundry, sentences=None, **slot_changes):
    slots = tuple(slot.model_copy(update=slot_changes.get(slot.name)) for slot in laundry.schema.slots)
    intents = tuple(intent.model_copy(update={"sentences": sentences or {}}) for intent in laundry.schema.intents)
    return LiveService.build(type(laundry.schema)(service_name="Laundry", slots=slots, intents=intents))


@pytest.mark.parametrize(
    ("intent", "acts", "expected"),
    [
        ("BookPickup", [Act(K.REQUEST, "n_bags")], ["How many bags"]),
        ("BookPickup", [Act(K.REQUEST, "wash")], ["Cold, Warm or Delicate?"]),
        ("BookPickup", [Act(K.NOTIFY_SUCCESS), Act(K.REQ_MORE)], ["pickup", "else"]),
        ("CancelBooking", [Act(K.NOTIFY_SUCCESS)], ["cancel"]),
        ("FindLaundrette", [Act(K.INFORM, "ironing", ("False",))], ["not"]),
        ("FindLaundrette", [Act(K.INFORM, "turnaround", ("24",))], ["24 hours"]),
        (
            "FindLaundrette",
            [Act(K.OFFER, "town", ("Ely",)), Act(K.OFFER, "laundrette", ("Suds",)), Act(K.INFORM_COUNT, "", ("3",))],
            ["3 laundrettes.", "Suds in Ely"],
        ),
    ],
)
def test_the_shipped_generator_words_a_new_service(shipped, laundry, intent, acts, expected):
    wording = shipped.word(Speech(tuple(acts), laundry, intent))
    assert not wording.plain
    assert [part for part in expected if part not in wording.text] == []


@pytest.mark.parametrize("kind", K)
@pytest.mark.parametrize("with_service", [True, False])
def test_every_kind_of_act_has_a_sentence(laundry, kind, with_service):
    act = Act(kind, "note", ("Ring twice.",))
    text = plain(laundry, act) if with_service else plain(None, act, intent=None)
    assert text.rstrip('"')[-1] in ".?!"
    assert "{" not in text


@pytest.mark.parametrize(
    ("acts", "text"),
    [
        (
            BOOKING,
            "I'm ready to book a laundry pickup on Friday, March 12, 2027 at 7:00 PM. "
            "The laundrette is Suds and ironing isn't included. Shall I go ahead?",
        ),
        ([Act(K.CONFIRM)], "I'm ready to book a laundry pickup. Shall I go ahead?"),
        (
            [Act(K.REQUEST, "n_bags"), Act(K.REQUEST, "return_date")],
            "How many bags, and when does the washing come back?",
        ),
        ([Act(K.REQUEST, "ironing")], "Is ironing included?"),
        (
            [Act(K.INVALID_VALUE, "wash", ("boil",)), Act(K.REQUEST, "wash")],
            'Sorry, I can\'t use "boil" for the wash. It can be Cold, Warm or Delicate. Which wash would you like?',
        ),
        (
            [Act(K.INVALID_VALUE, "n_bags", ("40",))],
            'Sorry, I can\'t use "40" for the number of bags. It must be between 1 and 9.',
        ),
        ([Act(K.CLARIFY_VALUE, "time", ("07:00", "19:00"))], "For the time, do you mean 7:00 AM or 7:00 PM?"),
        (
            [Act(K.CAPABILITIES, "", ("Finds a kennel.", "renewPermit"))],
            "I can help you find a kennel or renew the permit.",
        ),
    ],
)
def test_plain_sentences(laundry, acts, text):
    assert plain(laundry, *acts) == text


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.text(min_size=1) | st.sampled_from(["{0}", "{note}", r"\1", "%s {", "X"]), st.sampled_from([K.INFORM, K.CONFIRM])
)
def test_a_value_is_only_ever_text(laundry, value, kind):
    for service in (laundry, edited(laundry, {kind.value: "Note: {note} (noted)"})):
        assert value in plain(service, Act(kind, "note", (value,)), Act(kind, "town", ("Ely",)))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(max_size=40), st.sampled_from([K.REQUEST, K.INFORM, K.OFFER, K.CONFIRM, K.NO_ANSWER]))
def test_any_description_can_be_worded(laundry, description, kind):
    service = edited(laundry, note={"description": description})
    text = plain(service, Act(kind, "note", ("ring twice",)))
    assert "ring twice" in text or kind is K.NO_ANSWER


def test_a_later_beam_is_used_and_a_warm_turn_decodes_nothing(laundry):
    parrot = Parrot(("Your table is booked.", "Your pickup has been booked."))
    wordsmith = Wordsmith(parrot, EmbeddedCache())
    speeches = [Speech((Act(kind),), laundry, "BookPickup") for kind in (K.NOTIFY_SUCCESS, K.NOTIFY_FAILURE)]
    cold, calls = [wordsmith.word(speech) for speech in speeches], parrot.calls
    assert cold[0].text == "Your pickup has been booked."
    assert [wording.plain for wording in cold] == [False, True]
    assert [wordsmith.word(speech) for speech in speeches] == cold
    assert parrot.calls == calls


def test_an_edit_is_not_hidden_by_cached_wording(shipped, laundry):
    acts = (Act(K.INFORM, "note", ("ring twice",)),)
    assert "note" in shipped.word(Speech(acts, laundry, "BookPickup")).text
    assert "memo" in shipped.word(Speech(acts, edited(laundry, note={"label": "memo"}), "BookPickup")).text


def test_the_operator_has_the_last_word(laundry):
    service = edited(laundry, {"notify_success": "See you on {pickup_date}!"}, town={"question": "Whereabouts?"})
    assert plain(service, Act(K.REQUEST, "town")) == "Whereabouts?"
    assert (
        plain(service, Act(K.NOTIFY_SUCCESS), values={"pickup_date": "2027-03-12"})
        == "See you on Friday, March 12, 2027!"
    )
    assert "is confirmed" in plain(service, Act(K.NOTIFY_SUCCESS))


@pytest.mark.parametrize("sentence", ["Book {laundrette}?", "I will book {laundrette}."])
def test_an_overridden_read_back_still_shows_every_value_and_asks(laundry, sentence):
    text = plain(edited(laundry, {"confirm": sentence}), *BOOKING)
    assert all(part in text.replace("Iron", "iron") for part in ("ook Suds", "March 12", "7:00 PM", "ironing isn't"))
    assert text.endswith("?")


@pytest.mark.parametrize(
    ("sentences", "cause"), [({"done": "Done."}, "not a kind"), ({"offer": "{shop}"}, "no such slot")]
)
def test_a_sentence_that_could_never_be_used_is_refused(laundry, sentences, cause):
    with pytest.raises(InvalidError, match=cause):
        check_sentences(edited(laundry, sentences).schema)
