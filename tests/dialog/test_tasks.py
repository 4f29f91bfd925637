import pytest

from app.dialog.calls import ApiResult, Obstacle, Quote, Sent
from app.dialog.commands import (
    Add,
    Answer,
    Ask,
    Clear,
    Compare,
    Consent,
    Miss,
    Move,
    Next,
    Remove,
    Select,
    Set,
    Start,
    Talk,
)
from tests.dialog.bench import Bench, pay

FIND, BUY = Start("Nursery", "Find"), Start("Nursery", "Buy")


@pytest.fixture
def bench():
    return Bench()


def line(number, **values):
    return [Set(slot, value, number) for slot, value in values.items()]


def bought(bench):
    bench.play(BUY, *line(0, plant="Fern", pot="tin", count="2"), Set("buyer", "Odile"))
    assert bench.agree() == ["notify_success", "reference"]


def test_each_of_two_requests_needs_its_own_consent(bench):
    assert bench.play(*pay(), *pay("Ben", "20", queued=True)) == ["queued", "confirm"]
    assert bench.agree() == ["notify_success", "resumed", "confirm"]
    assert [call.parameters["payee"] for call in bench.ran] == ["Ana"]
    bench.agree()
    assert bench.ran[1].parameters == {"payee": "Ben", "amount": "20"}


def test_a_waiting_search_is_offered_after_a_transaction_and_runs_on_a_yes(bench):
    bench.play(*pay(), Start("Nursery", "Find", queued=True), Set("light", "sun"))
    assert bench.agree() == ["notify_success", "next_up"]
    bench.play(Talk(Move.AFFIRM))
    assert bench.call.parameters == {"light": "sun"}


def test_a_goodbye_does_not_drop_a_waiting_request(bench):
    bench.play(FIND, *pay(queued=True))
    assert bench.play(Talk(Move.GOODBYE)) == ["resumed", "confirm"]


def test_an_interrupted_task_comes_back_as_it_was_left(bench):
    bench.play(FIND)
    bench.play(Next())
    bench.play(*pay())
    bench.agree()
    bench.play(FIND)
    assert bench.told("offer")["plant"] == ("Aloe",)


def test_a_question_in_passing_is_answered_and_the_task_goes_on(bench):
    bench.play(Start("Bank", "Pay"))
    assert bench.play(Answer(("When do you open?",), "At nine.")) == ["answer", "request"]


def test_a_finished_transaction_passes_on_only_who_the_user_is(bench):
    bought(bench)
    bench.play(BUY, *line(0, plant="Ivy", pot="clay"))
    call = bench.state.read_back
    assert (call.items, call.parameters) == (({"plant": "Ivy", "pot": "clay", "count": "1"},), {"buyer": "Odile"})


def test_the_same_again_keeps_the_values_and_says_that_it_is_a_repeat(bench):
    bench.play(*pay())
    bench.agree()
    assert bench.play(Start("Bank", "Pay", again=True)) == ["already_done", "confirm"]


def test_undo_takes_back_one_change_at_a_time(bench):
    bench.play(*pay())
    bench.play(Set("amount", "50"))
    bench.play(Set("payee", "Ben"))
    bench.play(Talk(Move.UNDO))
    assert bench.state.read_back.parameters == {"payee": "Ana", "amount": "50"}
    bench.play(Talk(Move.UNDO))
    assert bench.state.read_back.parameters == {"payee": "Ana", "amount": "40"}


def test_a_slot_named_for_change_is_asked_and_keeps_its_value_if_skipped(bench):
    bench.play(*pay())
    bench.play(Talk(Move.DENY))
    assert (bench.play(Clear("amount")), bench.acts[0].slot) == (["request"], "amount")
    bench.play(Talk(Move.SKIP))
    assert bench.state.read_back.parameters["amount"] == "40"


def test_skipping_what_is_required_explains_and_then_offers_a_way_out(bench):
    bench.play(Start("Bank", "Pay"))
    replies = [bench.play(Talk(Move.SKIP)) for _ in range(3)]
    assert replies == [["required", "request"], ["required", "request"], ["required", "stuck", "request"]]


def test_a_message_that_changes_nothing_is_not_passed_over(bench):
    bench.play(*pay())
    assert bench.play(Miss()) == ["not_understood", "needs_yes", "confirm"]


def test_a_basket_is_edited_line_by_line_and_asks_for_each_variant(bench):
    bench.play(BUY, *line(0, plant="Fern", pot="tin"), *line(1, plant="Aloe"), Set("buyer", "Odile"))
    assert (bench.acts[-1].slot, bench.acts[-1].item) == ("pot", 1)
    bench.play(*line(1, pot="clay"), *line(2, plant="Ivy", pot="tin"), Remove("", "", 0))
    assert [item["plant"] for item in bench.state.read_back.items] == ["Aloe", "Ivy"]


def test_a_list_grows_and_shrinks(bench):
    bench.play(BUY, *line(0, plant="Fern", pot="tin"), Set("buyer", "Odile"), Set("extras", ("card", "bow")))
    bench.play(Add("extras", "feed"), Remove("extras", "card"))
    assert bench.state.read_back.lists == {"extras": ("bow", "feed")}


