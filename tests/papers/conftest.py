from dataclasses import replace
from functools import cache

import pytest

from tests.papers.paper_sample import write_backbone, write_sample


@pytest.fixture(scope="package")
def sample(tmp_path_factory):
    return write_sample(tmp_path_factory.mktemp("sgd"))


@pytest.fixture(scope="package")
def corpus(sample):
    from app.importing.sgd import Sgd
    from training.papers.corpus import Corpus

    return Corpus.of_split(Sgd(sample), "train")


@pytest.fixture(scope="package")
def backbone(tmp_path_factory):
    return cache(lambda kind: write_backbone(tmp_path_factory.mktemp(kind), kind))


@pytest.fixture(scope="package")
def learnt(corpus, backbone, retriever, tmp_path_factory):
    """Gives the weights of a tiny model that has learnt the sample by heart."""
    from models.papers.setup import Model, Setup
    from training.loop import Recipe
    from training.papers.fit import fit
    from training.papers.presets import Diet, Preset, plan_for

    @cache
    def weights(name):
        # With no history to read, it cannot tell the assistant's own words from the sample's.
        setup = Setup(model=Model(name), rank=0, history=0, reads_acts=False)
        base = backbone("bart")
        plan = replace(plan_for(setup.model, Preset.CPU), setup=setup, base_model=base, diet=Diet(rivals=False))
        recipe = Recipe(tmp_path_factory.mktemp(name), 8e-3, steps=200)
        return fit(corpus, replace(plan, batch_size=12), recipe, embed=retriever.embed)

    return weights
