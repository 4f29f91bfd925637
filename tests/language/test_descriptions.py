import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.language.values import LiveService
from app.language.values.descriptions import rough_pattern, word_terms
from cache_store.schema import Service


def service(cells, earlier=None, **intent):
    slots = [{"name": name} for name in cells]
    schema = Service(service_name="S", slots=slots, intents=[{"name": "Find", "result_slots": list(cells), **intent}])
    return LiveService.build(schema, cells, earlier)


@pytest.mark.parametrize(
    ("column", "cells", "is_tagged"),
    [
        ("amenities", ["pool, gym"], True),
        ("diet", ["vegan, halal", "halal", "kosher"], True),
        ("diet", ["vegan | halal", "halal | kosher"], True),
        ("branch", ["Salem, OR", "Bend, OR", "Salem, MA"], False),
        ("city", ["Salem, OR", "Salem"], False),
        ("owner", ["Ames, Jo", "Byrd, Al"], False),
        ("prizes", ["$1,000", "$20,000"], False),
        ("reviews", ["We had a lovely long lunch here, and will be back for more soon"], False),
    ],
)
def test_which_columns_hold_tags(column, cells, is_tagged):
    assert bool(service({column: cells}).vocabulary.columns.tagged) is is_tagged


def test_a_tag_is_a_known_name():
    assert service({"amenities": ["pool, gym", "gym, sauna"]}).names.match("amenities", "Gym") == ("gym",)


@pytest.mark.parametrize(
    ("cell", "sought", "is_found"),
    [
        ("Gluten-free sponge", "no gluten", True),
        ("Gluten-free sponge", "gluten", False),
        ("Gluten-free sponge", "sponges", True),
        ("Free from nuts or dairy", "dairy free", True),
        ("Does not contain nuts", "nuts", False),
        ("Not fully waterproof, but warm", "waterproof", False),
        ("Not fully waterproof, but warm", "warm", True),
        ("Rooms with free parking", "parking", True),
        ("Rooms with free parking", "free parking", True),
    ],
)
def test_what_a_cell_denies_is_not_found_in_it(cell, sought, is_found):
    assert (word_terms(sought).keys() <= word_terms(cell).keys()) is is_found


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("abcdegilnrsyAÉéßøİ' -7\u0301", max_size=20))
def test_the_rough_pattern_misses_no_cell(cell):
    assert all(re.search(rough_pattern(term), cell) for term in word_terms(cell))


def test_the_vocabulary_follows_the_rows():
    first = service({"notes": ["Folds flat"], "size": ["12"]})
    grown = service({"notes": ["Folds flat", "Rust-free"], "size": ["12"]}, first)
    replaced = service({"notes": ["Rust-free"], "size": ["12"]}, grown)
    known = [[live.vocabulary.holds(word) for word in ("folding", "rust", "the")] for live in (first, grown, replaced)]
    assert known == [[True, False, False], [True, True, False], [False, True, False]]
    assert grown.vocabulary.is_complete
    assert not service({"notes": []}).vocabulary.is_complete
