from dataclasses import replace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from app.service.messages import TurnRequest
from app.service.runtime import Runtime
from app.understanding.paper_engine import PaperEngine
from cache_store.edits import put_slot
from cache_store.entries import Template
from cache_store.schema import DONTCARE, Service, Slot
from models.files import ModelError
from models.papers.decoding import Cursor, field_ids
from models.papers.fid_tod import FidTod
from models.papers.generator import Job, PaperGenerator, design_of
from models.papers.lockstep import write_together
from models.papers.network import Network, padded
from models.papers.prompts import Outcome
from models.papers.schema_tod import SchemaTod
from models.papers.setup import Model, Setup, SlotContext
from models.types import Source, TrackerInput, UserAct
from tests.papers.paper_sample import KAYAKS
from training.papers.objective import Objective, Task, collate
from training.papers.presets import Preset, plan_for

SERVICE = Service.model_validate(KAYAKS)
TURN = TrackerInput(SERVICE, {}, "what is the name of the club", history=("Hello", "How can I help?"))


@pytest.fixture(scope="module", params=[(Model.FID, "bart"), (Model.STACKED, "t5"), (Model.SCHEMATOD, "t5")])
def untrained(request, backbone, retriever):
    setup = Setup(model=request.param[0])
    design = design_of(setup, embed=retriever.embed)
    return PaperGenerator(setup, design, Network(backbone(request.param[1]), design.decoders))


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.text(min_size=1, max_size=60) | st.just("</s> a; b = c? [d]"))
def test_even_an_untrained_model_keeps_to_the_schema_and_the_users_words(untrained, text):
    reading = untrained.read_own(replace(TURN, text=text))
    assert reading.acts.keys() == set(UserAct)
    assert reading.intents.keys() == {None, *SERVICE.intent}
    assert set(reading.requested) <= SERVICE.slot.keys()
    for update in reading.updates:
        assert update.slot in SERVICE.settable
        if update.source is Source.SPAN:
            assert text[slice(*update.span)] == update.value
        else:
            assert update.value in (DONTCARE, *SERVICE.slot[update.slot].possible_values)


def test_decoding_scores_as_training_does(untrained):
    """A padded batch with shared passages, against one cached step at a time."""
    network, design, fields = untrained.network, untrained.design, ("find club:", "town =")
    tasks = [Task(design.note(turn), fields) for turn in (TURN, replace(TURN, text="a much longer text " * 5))]
    with torch.inference_mode():
        [scored] = Objective(network).scores(collate(tasks, network, 256))

    def write(cursor):
        yield from cursor.weigh(fields[:1])
        return (yield from cursor.weigh(["town", "yes", "no"]))

    [chances] = untrained.run([Job(tasks[0].prompt, write)])
    firsts = [ids[0] for ids in field_ids(network, ["town", "yes", "no"])]
    expected = scored.logits[len(field_ids(network, fields)[0]), firsts].softmax(0)
    assert list(chances.values()) == pytest.approx(expected.tolist(), abs=1e-4)


def test_a_turn_is_read_alike_alone_and_in_a_batch(untrained):
    texts = ["Oban", "a kayak with two seats " * 30, "no", "find me a club in Oban, please", "what is its number?"]
    turns = [replace(TURN, text=text) for text in texts]
    for together, turn in zip(untrained.track(turns), turns, strict=True):
        [alone] = untrained.track([turn])
        assert (together.updates, together.requested) == (alone.updates, alone.requested)
        assert together.focus == pytest.approx(alone.focus, abs=1e-4)
        assert together.intents == pytest.approx(alone.intents, abs=1e-4)


@settings(derandomize=True, max_examples=15, deadline=None)
@given(st.lists(st.integers(1, 200), min_size=1, max_size=8))
def test_encoding_by_length_keeps_each_row_in_its_place(untrained, lengths):
    rows = [[4 + (place + at) % 20 for at in range(length)] for place, length in enumerate(lengths)]
    with torch.inference_mode():
        for row, states in zip(rows, untrained.network.encode(padded(rows)), strict=True):
            torch.testing.assert_close(
                states[: len(row)], untrained.network.encode(padded([row]))[0], atol=1e-4, rtol=0
            )


def test_only_the_constraint_keeps_an_untrained_model_to_the_options(untrained):
    cursors = [Cursor(untrained.network, constrained=bound) for bound in (True, False)]
    writings = [cursor.pick(["town =", "seats ="]) for cursor in cursors]
    with torch.inference_mode():
        picks = write_together(untrained.network, 0, [torch.ones(3, 48)] * 2, writings)
    assert [pick.field in ("town =", "seats =") for pick in picks] == [True, False]


