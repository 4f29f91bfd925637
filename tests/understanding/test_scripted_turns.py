import pytest

from models.types import UserAct as A
from tests.understanding.stage import Stage, kinds

BOOKING = {"boat": "Heron", "date": "2027-03-12", "start_time": "14:00", "end_time": "16:00", "crew": "2"}


@pytest.fixture
def stage():
    return Stage()


def find(stage):
    return stage.say("any boats in fowey", intent="FindBoat", marina="fowey")


def offered(turn):
    return next(act.values[0] for act in turn.acts if act.kind == "offer" and act.slot == "boat")


def test_a_search_waits_for_its_required_slot_and_then_runs_once(stage):
    assert [(a.kind, a.slot) for a in stage.say("find a boat", intent="FindBoat").acts] == [("request", "marina")]
    assert stage.say("in fowey then", marina="fowey").call.parameters == {"marina": "Fowey"}
    answer = stage.say("how dear is it?", A.REQUEST, asks=["price"])
    assert (answer.call, answer.acts[0].values) == (None, ("90",))


def test_references_move_among_the_results_and_beyond_the_first_page(stage):
    assert offered(find(stage)) == "Heron"
    assert offered(stage.say("something else", A.REQUEST_ALTS)) == "Puffin"
    assert offered(stage.say("the third one", A.SELECT)) == "Osprey"
    assert len(stage.calls) == 1
    assert offered(stage.say("the cheapest", A.SELECT)) == "Rail"


def test_booking_takes_the_result_that_is_pointed_at(stage):
    find(stage)
    assert stage.say("book the second one", A.SELECT, intent="BookBoat").slots["boat"] == "Puffin"


def test_a_bound_narrows_the_search_and_fills_no_slot(stage):
    find(stage)
    turn = stage.say("anything under $50?", A.REQUEST_ALTS)
    assert (offered(turn), turn.call.parameters) == ("Skua", {"marina": "Fowey"})


def test_choosing_a_result_invites_the_next_intent(stage):
    find(stage)
    assert kinds(stage.say("that one is good", A.SELECT)) == ["offer_intent"]
    turn = stage.say("please do", A.AFFIRM_INTENT)
    assert (turn.intent, turn.slots["boat"], turn.call) == ("BookBoat", "Heron", None)


def test_consent_runs_what_was_read_back_and_is_used_up(stage):
    assert {act.slot: act.values[0] for act in stage.reach_read_back().acts} == BOOKING
    stage.say("yes please", A.AFFIRM)
    stage.say("yes please", A.AFFIRM)
    assert stage.booked == [BOOKING]


def test_a_yes_with_a_new_value_gets_a_new_read_back(stage):
    stage.reach_read_back()
    assert kinds(stage.say("yes, for 3", A.AFFIRM, crew="3")) == ["confirm"]
    stage.say("yes")
    assert stage.booked == [BOOKING | {"crew": "3"}]


def test_a_yes_that_repeats_a_default_is_still_a_yes(stage):
    stage.reach_read_back()
    stage.say("yes, for 2", A.AFFIRM, crew="2")
    assert stage.booked == [BOOKING]


@pytest.mark.parametrize(("text", "act"), [("no", A.NEGATE), ("not just now", A.POSTPONE), ("don't bother", A.GREET)])
def test_a_refusal_disarms_until_the_user_asks_anew(stage, text, act):
    stage.reach_read_back()
    stage.say(text, act)
    for _ in range(2):
        stage.say("ok", A.AFFIRM, A.INFORM_INTENT)
    assert not stage.booked
    assert kinds(stage.say("right, book the boat after all", intent="BookBoat")) == ["confirm"]
    stage.say("yes")
    assert stage.booked == [BOOKING]


def test_a_question_gets_its_answer_and_the_read_back_again(stage):
    find(stage)
    stage.reach_read_back()
    assert kinds(stage.say("ok so how much?", A.AFFIRM, A.REQUEST, asks=["price"])) == ["inform", "confirm"]
    assert not stage.booked


def test_a_yes_after_another_service_has_spoken_runs_nothing(stage):
    stage.reach_read_back()
    tide = stage.say("what is the tide the same day", intent="GetTide", service="Tides")
    assert tide.call.parameters == {"date": "2027-03-12"}
    assert kinds(stage.say("yes", A.SELECT, service="Tides")) == ["resumed", "confirm"]
    assert not stage.booked


def test_a_value_that_does_not_parse_keeps_the_old_one(stage):
    stage.reach_read_back()
    turn = stage.say("make it February 31", A.NEGATE, date="February 31")
    assert (kinds(turn)[0], turn.slots["date"]) == ("invalid_value", "2027-03-12")


