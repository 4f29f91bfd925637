import numpy as np
import pytest

from cache_store.entries import answer_entries
from cache_store.schema import Service
from models.answers import AnswerIndex
from models.found import Query

KENNELS = [
    ("When can I drop off my dog?", "Drop-off is from 8 to 10 each morning."),
    ("Does my dog need vaccinations?", "Yes. Bring a record of its jabs, including kennel cough."),
    ("What do you feed them?", "Dry food twice a day, unless you bring your own."),
    ("How often are dogs walked?", "Three times a day, on our own field."),
    ("Can I pay by instalments?", "No, the whole bill is due on collection."),
    ("Can I pay by card?", "We take all major cards."),
]


def index(embedder, **faqs):
    parts = {}
    for name, pairs in faqs.items():
        answers = [dict(zip(("question", "answer", "examples"), pair, strict=False)) for pair in pairs]
        service = Service(service_name=name, answers=answers)
        entries = answer_entries(service)
        parts[name] = service, (entries, embedder.embed([entry.text for entry in entries]))
    return AnswerIndex.empty().updated(parts)


@pytest.mark.parametrize(
    ("text", "entry"),
    [("does he have to be vaccinated", 1), ("what food will she get", 2), ("how many walks do they get", 3)],
)
def test_other_words_find_the_answer(retriever, text, entry):
    assert index(retriever, Kennels=KENNELS).verdict(Query(text, retriever)).sure.answer == KENNELS[entry][1]


@pytest.mark.parametrize("text", ["who won the cup final", "hello", ""])
def test_unrelated_text_gets_nothing(retriever, text):
    verdict = index(retriever, Kennels=KENNELS).verdict(Query(text, retriever))
    assert (verdict.sure, verdict.unsure, verdict.score) == (None, (), 0)


class Plane:
    """A text's last word is its angle in degrees."""

    def embed(self, texts):
        angles = np.radians([float(text.split()[-1]) for text in texts])
        return np.stack([np.cos(angles), np.sin(angles)], axis=1).astype(np.float32)


def test_close_rivals_are_offered_and_each_offer_can_be_sent_back():
    answers = index(Plane(), A=[("a 10", "x 10"), ("b 14", "y 14"), ("c 120", "z 120")])
    verdict = answers.verdict(Query("12", Plane()))
    assert (verdict.sure, {one.question for one in verdict.unsure}) == (None, {"a 10", "b 14"})
    assert all(answers.verdict(Query(one.question, Plane())).sure.answer == one.answer for one in verdict.unsure)


def test_questions_with_one_answer_are_not_rivals():
    answers = index(Plane(), A=[("a 10", "x 12")], B=[("b 14", "x 12")])
    assert answers.verdict(Query("12", Plane())).sure.answer == "x 12"


def test_an_answer_does_not_win_by_the_number_of_its_examples():
    answers = index(Plane(), A=[("a 0", "x 0"), ("b 80", "y 80", ["20", "24", "70", "90"])])
    verdict = answers.verdict(Query("20", Plane()))
    assert (verdict.sure, {one.question for one in verdict.unsure}) == (None, {"a 0", "b 80"})


def test_a_crowded_faq_asks_for_a_nearer_question():
    sparse, crowded = [("a 0", "x 0"), ("b 170", "y 170")], [("a 0", "x 0"), ("b 335", "y 335")]
    assert index(Plane(), A=sparse).verdict(Query("62", Plane())).sure.question == "a 0"
    assert index(Plane(), A=crowded).verdict(Query("62", Plane())).sure is None
