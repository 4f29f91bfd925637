"""Whatever an engine makes of a conversation, the policy keeps its promises."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from app.dialog.state import DialogState
from app.language.assent import assent
from models.types import UserAct
from tests.understanding.stage import Stage

SAID = {
    "boat": ["Heron", "puffin", "Albatross"],
    "marina": ["Fowey", "Looe"],
    "date": ["Friday", "the 45th", "tomorrow"],
    "start_time": ["2pm", "9"],
    "end_time": ["4pm"],
    "crew": ["3", "12"],
}
TEXTS = ["yes", "ok", "yes please", "no", "hmm", "the second one", "the last one", "the cheapest", "under $60", "later"]
moves = st.fixed_dictionaries(
    {
        "text": st.sampled_from(TEXTS),
        "acts": st.sets(st.sampled_from([*UserAct, UserAct.AFFIRM]), max_size=2),
        "intent": st.sampled_from([None, None, None, "FindBoat", "BookBoat"]),
        "service": st.sampled_from(["Boats", "Boats", "Boats", "Tides", None]),
        "values": st.lists(st.sampled_from([(s, v) for s, said in SAID.items() for v in said]), max_size=2).map(dict),
        "asks": st.sampled_from([(), (), ("price",)]),
    }
)
steps = st.one_of(moves, moves, moves, st.sampled_from(["read back", "search", "yes", "yes", "crew", "price", "date"]))


def play(stage, step):
    if step == "read back":
        return "", stage.reach_read_back()
    if step == "search":
        return "", stage.say("boats in Fowey", intent="FindBoat", marina="Fowey")
    if step == "yes":
        return "yes", stage.say("yes", UserAct.AFFIRM)
    text = " ".join([step["text"], *step["values"].values()])
    options = {key: step[key] for key in ("intent", "service", "asks")}
    return step["text"], stage.say(text, *step["acts"], **options, **step["values"])


@settings(derandomize=True, max_examples=120, phases=[Phase.generate], deadline=None)
@given(st.lists(steps, min_size=3, max_size=14))
def test_only_the_call_just_read_back_runs_and_only_on_a_yes(script):
    stage, read_back = Stage(), None
    for step in script:
        if step in ("crew", "price", "date"):
            stage.disable("slots", step)
            continue
        words, turn = play(stage, step)
        assert turn.acts
        known = {"", "reference", *(slot for name in stage.names for slot in stage.get(name).schema.slot)}
        assert all(act.slot in known or act.kind == "unavailable" for act in turn.acts)
        assert DialogState.model_validate_json(turn.state.model_dump_json()) == turn.state
        if turn.call and not turn.call.intent.endswith(".look_up"):
            intent = stage.get(turn.call.service).schema.intent[turn.call.intent]
            ranged = {*turn.call.any_of, *(bound.slot for bound in turn.call.bounds)}
            assert set(intent.required_slots) - ranged <= turn.call.parameters.keys() <= set(intent.parameters)
            if intent.is_transactional:
                assert turn.call.parameters == read_back
                assert assent(words)
                assert turn.call.parameters["boat"] != "Albatross"
        read_back = {act.slot: act.values[0] for act in turn.acts if act.kind == "confirm"} or None
