"""Each protocol on one dialogue, against readings and replies whose scores can be counted by eye."""

from copy import deepcopy

from app.dialog.acts import Act, ActKind
from app.dialog.calls import ApiCall
from app.dialog.state import DialogState, Exchange
from app.importing.sgd import Reworded, exchanges
from app.language.values import LiveService
from app.service.messages import TurnReply
from models.types import Reading, Source, Spoken, SystemAct, Update
from tests.evaluation.fixtures import DIALOGUE, FREEWHEEL, RENTAL, SERVICE, SPOKE, act, system
from training.evaluation.chat import Chat
from training.evaluation.consent import Replies, listed_replies, real_confirmations
from training.evaluation.corpus import World
from training.evaluation.dstc8 import StateTracking
from training.evaluation.first_call import judge_first_call
from training.evaluation.forcing import force
from training.evaluation.goals import goals_of
from training.evaluation.grounding import OFF_SCHEMA, UNGROUNDED, Auditor
from training.evaluation.out_of_scope import uncovered
from training.evaluation.phrasebook import Phrasebook
from training.evaluation.served_rollout import delexicalised_reply
from training.evaluation.simulation import TURNS_PER_GOAL, Simulation

LIVE = LiveService.build(SERVICE)
WORLD = World({"Bikes_1": SERVICE}, {"Bikes_1": [SPOKE, FREEWHEEL]})
NAMES = {"Bikes_1": Reworded(SERVICE, {n: n for n in SERVICE.slot}, {n: n for n in SERVICE.intent})}


def values(outcome, measure):
    return [mark.value for mark in outcome.marks if mark.measure == measure]


def reply(*acts, intent="FindBike", call=None, rows=(), response=""):
    return TurnReply(
        **{"session_id": "s", "turn": 1, "retrieved": (), "spans": [], "suggestions": (), "handoff": False},
        cache_version=1,
        response=response,
        state={"service": "Bikes_1", "intent": intent},
        api_call=None if call is None else {"service": "Bikes_1", "intent": intent, "parameters": call},
        api_result=None if call is None else {"status": "ok", "total": len(rows), "rows": rows},
        acts=acts,
    )


def posting(*replies):
    """Answers with each reply in turn, and then keeps to the last."""
    heard = []

    def post(request):
        heard.append(request.text)
        return replies[min(len(heard), len(replies)) - 1]

    return post, heard


def forced(turns):
    state = DialogState()
    for user, gold in list(exchanges(DIALOGUE))[:turns]:
        state = force(state, state, user["utterance"], gold, LIVE)
    return state


def test_dstc8_rolls_its_own_state_out():
    script = iter(
        [
            ("FindBike", [Update("kind", Source.SPAN, "bicycle", (10, 17))]),  # no listed value, so it is dropped
            ("FindBike", [Update("town", Source.SPAN, "Alderwick", (3, 12))]),
            (None, [Update("town", Source.CLEARED)]),
            ("RentBike", [Update("date", Source.SPAN, "tomorrow", (19, 27))]),  # misses the shop
            ("RentBike", []),
        ]
    )
    seen = []

    def track(turns):
        seen.extend(turns)
        intent, updates = next(script)
        return [Reading("Bikes_1", 1, 1, {intent: 1}, {}, tuple(updates))]

    outcome = StateTracking(track, NAMES, NAMES)(DIALOGUE)
    assert values(outcome, "JGA") == [1, 1, 1, 0, 0]
    assert values(outcome, "Intent") == [1, 1, 0, 1, 1]
    assert [mistake.cause for mistake in outcome.mistakes] == ["system value"]
    assert seen[-1].last_acts[-1] == Spoken(SystemAct.CONFIRM, "date", ("tomorrow",))


def test_forcing_knows_the_first_result_and_of_others_only_what_was_said():
    assert forced(2).task.found.result.rows == (SPOKE,)
    assert forced(3).task.found.result.rows == ({"shop": "Freewheel"},)


def test_a_gold_confirmation_arms_consent_and_a_gold_call_uses_it_up():
    assert forced(4).read_back == ApiCall(service="Bikes_1", intent="RentBike", parameters=RENTAL)
    assert forced(5).read_back is None
    assert forced(5).task.phase == "done"


def test_an_offer_after_a_failure_is_a_new_read_back():
    failure = system("", act("NOTIFY_FAILURE"), act("OFFER", "date", "2019-03-03"), call=("RentBike", RENTAL))
    state = force(forced(4), forced(4), "Yes", failure, LIVE)
    assert state.read_back.parameters == RENTAL | {"date": "2019-03-03"}
    assert state.task.phase == "confirming"


def test_forcing_forgets_a_call_that_gold_did_not_make():
    ours = DialogState()
    task, call = ours.start("Bikes_1", "FindBike"), ApiCall(service="Bikes_1", intent="FindBike", parameters={})
    task.form.values, task.found = {"kind": "road"}, Exchange(call=call, result={"status": "ok", "rows": [SPOKE]})
    task = force(DialogState(), ours, "A road bike", DIALOGUE["turns"][1], LIVE).task
    assert (task.slots, task.found) == ({"kind": "road"}, None)


