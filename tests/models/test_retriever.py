import subprocess
import sys

import numpy as np
import pytest

from cache_store.entries import Entry
from cache_store.schema import Service
from models.retriever import Retriever, query
from training.evaluation.retrieval import score
from training.retriever.queries import Query


@pytest.fixture(scope="module")
def retriever():
    return Retriever.load("cpu")


def service(name, intent, description, *slots):
    intents = [{"name": intent, "description": description, "required_slots": slots}]
    return Service.model_validate({"service_name": name, "slots": [{"name": s} for s in slots], "intents": intents})


def test_requests_find_services_that_training_never_saw(retriever):
    services = [
        service("Apiary", "ReportSwarm", "Have a beekeeper remove a swarm", "address"),
        service("Observatory", "BookTelescope", "Reserve time on a telescope", "date"),
        service("Forge", "ShoeHorse", "Call out a farrier", "horse"),
    ]
    queries = [
        Query("theres a load of bees in my chimney", "Apiary", "ReportSwarm"),
        Query("can i come and look at saturn on friday", "Observatory", "BookTelescope"),
        Query("my pony lost a shoe", "Forge", "ShoeHorse"),
    ]
    assert score(retriever.embed, services, queries).top_1 == 100


def test_a_vector_depends_on_its_text_alone(retriever):
    together = retriever.embed(["wash my shirts", "word " * 3000, ""])
    assert np.array_equal(together[0], retriever.embed(["wash my shirts"])[0])
    assert np.allclose(np.linalg.norm(together, axis=1), 1, atol=1e-4)
    assert retriever.embed([]).shape == (0, together.shape[1])


def test_a_warm_start_loads_no_model_library(retriever):
    from models.generator import Generator

    Generator.load("cpu")
    program = (
        "import sys; from models.generator import Generator; from models.retriever import Retriever;"
        "Generator.load('cpu'); Retriever.load('cpu').embed(['hi']);"
        "print({'torch', 'transformers'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "set()\n"
    )


def test_history_follows_the_text_from_newest_to_oldest():
    assert query("yes", ["book it", "Sure?"]) == "yes [SEP] Sure? [SEP] book it"


def test_scores_on_a_case_worked_by_hand():
    # Every query ranks A's six entries first, in the order a to f, and then B's one.
    def embed(texts):
        return np.array(
            [[7 - "abcdefg?".index(text.split(", ")[1])] if "," in text else [1] for text in texts], "float32"
        )

    services = [service("A", "Do", "", *"abcdef"), service("B", "Do", "", "g")]
    queries = [Query("?", name, "Do", frozenset(slot)) for name, slot in ("Aa", "Ae", "Af", "Bg")]
    scores = score(embed, services, queries)
    assert (scores.top_1, scores.top_5, scores.top_5_spread) == (25, 50, 50)
    assert (scores.service_in_1, scores.service_in_3) == (75, 100)
    assert not queries[0].is_answered_by(Entry("B", "Do", "a", ""))
