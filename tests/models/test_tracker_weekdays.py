import pytest

from app.language.values import LiveService
from cache_store.schema import Intent, Service, Slot
from training.memory import Memory, tracker_input

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")


@pytest.mark.parametrize("day", ["Tuesday", "Thursday"])
def test_a_weekday_is_not_taken_for_one_that_is_spelled_like_it(engine, day):
    slot = Slot(name="day", description="Day of the week", is_categorical=True, possible_values=DAYS)
    find = Intent(name="FindMarket", description="Find a street market", required_slots=("day",))
    live = LiveService.build(Service(service_name="Markets", slots=(slot,), intents=(find,)))
    (reading,) = engine.tracker.track([tracker_input(Memory(), live, f"Which markets run on {day}?", lambda _: None)])
    assert [update.value for update in reading.updates] == [day]
