"""The commands, with the shipped models, on a data set of one dialogue."""

import json

import pytest
from typer.testing import CliRunner

from tests.evaluation.fixtures import DIALOGUE
from tests.scripted import BIKES
from training.cli import app


@pytest.fixture
def evaluate(tmp_path):
    for folder in ("dev", *(f"sgd_x/data/v{variant}/dev" for variant in range(1, 6))):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "schema.json").write_text(json.dumps([BIKES]))
    (tmp_path / "dev" / "dialogues_001.json").write_text(json.dumps([DIALOGUE]))

    def run(*arguments):
        options = ["--sgd", tmp_path, "--json", "--device", "cpu", "--errors", tmp_path / "errors.txt"]
        result = CliRunner().invoke(app, ["evaluate", *map(str, (*arguments, *options))], catch_exceptions=False)
        scores = json.loads(result.stdout)["scores"]["all"]
        return {measure: (score["value"], score["units"]) for measure, score in scores.items()}

    return run


def test_state_tracking_scores_the_same_in_two_workers_and_under_an_unchanged_rewording(evaluate):
    assert evaluate("dstc8", "--workers", 2)["JGA"] == evaluate("sgdx")["v5"]


def test_calls(evaluate):
    scores = evaluate("api-calls")
    assert (scores["Non-Empty JGA"], scores["Empty JGA"]) == ((100, 2), (100, 3))
    assert evaluate("first-call") == {"First call exact": (100, 1)}


def test_whole_conversations(evaluate):
    assert evaluate("simulate", "--no-generator")["Success"] == (100, 1)
    assert evaluate("grounding") == {"Calls outside the schema": (0, 5), "Ungrounded values": (0, 5)}
    assert evaluate("end-to-end")["BLEU"][1] == 5


def test_consent_counts_a_transaction_that_runs(evaluate, tmp_path):
    (tmp_path / "replies.yaml").write_text('{consent: ["yes", "no"], not_consent: ["no", "wait", "yes"]}')
    assert evaluate("consent", "--replies", tmp_path / "replies.yaml") == {
        "SGD's accepted": (100, 1),
        "Listed accepted": (50, 2),
        "Run without consent": (1, 3),
    }


def test_out_of_scope_counts_a_task_that_starts(evaluate, tmp_path):
    texts = {"val": [["hello", "greeting"]], "oos_val": [["find me a bicycle to rent in Alderwick", "oos"]]}
    (tmp_path / "clinc.json").write_text(json.dumps(texts))
    assert evaluate("out-of-scope", "--clinc", tmp_path / "clinc.json") == {"Starts a task": (50, 2)}
    assert "Bikes_1.FindBike" in (tmp_path / "errors.txt").read_text()
