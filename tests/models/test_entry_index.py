import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cache_store.entries import Entry, Template, render, spaced
from models.index import EntryIndex


@pytest.mark.parametrize(
    ("template", "text"),
    [
        (Template.NAMES, "INTENT: find laundrette, SLOT: town"),
        (Template.NO_SERVICE, "find laundrette, town, Find laundrettes in a given town, Town to search in"),
        (Template.API, "api_name = FindLaundrette; optArg = ; reqArg = town"),
        (
            Template.DESCRIBED,
            "find laundrette, town, Washing, collected from your door, Find laundrettes in a given town, "
            "Town to search in",
        ),
    ],
)
def test_templates(laundry, template, text):
    assert render(laundry.schema, template)[0].text == text


@pytest.mark.parametrize("template", Template)
def test_an_intent_with_no_slots_still_has_an_entry(laundry, template):
    assert [entry.slot for entry in render(laundry.schema, template) if entry.intent == "CancelBooking"] == [""]


def test_names_are_split_into_words():
    assert [spaced(name) for name in ("getHTTPStatus", "ref_no", "ListIDs")] == [
        "get http status",
        "ref no",
        "list ids",
    ]


def embedded(name, seed):
    """Two intents of three slots. As with real entries, an intent's vectors lie close together."""
    rng = np.random.default_rng(seed)
    vectors = (rng.normal(size=(2, 1, 32)) + rng.normal(size=(2, 3, 32)) / 4).reshape(6, 32).astype(np.float32)
    entries = [Entry(name, f"intent{row // 3}", f"slot{row}", f"{seed}") for row in range(6)]
    return entries, vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def exact(services, query, top_n):
    scored = [(float(v @ query), e) for entries, vectors in services for e, v in zip(entries, vectors, strict=True)]
    return [(e.service, e.slot, e.text) for _, e in sorted(scored, key=lambda pair: -pair[0])[:top_n]]


def found(index, query, top_n, **options):
    return [(hit.service, hit.slot, hit.text) for hit in index.search(query, top_n, **options)]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 20), st.booleans()), max_size=30))
def test_every_snapshot_keeps_agreeing_with_exact_search(edits):
    index, live, history = EntryIndex.empty(), {}, []
    for seed, (number, keep) in enumerate(edits):
        name = f"service{number}"
        if keep:
            live[name] = embedded(name, seed)
            index = index.updated({name: live[name]})
        else:
            live.pop(name, None)
            index = index.updated({}, remove=[name])
        history.append((index, list(live.values())))
    query = embedded("", 99)[1][0]
    for snapshot, services in history:
        assert len(snapshot) == 6 * len(services)
        assert found(snapshot, query, 5) == exact(services, query, 5)


@pytest.fixture(scope="module")
def many():
    return {f"service{number}": embedded(f"service{number}", number) for number in range(600)}


@pytest.mark.parametrize("allowed_count", [None, 0, 3, 200])
def test_a_large_index_finds_the_best_allowed_entries(many, allowed_count):
    index = EntryIndex.empty().updated(many)
    names = list(many)[:allowed_count]
    allowed = None if allowed_count is None else [*names, "absent"]
    for seed in range(590, 610):
        query = embedded("", seed)[1][0]
        assert found(index, query, 5, services=allowed) == exact([many[name] for name in names], query, 5)


def test_a_cap_leaves_room_for_other_services(many):
    index, query = EntryIndex.empty().updated(many), many["service7"][1][0]
    assert {hit.service for hit in index.search(query, 3)} == {"service7"}
    assert len({hit.service for hit in index.search(query, 3, per_service=1)}) == 3
