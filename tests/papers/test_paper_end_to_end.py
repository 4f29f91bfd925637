import copy

import pytest
from typer.testing import CliRunner

from cache_store.schema import Service
from models.papers.generator import PaperGenerator
from models.papers.replies import Reply, act_fields, read_reply
from models.types import Spoken, SystemAct
from tests.papers.paper_sample import KAYAKS, ROWS
from training.cli import app
from training.papers.end_to_end import Rollout, matching, pool_database, report_on


def test_acts_and_placeholders_are_read_as_they_were_written():
    acts = (Spoken(SystemAct.OFFER, "club_name"), Spoken(SystemAct.OFFER, "town"), Spoken(SystemAct.INFORM_COUNT))
    written = " ".join(act_fields(acts)).replace("[ ", "[") + " Try [club name] , and/or [town] ."
    reply = read_reply(written, Service.model_validate(KAYAKS), has_acts=True)
    assert reply == Reply("Try [club_name], and/or [town].", acts)


def test_the_database_holds_each_result_once_and_none_of_a_failed_call(corpus):
    failed = copy.deepcopy(corpus.dialogues[1])
    failed["turns"][9]["frames"][0]["actions"][0]["act"] = "NOTIFY_FAILURE"
    rows = pool_database([corpus.dialogues[0], corpus.dialogues[0], failed])["Kayaks_1"]
    assert rows == [ROWS[0], {"club_name": "Puffin", "seats": "2"}, ROWS[1]]
    assert matching(ROWS, {"town": "wick", "club_name": "dontcare", "seats": "2"}) == ROWS[1:]


@pytest.mark.parametrize(
    ("turn", "change", "expected"),
    [
        (0, {}, {"JGA": 100, "Inform": 100, "Success": 100}),
        (4, {"requested_slots": ["town"]}, {"JGA": 100, "Inform": 100, "Success": 0}),
        (8, {"slot_values": {"town": ["Wick"]}}, {"JGA": 80, "Inform": 0, "Success": 0}),
    ],
)
def test_a_model_that_knows_the_dialogue_fails_only_where_the_goal_is_changed(learnt, corpus, turn, change, expected):
    dialogue = copy.deepcopy(corpus.dialogues[0])
    dialogue["turns"][turn]["frames"][0]["state"] |= change
    generator, lives = (
        PaperGenerator.load(learnt("schematod"), "cpu"),
        {"Kayaks_1": corpus.services.live("Kayaks_1", 0, False)},
    )
    outcome = Rollout(generator, corpus.services.variants[0], lives, pool_database(corpus.dialogues), dialogue).judge()
    scores = {name: score.value for name, score in report_on(outcome, "train").scores["Kayaks"].items()}
    assert {name: scores[name] for name in expected} == expected
    assert scores["BLEU"] > 80
    assert scores["Combined"] == scores["BLEU"] + (expected["Inform"] + expected["Success"]) / 2


def test_the_command_reports_by_domain(learnt, sample):
    arguments = ["evaluate", "schematod", "--sgd", sample, "--weights", learnt("schematod"), "--sample", 1]
    _, header, everything, kayaks = CliRunner().invoke(app, list(map(str, arguments))).stdout.splitlines()
    assert {"Domain", "Combined"} <= set(header.split())
    assert (everything.split()[0], kayaks.split()[0]) == ("all", "Kayaks")
