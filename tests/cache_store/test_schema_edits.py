import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cache_store import edits
from cache_store.errors import ConflictError, InvalidError, NotFoundError
from cache_store.records import Embeddings
from cache_store.schema import Intent, Service, Slot
from tests.scripted import BIKES, WordEmbedder

SERVICE = Service.model_validate(BIKES)


def test_disabling_a_slot_blocks_the_intents_that_require_it_and_trims_the_others():
    edited = edits.switch_slot(SERVICE, "date", False)
    live = edits.live_view(edited)
    assert edits.blocked_intents(edited) == {"RentBike": ["date"]}
    assert [intent.parameters for intent in live.intents] == [("town", "kind", "price")]
    assert edits.switch_slot(edited, "date", True) == SERVICE


def test_an_optional_trusted_slot_cannot_be_dropped_from_under_a_search():
    service = edits.put_slot(SERVICE, Slot(name="kind", trusted=True))
    assert edits.blocked_intents(edits.switch_slot(service, "kind", False)) == {"FindBike": ["kind"]}
    with pytest.raises(ConflictError, match="FindBike"):
        edits.delete_slot(service, "kind")


def test_deleting_a_slot():
    assert edits.delete_slot(SERVICE, "price").intent["FindBike"].result_slots == ("shop", "town", "kind")
    with pytest.raises(ConflictError, match="required by FindBike"):
        edits.delete_slot(SERVICE, "town")
    with pytest.raises(NotFoundError):
        edits.delete_slot(SERVICE, "colour")


def test_an_intent_is_replaced_in_place_and_validated_against_the_slots():
    assert list(edits.put_intent(SERVICE, Intent(name="FindBike")).intent) == ["FindBike", "RentBike"]
    with pytest.raises(InvalidError, match="colour"):
        edits.put_intent(SERVICE, Intent(name="Paint", required_slots=("colour",)))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.sets(st.sampled_from(list(SERVICE.slot))), st.sets(st.sampled_from(list(SERVICE.intent))))
def test_the_live_view_holds_nothing_disabled_and_loses_nothing_else(slots, intents):
    service = SERVICE
    for name in slots:
        service = edits.switch_slot(service, name, False)
    for name in intents:
        service = edits.switch_intent(service, name, False)
    expected = [it.name for it in SERVICE.intents if it.name not in intents and slots.isdisjoint(it.required_slots)]
    live = edits.live_view(service)
    assert (list(live.intent) if live else []) == expected
    for intent in live.intents if live else ():
        assert slots.isdisjoint([*live.slot, *intent.parameters, *intent.result_slots])


def test_only_changed_entries_are_embedded():
    embedder = WordEmbedder()
    first = Embeddings.of(SERVICE, embedder)
    embedder.embedded.clear()
    Embeddings.of(edits.switch_intent(SERVICE, "RentBike", False), embedder, first)
    assert embedder.embedded == []
    Embeddings.of(edits.put_slot(SERVICE, Slot(name="town", description="Village")), embedder, first)
    assert len(embedder.embedded) == 1
    other = WordEmbedder("other")
    Embeddings.of(SERVICE, other, first)
    assert len(other.embedded) == len(first.by_text)
