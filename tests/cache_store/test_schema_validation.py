import pytest
from pydantic import ValidationError

from cache_store.schema import Service, Slot
from tests.scripted import BIKES


def with_slot(**fields):
    return BIKES | {"slots": [*BIKES["slots"], {"name": "extra", **fields}]}


def with_intent(**fields):
    return BIKES | {"intents": [*BIKES["intents"], {"name": "Extra", **fields}]}


@pytest.mark.parametrize(
    ("service", "named"),
    [
        (with_slot(name="town"), "'town' appears more than once"),
        (with_intent(name="FindBike"), "'FindBike' appears more than once"),
        (with_intent(required_slots=["colour"]), "'colour' in required_slots"),
        (with_intent(result_slots=["colour"]), "'colour' in result_slots"),
        (with_intent(required_slots=["town"], optional_slots={"town": ""}), "'town' appears more than once"),
        (with_slot(is_categorical=True), "needs possible_values"),
        (with_slot(is_categorical=True, possible_values=["a"], synonyms={"b": ["c"]}), "synonyms for 'b'"),
        (with_slot(minimum=3, maximum=2), "minimum above"),
        (with_slot(maximum=float("inf")), "finite"),
        (with_slot(pattern="(unclosed"), "not a regular expression"),
        (with_slot(pattern="((a{999}){999}){999}"), "repeats"),
        (with_slot(possible_values=[str(n) for n in range(2001)]), "2000"),
        (with_slot(name="a/b"), "slash"),
        (with_slot(name=".."), "dots"),
        (with_slot(name="a\0"), "control"),
        (with_slot(is_catagorical=True), "is_catagorical"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_schema_is_refused_by_name(service, named):
    with pytest.raises(ValidationError) as refused:
        Service.model_validate(service)
    assert any(named in f"{error['loc']} {error['msg']}" for error in refused.value.errors())


def test_ordinary_patterns_and_unquoted_numbers_are_accepted():
    slot = Slot(name="booking ref", pattern=r"\w{8}-\w{4}-\w{4}-\w{4}-\w{12}", possible_values=[1, 2])
    assert slot.possible_values == ("1", "2")


def test_a_copy_does_not_keep_the_originals_lookups():
    service = Service.model_validate(BIKES)
    assert "RentBike" in service.intent
    assert list(service.model_copy(update={"intents": service.intents[:1]}).intent) == ["FindBike"]