def test_a_name_that_the_rows_lack_is_never_read_back(stage):
    text = "book Albatross on Friday from 2pm to 4pm"
    turn = stage.say(text, intent="BookBoat", boat="Albatross", date="Friday", start_time="2pm", end_time="4pm")
    assert kinds(turn) == ["unknown_name", "request"]


def test_a_range_fills_both_ends_whatever_span_the_engine_chose(stage):
    turn = stage.say("book Heron from 2 to 4pm", intent="BookBoat", boat="Heron", end_time="2 to 4pm")
    assert (turn.slots["start_time"], turn.slots["end_time"]) == ("14:00", "16:00")


def test_an_hour_that_could_be_either_half_of_the_day_is_asked(stage):
    turn = stage.say("book Heron on Friday at 8", intent="BookBoat", boat="Heron", date="Friday", start_time="8")
    assert (kinds(turn), turn.suggestions) == (["clarify_value"], ("8:00 AM", "8:00 PM"))
    assert stage.say("in the morning").slots["start_time"] == "08:00"


def test_a_second_booking_starts_afresh(stage):
    stage.reach_read_back()
    stage.say("yes")
    assert stage.say("book Puffin too", intent="BookBoat", boat="Puffin").slots == {"boat": "Puffin"}


def test_an_unknown_outcome_is_not_called_a_failure(stage):
    stage.status = "unknown"
    stage.reach_read_back()
    assert kinds(stage.say("yes")) == ["notify_unknown"]


@pytest.mark.parametrize(("part", "name"), [("intents", "BookBoat"), ("slots", "date")])
def test_a_yes_runs_nothing_that_was_disabled_since_the_read_back(stage, part, name):
    stage.reach_read_back()
    stage.disable(part, name)
    assert kinds(stage.say("yes", A.AFFIRM))[0] == "unavailable"
    assert not stage.booked


def test_disabling_an_optional_slot_calls_for_a_new_read_back(stage):
    stage.reach_read_back()
    stage.disable("slots", "crew")
    assert [act.slot for act in stage.say("yes").acts] == ["boat", "date", "start_time", "end_time"]
    assert not stage.booked


def test_cancelling_forgets_the_task_but_cannot_undo_a_booking(stage):
    stage.reach_read_back()
    assert stage.say("drop the whole thing", A.CANCEL).slots == {}
    stage.reach_read_back()
    stage.say("yes")
    assert kinds(stage.say("cancel that", A.CANCEL)) == ["cannot_undo"]


def test_three_misses_in_a_row_or_a_request_for_a_person_hand_off(stage):
    assert [stage.say("blorp", service=None).handoff for _ in range(3)] == [False, False, True]
    assert not find(stage).handoff
    assert stage.say("get me a person", A.HANDOFF).handoff


def test_an_empty_search_names_its_bounds(stage):
    find(stage)
    turn = stage.say("anything under $5?", A.REQUEST_ALTS)
    assert [(act.kind, act.slot, act.values, act.detail) for act in turn.acts] == [
        ("no_results", "marina", ("Fowey",), ""),
        ("no_results", "price", ("5",), "<"),
        ("relax", "price", ("12",), ""),
    ]


def test_a_user_who_cannot_name_what_to_book_is_shown_what_there_is(stage):
    stage.say("book a boat for Friday", intent="BookBoat", date="Friday")
    assert offered(stage.say("something in Fowey", marina="Fowey")) == "Heron"
    assert (
        stage.say("book it", A.SELECT, intent="BookBoat").slots.items()
        >= {"boat": "Heron", "date": "2027-03-12"}.items()
    )


def test_a_refusal_that_goes_on_to_another_service_is_not_raised_again(stage):
    stage.reach_read_back()
    stage.say("no, forget that. what is the tide on Friday", intent="GetTide", service="Tides", date="Friday")
    for _ in range(3):
        stage.say("ok", A.SELECT, service="Tides")
    assert not stage.booked


def test_a_postponement_that_mentions_a_slot_is_no_question(stage):
    stage.reach_read_back()
    assert kinds(stage.say("hold off, I need to check the date", A.REQUEST, asks=["date"])) == ["postponed"]


def test_a_refused_second_booking_is_not_said_to_have_gone_through(stage):
    stage.reach_read_back()
    stage.say("yes")
    stage.say("the same again for Puffin", intent="BookBoat", boat="Puffin")
    stage.say("no")
    stage.say("ok", A.AFFIRM)
    assert kinds(stage.say("cancel", A.CANCEL))[0] == "cancelled"


def test_a_change_after_booking_is_not_passed_off_as_an_amendment(stage):
    stage.reach_read_back()
    stage.say("yes")
    assert kinds(stage.say("make that 3", crew="3")) == ["would_be_another", "confirm"]