@pytest.mark.parametrize(
    ("model", "lengths"), [(Model.BASELINE, [1]), (Model.STACKED, [3]), (Model.FID, [2, 2])], ids=str
)
def test_the_three_generators_differ_in_how_they_read_entries(retriever, model, lengths):
    design = FidTod(Setup(model=model, template=Template.TAGGED, top_n=2), retriever.embed)
    for prompt in (design.note(TURN), design.reply(TURN, Outcome("FindClub", {"town": "Oban"}, total=0))):
        assert list(map(len, prompt.passages)) == lengths
        assert all(TURN.text in passage[-1] for passage in prompt.passages)


def test_retrieval_takes_the_nearest_entry_but_keeps_the_intent_under_way(retriever):
    design = FidTod(Setup(model=Model.FID, template=Template.NAMES, top_n=1), retriever.embed)
    assert [entry.slot for entry in design.retrieve(TURN, "hire a kayak with two seats", ())] == ["seats"]
    assert [entry.intent for entry in design.retrieve(TURN, "hire a kayak with two seats", {"FindClub"})] == [
        "FindClub"
    ]


@pytest.mark.parametrize(
    ("context", "text"),
    [
        (SlotContext.NONE, "seats"),
        (SlotContext.DESCRIPTIONS, "seats: Seats"),
        (SlotContext.CONSTRAINTS, "seats; values: 1, 2"),
        (SlotContext.BOTH, "seats: Seats; values: 1, 2"),
    ],
)
def test_the_four_variants(context, text):
    assert SchemaTod(Setup(model=Model.SCHEMATOD, slot_context=context)).note(TURN).summaries[2] == (text,)


@pytest.mark.parametrize(
    ("outcome", "opening"),
    [
        (Outcome("HireKayak", {"club_name": "Puffin"}), "lacks [ seats] db none:"),
        (Outcome("HireKayak", {"club_name": "Puffin", "seats": "2"}), "takes [ club name] [ seats] db none:"),
        (Outcome("FindClub", {"town": "Oban"}, total=7), "finds [ club name] db 3:"),
        (Outcome(asked=["phone_number"]), "asked [ phone number] db none:"),
    ],
)
def test_only_the_cpu_preset_tells_the_response_decoder_what_the_belief_leaves_open(outcome, opening):
    cpu, paper = (SchemaTod(plan_for(Model.SCHEMATOD, preset).setup).reply(TURN, outcome) for preset in Preset)
    assert " ".join(cpu.opening) == opening
    assert paper.opening == cpu.opening[-1:]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (["inform [town] / It is in [town].", "Call [phone number]."], "It is in [town]. Call [phone_number]."),
        (["inform [town] [phone number] / [town], on [phone number]."], "[town], on [phone_number]."),
    ],
)
def test_a_question_that_a_response_leaves_out_gets_a_second_sentence(backbone, monkeypatch, written, text):
    setup, answers = Setup(model=Model.SCHEMATOD), iter(written)
    generator = PaperGenerator(setup, SchemaTod(setup), Network(backbone("t5"), SchemaTod.decoders))
    monkeypatch.setattr(generator, "run", lambda jobs: [next(answers)])
    reply = generator.reply(TURN, Outcome(asked=["town", "phone_number"]))
    assert (reply.text, [act.slot for act in reply.acts]) == (text, ["town", "phone_number"])


def test_slots_are_embedded_by_the_edit_and_not_by_a_turn(backbone, retriever):
    setup = Setup(model=Model.SCHEMATOD)
    generator = PaperGenerator(setup, SchemaTod(setup), Network(backbone("t5"), 3))
    generator.focus([TURN])
    with Runtime.scratch(retriever, PaperEngine(generator)) as runtime:
        for service in (SERVICE, put_slot(SERVICE, Slot(name="paddle"))):
            embedded = generator._summarised.cache_info().misses
            runtime.editor.put_service(service)
            assert generator._summarised.cache_info().misses == embedded + 1
            runtime.turns.take(TurnRequest(text="Find a kayak club"))
            assert generator._summarised.cache_info().misses == embedded + 1


def test_other_backbones_are_refused(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(ModelError, match="has to be a BART or a T5"):
        Network(str(tmp_path), 1)
