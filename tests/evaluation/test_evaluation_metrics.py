import pytest

from app.dialog.calls import ApiCall
from tests.evaluation.fixtures import SERVICE
from training.evaluation.corpus import sampled
from training.evaluation.metrics import frame_jga, same_call, set_f1, slot_score
from training.evaluation.scores import Mark, Mistake, Outcome, as_dump, summarise


@pytest.mark.parametrize(
    ("is_categorical", "gold", "predicted", "score"),
    [
        (False, None, None, 1),
        (False, None, "Leeds", 0),
        (False, ["Leeds"], None, 0),
        (True, ["road"], "road", 1),
        (True, ["road"], "roads", 0),
        (False, ["March 2nd"], "2nd, MARCH!", 1),
        (False, ["New York", "NYC"], "nyc", 1),
        # "14th" has four characters in common with "14th the": 2 * 4 / (4 + 8).
        (False, ["the 14th"], "14th", 0.67),
    ],
)
def test_slot_score(is_categorical, gold, predicted, score):
    assert slot_score(is_categorical, gold, predicted) == score


def test_frame_jga_is_the_product_over_all_slots():
    gold, predicted = {"date": ["the 14th"], "town": ["Leeds"]}, {"date": "14th", "town": "Leedz"}
    assert frame_jga(SERVICE, gold, predicted) == pytest.approx(0.67 * 0.8)
    assert frame_jga(SERVICE, gold, predicted | {"kind": "road"}) == 0


@pytest.mark.parametrize(("gold", "predicted", "f1"), [("", "", 1), ("a", "", 0), ("", "a", 0), ("abc", "ad", 0.4)])
def test_requested_slot_f1(gold, predicted, f1):
    assert set_f1(gold, predicted) == f1


def test_a_call_is_its_method_and_exact_parameters():
    gold = {"method": "FindBike", "parameters": {"town": "Leeds"}}

    def made(intent="FindBike", **parameters):
        return ApiCall(service="Another", intent=intent, parameters=parameters)

    assert same_call(gold, made(town="Leeds"))
    assert same_call(None, None)
    wrong = [None, made(), made(town="leeds"), made(town="Leeds", kind="road"), made("RentBike", town="Leeds")]
    assert not any(same_call(gold, call) for call in wrong)
    assert not same_call(None, made())


def test_a_report_averages_scores_and_adds_up_counts():
    marks = [Mark("JGA", ("A",), 1), Mark("JGA", ("A",), 0.5), Mark("JGA", ("B",), 0), Mark("JGA", ("A", "B"), 0.5)]
    marks += [Mark("Faults", ("A",), 2, is_count=True), Mark("Faults", (), 1, is_count=True)]
    scores = summarise("Any", "dev", Outcome(marks), seen={"A"}).scores
    assert {group: round(own["JGA"].value, 1) for group, own in scores.items()} == {
        "all": 50,
        "seen": 75,
        "unseen": 25,
        "A": 66.7,
        "B": 25,
    }
    assert (scores["all"]["Faults"].value, scores["A"]["Faults"].value) == (3, 2)


def test_the_dump_starts_with_the_commonest_cause():
    mistakes = [Mistake("span", "x"), Mistake("routing", "z"), Mistake("routing", "y")]
    assert as_dump(mistakes).split("\n\n") == ["## routing: 2", "y", "z", "## span: 1", "x", ""]


def test_a_larger_sample_holds_the_smaller():
    assert sampled(range(100), 20)[:5] == sampled(range(100), 5) != list(range(5))
