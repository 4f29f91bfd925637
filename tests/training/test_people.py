"""The readers of the public data sets, on small files in their formats, and the protocol that replays them."""

import json
import lzma
from itertools import islice
from random import Random

import pytest

from app.service.runtime import Runtime
from cache_store.errors import SlotwiseError
from cache_store.schema import Service
from training.evaluation.chat import in_process
from training.evaluation.corpus import World
from training.people.examples import People
from training.people.replaying import judge_request, matches
from training.people.said import Moment
from training.people.schemas import Wordings
from training.people.star import read_pack
from training.synthetic.specs import load_phrases

NAMES = ["customer_name", "destination", "pickup_location"]
BOOK = {"name": "BookRide", "description": "Book a cab", "is_transactional": True, "required_slots": NAMES}
RIDES = {"service_name": "Rides", "slots": [{"name": name} for name in NAMES], "intents": [BOOK]}
CASE = {
    **{"id": 1, "service": "Rides", "intent": "BookRide", "part": "train"},
    "messages": [
        {"text": "I need a cab to Quay Street", "answers": None},
        {"text": "Elm Library", "answers": "pickup_location"},
        {"text": "I'm Ida. My knees are not what they were.", "answers": "customer_name"},
    ],
    "gold": dict(zip(NAMES, [["name", "Ida"], ["place", "Quay Street"], ["place", "Elm Library"]], strict=True)),
}


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    table = {"userInput": {"text": "for 4 people"}, "labels": [{"slot": "people", "valueSpan": {"endIndex": 12}}]}
    table["labels"][0]["valueSpan"]["startIndex"] = 4
    files = {
        "polyai/span_extraction/restaurant8k/train_0.json": json.dumps([table]),
        "polyai/nlupp/data/banking/fold0.json": json.dumps([{"text": "new card", "intents": ["change", "card"]}]),
        "multidogo/airline_train.tsv": "turnNumber\tutterance\tslot-labels\tintent\n"
        "4\tit is qx 42\tO O booking_confirmation_number booking_confirmation_number\tcontentonly\n",
    }
    services = Wordings.load().services
    for key in (key for name in ("music", "works", "outings") for key in services[name].intents):
        files[f"snips/train_{key}_full.json"] = json.dumps({key: [{"data": [{"text": "do it"}]}]})
    folder = tmp_path_factory.mktemp("people")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    pack = {"services": [RIDES], "cases": [CASE, CASE | {"part": "dev"}, CASE | {"service": "Hotels"}]}
    (folder / "star.json.xz").write_bytes(lzma.compress(json.dumps(pack).encode()))
    return People.load(folder, [("wake me at six", "alarm"), ("tell me a joke", "tell_joke")])


def labels(said):
    return {piece.update.slot: piece.text for piece in said.text if piece.update}


def test_only_the_training_part_of_services_that_are_not_held_out_is_read(people):
    assert [(said.moment, said.asked, labels(said)) for said in people.sets["star"]] == [
        (Moment.REQUEST, None, {"destination": "Quay Street"}),
        (Moment.LATER, "pickup", {"pickup": "Elm Library"}),
        (Moment.LATER, "name", {"name": "Ida"}),
    ]


def test_labels_are_brought_to_the_trackers_conventions(people):
    assert [labels(said) for said in people.sets["restaurants"]] == [{"people": "4"}]
    assert [labels(said) for said in people.sets["multidogo"]] == [{"confirmation": "qx42"}]
    assert [said.intent for said in (*people.sets["nlupp"], *people.sets["clinc"])] == ["change card", "alarm"]


def test_spans_follow_their_values_through_swaps_and_asides(people):
    said = set()
    for example in islice(people.examples(Random(0), load_phrases("train")), 300):
        for update in (update for ways in example.updates.values() for update in ways):
            assert update.slot in example.turn.service.settable
            words = example.turn.text[slice(*update.span)]
            assert words.lower().replace(" ", "") == update.value.lower().replace(" ", "")
            said.add(words)
    assert len(said) > 30


def test_a_missing_or_wrong_file_is_named(tmp_path):
    with pytest.raises(SlotwiseError, match=r"has no star\.json\.xz"):
        People.load(tmp_path, [])
    (tmp_path / "plain.xz").write_text("{}")
    with pytest.raises(SlotwiseError, match="cannot be read as xz"):
        read_pack(tmp_path / "plain.xz", "services")


def test_names_and_places_match_loosely():
    assert matches("name", "Ida", "ida voss")
    assert matches("place", "Elm Library", "the elm library")
    assert not matches("place", "3rd and Elm", "Elm")
    assert matches("weekday", "Saturday", "2027-05-01")


def test_a_question_gets_the_persons_own_answer_first(retriever, engine):
    world = World({"Rides": Service.model_validate(RIDES)}, {})
    with Runtime.scratch(retriever, engine, api_key=None) as runtime, in_process(runtime) as post:
        runtime.editor.put_service(world.services["Rides"])
        assert [mark.value for mark in judge_request(post, world, CASE).marks] == [True]
        (mistake,) = judge_request(post, world, CASE | {"messages": CASE["messages"][:1]}).mistakes
    assert mistake.cause == "missed value"