def test_variants_count_as_one_result_and_none_is_chosen_for_the_user(bench):
    bench.play(FIND, Set("light", "shade"))
    assert (bench.told("inform_count")[""], bench.told("also_found")) == (("2",), {"plant": ("Ivy",)})
    bench.play(BUY, Select(1), *line(0, count="3"))
    assert (bench.state.task.form.items, bench.acts[-1].slot) == ([{"count": "3", "plant": "Ivy"}], "pot")


def test_a_question_about_a_variant_is_answered_over_all_of_its_rows(bench):
    bench.play(FIND, Set("plant", "Aloe"))
    bench.play(Ask(("pot",)))
    assert bench.told("list_values") == {"pot": ("clay", "tin")}


def test_two_things_are_compared_by_what_differs(bench):
    bench.play(FIND, Compare("plant", ("Fern", "Ivy")))
    assert bench.told("compare") == {"plant": ("Fern", "Ivy"), "price": ("12", "5")}


def test_alternatives_and_exclusions_reach_the_call(bench):
    bench.play(FIND, Set("plant", ("Fern", "Ivy")), Remove("pot", "tin"))
    assert (bench.call.any_of, bench.call.none_of) == ({"plant": ("Fern", "Ivy")}, {"pot": ("tin",)})


def test_no_match_names_what_to_relax_and_a_yes_relaxes_it(bench):
    bench.play(FIND, Set("light", "sun"))
    assert bench.play(Set("plant", "Ivy")) == ["no_results", "relax"]
    bench.play(Talk(Move.AFFIRM))
    assert bench.call.parameters == {"plant": "Ivy"}


def test_a_new_request_does_not_fail_for_an_old_filter(bench):
    bench.play(FIND, Set("light", "sun"))
    bench.play(FIND, Set("plant", "Ivy"))
    assert bench.told("offer")["plant"] == ("Ivy",)


def test_what_is_gone_is_said_before_the_read_back_and_the_nearest_can_be_taken(bench):
    bench.quote = Quote(obstacle=Obstacle(kind="full", slots=("pot",), item=0, nearest=({"pot": "clay"},)))
    assert bench.play(BUY, *line(0, plant="Fern", pot="tin"), Set("buyer", "Odile")) == ["full", "nearest"]
    bench.quote = Quote()
    bench.play(Talk(Move.AFFIRM))
    assert bench.state.read_back.items[0]["pot"] == "clay"


def test_a_change_to_a_booking_that_is_refused_leaves_it_standing(bench):
    bought(bench)
    bench.play(*line(0, count="3"))
    assert (bench.state.read_back.intent, bench.state.read_back.parameters["reference"]) == ("Buy.change", "REF")
    assert bench.play(Talk(Move.DENY)) == ["stands", "declined"]
    assert "stands" in bench.play(Talk(Move.CANCEL))


def test_cancelling_a_booking_needs_consent(bench):
    bought(bench)
    assert (bench.play(Talk(Move.CANCEL)), len(bench.ran)) == (["confirm"], 1)
    bench.agree()
    assert (bench.ran[1].intent, bench.ran[1].parameters) == ("Buy.cancel", {"reference": "REF"})


@pytest.mark.parametrize("command", [Talk(Move.DENY), Talk(Move.CANCEL), Talk(Move.ASK_OUTCOME), Set("amount", "50")])
@pytest.mark.parametrize("is_lost", [False, True])
def test_an_unsettled_payment_is_never_called_done_or_undone(bench, command, is_lost):
    bench.outcome = "unknown"
    bench.play(*pay())
    if is_lost:
        bench.sent = [Sent(key="k", call=bench.state.read_back, result=ApiResult(status="unknown", key="k"), lost=True)]
    else:
        bench.agree()
    assert set(bench.play(command)) - {"req_more"} == {"notify_unknown"}
    assert bench.state.read_back is None


def test_a_payment_whose_turn_was_lost_is_told_as_it_went(bench):
    bench.play(*pay())
    bench.sent = [Sent(key="k", call=bench.state.read_back, result=ApiResult(status="ok", key="k"), lost=True)]
    assert bench.play(Talk(Move.DENY))[0] == "went_through"


def test_a_later_settlement_is_news_once(bench):
    bench.outcome = "unknown"
    bench.play(*pay())
    bench.agree()
    bench.sent = [bench.sent[0].model_copy(update={"result": ApiResult(status="failed", key="1")})]
    assert ["did_not_go_through" in bench.play(Talk(Move.THANK)) for _ in range(2)] == [True, False]


def test_trying_again_warns_and_reads_back(bench):
    bench.outcome = "unknown"
    bench.play(*pay())
    bench.agree()
    assert bench.play(Talk(Move.RETRY)) == ["unsettled", "confirm"]
    assert bench.play(Talk(Move.DENY)) == ["notify_unknown"]


def test_consent_to_another_call_runs_nothing(bench):
    bench.play(*pay())
    stale = bench.state.read_back
    bench.play(Set("amount", "400"))
    bench.play(Consent(stale))
    assert not bench.ran


def test_a_secret_is_gone_once_its_transaction_has_settled(bench):
    bench.play(*pay(), Set("pin", "7319"))
    bench.play(Set("amount", "41"))
    bench.agree()
    assert (bench.ran[0].parameters["pin"], "7319" in bench.state.model_dump_json()) == ("7319", False)
