import pytest

from models.types import Reading, Source, Update, UserAct
from tests.understanding.stage import Stage, kinds

REQUEST = "check Fowey for Friday at 90"
HEARD = {
    "Boats": ("FindBoat", {"marina": "Fowey", "price": "90"}),
    "Tides": ("GetTide", {"date": "Friday"}),
}


class Torn(Stage):
    """Each service takes the request for its own, and makes nothing of any other turn."""

    def _read(self, turn):
        name, acts = turn.service.service_name, dict.fromkeys(UserAct, 0.0)
        if turn.text != REQUEST:
            return Reading(name, 0.0, 0.0, {None: 1.0}, acts)
        intent, values = HEARD[name]
        spans = {slot: (REQUEST.index(said), REQUEST.index(said) + len(said)) for slot, said in values.items()}
        updates = tuple(Update(slot, Source.SPAN, values[slot], span) for slot, span in spans.items())
        return Reading(name, 1.0, 1.0, {intent: 1.0}, acts | {UserAct.INFORM_INTENT: 1.0}, updates)


@pytest.fixture
def asked():
    stage = Torn()
    assert (kinds(stage.say(REQUEST)), stage.calls) == (["clarify_intent"], [])
    return stage


def test_the_request_is_read_again_for_the_job_that_is_picked(asked):
    call = asked.say("the second one").call
    assert (call.intent, call.parameters) == ("GetTide", {"date": "2027-03-12"})


def test_the_second_reading_fills_no_slot_that_only_results_have(asked):
    assert asked.say("the first one").slots == {"marina": "Fowey"}


def test_the_user_is_not_asked_twice_in_a_row(asked):
    assert "clarify_intent" not in kinds(asked.say(REQUEST))
