from hypothesis import given, settings
from hypothesis import strategies as st

from app.dialog.apply import apply
from app.dialog.commands import Ask, Clear, Consent, Miss, Move, Next, Remove, Select, Set, Start, Talk
from app.dialog.state import MAX_TASKS
from app.dialog.world import World
from tests.dialog.bench import NOW, PROFILES, Bench, pay

AGREE = "agree"
VALUES = {
    "Pay": {"payee": ["Ana", "Ben"], "amount": ["5", "40"]},
    "Find": {"plant": ["Fern", "Ivy"], "light": ["sun", "shade"]},
    "Buy": {"plant": ["Fern", "Aloe"], "pot": ["tin", "clay"], "count": ["2"], "buyer": ["Odile"]},
}
WHOLE = [
    pay(),
    (*pay(), *pay("Ben", "5", queued=True)),
    (Start("Nursery", "Find"),),
    (Start("Nursery", "Find"), *pay(queued=True)),
    (Start("Nursery", "Buy"),),
    (Start("Nursery", "Buy"), Set("plant", "Ivy", 0), Set("pot", "tin", 0), Set("buyer", "Odile")),
    *((one,) for one in (Next(), Select(), Select(1), Select(-1), Ask(), Ask(form="list"), Miss(), *map(Talk, Move))),
]
EDITS = st.tuples(st.sampled_from([Set, Remove, Clear]), st.integers(0, 7), st.integers(0, 2))
TURNS = st.tuples(
    st.one_of(st.just(AGREE), st.sampled_from(WHOLE[:6]), st.sampled_from(WHOLE), EDITS),
    st.sampled_from(["ok", "ok", "failed", "unknown"]),
)


def commands_of(bench, turn):
    """An edit is of a slot that the task in hand has, as the guard makes sure."""
    task = bench.state.task
    if turn == AGREE:
        return (Consent(bench.state.read_back) if bench.state.read_back else Talk(Move.AFFIRM),)
    if not isinstance(turn[0], type):
        return turn
    if task is None:
        return (Miss(),)
    kind, pick, line = turn
    choices = [(slot, value) for slot, values in VALUES[task.intent].items() for value in values]
    slot, value = choices[pick % len(choices)]
    item = min(line, len(task.form.items)) if task.intent == "Buy" and slot != "buyer" else None
    return (Clear(slot) if kind is Clear else kind(slot, value, item),)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(st.lists(TURNS, max_size=20))
def test_any_conversation_keeps_the_promises(turns):
    bench = Bench()
    for turn, bench.outcome in turns:
        before, ran, commands = bench.state, len(bench.ran), commands_of(bench, turn)
        stored = before.model_dump_json()
        apply(before, commands, World(PROFILES.get, NOW))
        assert before.model_dump_json() == stored

        kinds = bench.play(*commands)
        assert kinds, "every turn has a reply"
        assert bench.ran[ran:] == ([before.read_back] if turn == AGREE and before.read_back else [])
        assert ("confirm" in kinds) == (bench.state.read_back is not None)
        assert ("notify_success" in kinds) == (len(bench.ran) > ran and bench.outcome == "ok")
        assert len(bench.state.tasks) <= MAX_TASKS
        if (call := bench.state.read_back) and not call.intent.endswith("cancel"):
            shown = {(act.item, act.slot, act.values[0]) for act in bench.acts if act.kind == "confirm"}
            lines = [(None, call.parameters), *enumerate(call.items)]
            assert shown == {(number, *pair) for number, line in lines for pair in line.items()}