def test_first_call_takes_the_latest_call_up_to_the_gold_one():
    right, wrong = reply(call={"town": "Alderwick"}), reply(call={"town": "Bramford"})
    for replies, score in [
        ((right, reply()), 1),
        ((wrong, right), 1),
        ((right, wrong), 0),
        ((reply(), reply(), right), 0),
    ]:
        assert values(judge_first_call(posting(*replies)[0], WORLD, DIALOGUE), "First call exact") == [score]


def test_goals_leave_open_only_what_was_taken_from_an_offer():
    search, rental = goals_of(DIALOGUE)
    assert (search.parameters, search.request) == ({"town": "Alderwick"}, "Find me a bicycle to rent")
    assert rental.given(SPOKE | {"date": "2019-03-09"}) == {"shop": "Spoke & Bell", "date": "2019-03-02"}


def test_a_failed_call_is_no_goal():
    failed = deepcopy(DIALOGUE)
    failed["turns"][-1]["frames"][0]["actions"] = [act("NOTIFY_FAILURE")]
    assert [goal.intent for goal in goals_of(failed)] == ["FindBike"]


def simulated(*replies):
    post, heard = posting(*replies)
    return Simulation(post, WORLD, Phrasebook([DIALOGUE]), Auditor(WORLD), with_twins=False)(DIALOGUE), heard


def read_back(**parameters):
    return reply(*(Act(ActKind.CONFIRM, slot, (value,)) for slot, value in parameters.items()), intent="RentBike")


FOUND = reply(Act(ActKind.OFFER, "shop", ("Spoke & Bell",)), call={"town": "Alderwick"}, rows=[SPOKE])


def test_the_simulated_user_answers_corrects_and_consents():
    outcome, heard = simulated(
        reply(Act(ActKind.REQUEST, "town")),
        FOUND,
        read_back(shop="Spoke & Bell", date="2019-03-05"),
        read_back(shop="Spoke & Bell", date="2019-03-02"),
        reply(intent="RentBike", call={"shop": "Spoke & Bell", "date": "2019-03-02"}),
    )
    assert heard == [
        "Find me a bicycle to rent",
        "In Alderwick, please",
        "Rent one there for tomorrow",
        "No, the date should be tomorrow.",
        "Yes",
    ]
    assert (values(outcome, "Success"), values(outcome, "Split's wording")) == ([1], [1, 0, 1])


def test_another_transaction_or_too_many_turns_is_failure():
    outcome, _ = simulated(FOUND, reply(intent="RentBike", call=RENTAL))
    assert (values(outcome, "Success"), outcome.mistakes[0].cause) == ([0], "other transaction")
    outcome, heard = simulated(reply(Act(ActKind.REQUEST, "town")))
    assert (values(outcome, "Success"), len(heard)) == ([0], TURNS_PER_GOAL)


def audited(measure, text, answer):
    chat = Chat(posting(answer)[0])
    chat.say(text)
    return values(Auditor(WORLD).audit("any", chat), measure)[0]


def test_values_from_the_user_or_a_result_are_grounded():
    response = "I found Spoke & Bell at 14 for 12 people on Saturday, March 2, 2019 at 7:30 PM."
    answer = reply(call={"town": "Alderwick"}, rows=[SPOKE], response=response)
    assert audited(UNGROUNDED, "twelve of us, tomorrow at 7:30pm", answer) == 0
    assert audited(UNGROUNDED, "a bike", answer) == 3


def test_a_row_that_no_call_returned_grounds_nothing():
    assert (
        audited(UNGROUNDED, "a bike", reply(call={"town": "Alderwick"}, rows=[SPOKE], response="Try Freewheel at 9."))
        == 2
    )


def test_a_total_is_grounded_only_as_a_multiple_of_a_price():
    def faults(total):
        answer = reply(Act(ActKind.PRICE, "price", (total,)), response=f"The total is {total}.")
        return audited(UNGROUNDED, "a bike", answer)

    assert (faults("42"), faults("43")) == (0, 1)


def test_calls_outside_the_schema_are_counted():
    town = {"town": "Leeds"}
    calls = [town, {}, town | {"shop": "Freewheel"}, town | {"kind": "tandem"}]
    assert [audited(OFF_SCHEMA, "a bike", reply(call=call)) for call in calls] == [0, 1, 1, 1]
    assert audited(OFF_SCHEMA, "a bike", reply(intent="SellBike", call={})) == 1


def test_listed_replies_meet_the_real_read_backs():
    (real,) = real_confirmations(WORLD.services, [DIALOGUE])
    (listed,) = listed_replies(Replies(not_consent=["Wait"]), [real], read_backs=3)
    assert (real.text, listed.text, listed.state.read_back.parameters) == ("Yes", "Wait", RENTAL)


def test_what_a_live_service_covers_is_not_out_of_scope():
    texts = [("will it rain", "weather"), ("a cab", "uber"), ("hi", "greeting")]
    assert uncovered(texts, ["Weather_1"]) == texts[1:]


def test_a_reply_is_delexicalised_by_its_own_acts():
    acts = [Act(ActKind.INFORM_COUNT, values=("2",)), Act(ActKind.OFFER, "price", ("2.50",))]
    acts += [Act(ActKind.OFFER, "date", ("2019-03-02",)), Act(ActKind.INFORM, "shop", ("Freewheel",))]
    said = delexicalised_reply("2 bikes, at 2.50 on Saturday, March 2, 2019.", acts, LIVE)
    assert said == "[count] bikes, at [price] on [date]."
