from itertools import islice
from random import Random

import numpy as np
from typer.testing import CliRunner

from app.importing.sgd import Sgd
from models.generator import BASE_MODEL
from models.weights import Weights
from training.cli import app
from training.generator.examples import written_examples
from training.generator.fit import fit
from training.loop import Recipe
from training.retriever.batches import Corpus


def test_the_generator_trains_on_the_written_targets(tmp_path):
    examples = written_examples()
    assert len(examples) > 1000
    progress = fit(examples, BASE_MODEL, Recipe(tmp_path, learning_rate=1e-3, steps=1), tmp_path / "out")
    assert progress.loss > 0
    assert Weights.open(tmp_path / "out").base_model == BASE_MODEL


def test_every_request_in_a_batch_has_a_right_entry(tiny_sgd):
    rng = np.random.default_rng(0)
    corpus = Corpus(Sgd(tiny_sgd), None, Random(0))
    contrasts = list(islice(corpus.contrasts(Random(0), lambda texts: rng.random((len(texts), 8)) / 4), 21))
    # The last query of a batch of requests asks for nothing.
    assert all(contrast.right[:-1].any(axis=1).all() for contrast in contrasts)
    assert not any((contrast.right & contrast.wrong).any() for contrast in contrasts)
    assert contrasts[1].wrong.any(axis=1).all()
    assert contrasts[1].unrelated[-1].all()


def test_the_evaluation_commands_score_the_shipped_weights(tiny_sgd):
    def output(*arguments):
        return CliRunner().invoke(app, ["evaluate", *arguments, "--sgd", str(tiny_sgd)], catch_exceptions=False).stdout

    assert "How about Suds in Ely?" in output("wording", "--plain")
    assert "service first 100.0, in three 100.0, of 6" in output("retrieval", "--limit", "6", "--template", "names")
