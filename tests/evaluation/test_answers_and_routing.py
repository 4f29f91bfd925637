import json

import pytest

from cache_store.errors import SlotwiseError
from cache_store.schema import Service
from tests.scripted import BIKES, WordEmbedder
from training.evaluation.answers import banking77, evaluate_answers, nlupp, score_answers
from training.evaluation.routing import Openings, score_routing


@pytest.fixture
def polyai(tmp_path):
    lines = [f'"{topic} {topic}, number {n}",{topic}' for topic in ("fees", "savings") for n in range(30)]
    (tmp_path / "banking_data").mkdir()
    (tmp_path / "banking_data" / "train.csv").write_text("\n".join(["text,category", *lines]))
    (folds := tmp_path / "nlupp" / "data" / "banking").mkdir(parents=True)
    labels = [["loan"], ["loan", "pin"], ["loan", "deny"], []]
    for fold in range(20):
        messages = [{"text": f"a message of fold {fold}", "intents": intents} for intents in labels]
        (folds / f"fold{fold}.json").write_text(json.dumps(messages))
    return tmp_path


def test_no_question_is_an_example_or_in_both_parts(polyai):
    faqs = [banking77(polyai, part) for part in ("dev", "test")]
    texts = [text for faq in faqs for answer in faq.service.answers for text in answer.examples]
    texts += [text for faq in faqs for text, _ in faq.asked]
    assert len(texts) == len(set(texts)) == 60
    dev, test = ({text for text, _ in nlupp(polyai, part).asked} for part in ("dev", "test"))
    assert (len(dev), len(test), dev & test) == (10, 10, set())


def test_answers_are_scored(polyai):
    scores = score_answers(WordEmbedder(), banking77(polyai, "dev"), ["fees fees", "purple"])
    assert (scores.questions, scores.right, scores.wrong, scores.unrelated_answered) == (10, 100, 0, 50)


def test_missing_data_is_named(tmp_path):
    with pytest.raises(SlotwiseError, match=r"train\.csv"):
        evaluate_answers(tmp_path, tmp_path)


def test_routing_is_scored():
    asked = [("find a bike", ("Bikes_1", "FindBike")), ("find a bike", ("Bikes_1", "RentBike"))]
    scores = score_routing(WordEmbedder(), Openings([Service(**BIKES)], asked), ["purple"])
    assert (scores.jobs, scores.first, scores.in_three, scores.first_over_floor) == (2, 50, 100, 50)
