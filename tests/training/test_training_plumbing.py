import copy
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.numpy import save_file

from models.files import ModelError, replacing
from models.runner import TorchRunner, load_runner, resolve_device
from models.weights import Weights, save_adapters, save_differences
from training.adapters import add_adapters
from training.loop import Recipe, TrainingError, train


class Line(torch.nn.Module):
    def __init__(self, width=2):
        super().__init__()
        torch.manual_seed(0)
        self.body = torch.nn.Linear(width, 1)

    def forward(self, x, y):
        return ((self.body(x).float().squeeze(1) - y) ** 2).mean()


def points(seed):
    for x in torch.randn(20, 16, 2, generator=torch.Generator().manual_seed(seed)):
        yield {"x": x, "y": 2 * x[:, 0] - x[:, 1]}


def test_an_interrupted_run_resumes_and_converges(tmp_path):
    def interrupt(progress):
        if progress.steps == 50:
            raise KeyboardInterrupt

    recipe = Recipe(tmp_path, learning_rate=0.1, steps=150, weight_decay=0, checkpoint_minutes=0)
    with pytest.raises(KeyboardInterrupt):
        train(Line(), points, recipe, interrupt)
    model, steps = Line(), []
    train(model, points, recipe, lambda progress: steps.append(progress.steps))
    assert steps == list(range(51, 151))
    assert model.body.weight[0].tolist() == pytest.approx([2, -1], abs=0.05)
    with pytest.raises(TrainingError, match="another model"):
        train(Line(width=3), points, recipe)


def test_a_time_budget_ends_training_and_rates_go_by_name(tmp_path):
    model = Line()
    train(model, points, Recipe(tmp_path, learning_rate=0.1, minutes=0.002, rates={"body.bias": 0.0}))
    assert torch.equal(model.body.bias, Line().body.bias)
    assert not torch.equal(model.body.weight, Line().body.weight)


def test_training_that_cannot_work_says_why(tmp_path):
    recipe = Recipe(tmp_path, learning_rate=0.1, steps=5)
    with pytest.raises(TrainingError, match="minutes or steps"):
        replace(recipe, steps=None)
    with pytest.raises(TrainingError, match="nothing to train on"):
        train(Line(), lambda seed: [], recipe)
    with pytest.raises(TrainingError, match="loss was nan"):
        train(Line(), lambda seed: [{"x": torch.ones(1, 2), "y": torch.tensor([torch.nan])}], recipe)


def network():
    torch.manual_seed(0)
    return torch.nn.Sequential(torch.nn.Linear(32, 32), torch.nn.Tanh(), torch.nn.Linear(32, 8))


def nudge(module):
    for parameter in module.parameters():
        if parameter.requires_grad:
            parameter.data += torch.randn_like(parameter) / 10


@pytest.mark.parametrize("form", ["differences", "adapters"])
def test_saved_changes_rebuild_the_trained_model(tmp_path, form):
    tuned, path, x = network(), tmp_path / "weights.safetensors", torch.randn(5, 32)
    if form == "adapters":
        add_adapters(tuned, ["0"], rank=4)
        tuned[2].requires_grad_()
        nudge(tuned)
        save_adapters(path, tuned, "base")
    else:
        base = {name: copy.deepcopy(tensor) for name, tensor in tuned.state_dict().items() if name.startswith("0")}
        nudge(tuned)
        save_differences(path, tuned, base, "base")
    rebuilt, weights = network(), Weights.open(path)
    assert not torch.allclose(rebuilt(x), tuned(x), atol=0.02)
    weights.apply(rebuilt)
    assert torch.allclose(rebuilt(x), tuned(x), atol=0.02)
    assert weights.base_model == "base"
    with pytest.raises(ModelError, match="does not fit"):
        weights.apply(Line())


def test_weights_of_another_format_are_refused(tmp_path):
    save_file({"x": np.zeros(1)}, tmp_path / "new", {"format_version": "99"})
    with pytest.raises(ModelError, match="format 99"):
        Weights.open(tmp_path / "new")
    with pytest.raises(ModelError, match="cannot be read"):
        Weights.open(tmp_path / "absent")


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "file"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), replacing(path) as draft:
        draft.write_text("half")
        raise OSError("full")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_export_is_made_once_and_matches_torch(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    example = {"input": np.ones((2, 3, 32), np.float32)}
    load_runner("test-network", network, example, "cpu")
    runner = load_runner("test-network", pytest.fail, example, "cpu")
    inputs = {"input": np.random.default_rng(0).normal(size=(4, 7, 32)).astype(np.float32)}
    assert np.allclose(runner(inputs)[0], TorchRunner(network(), "cpu")(inputs)[0], atol=0.03)
    assert len(list(tmp_path.rglob("*.onnx"))) == 1


def test_an_unknown_device_is_refused():
    with pytest.raises(ModelError, match="must be auto"):
        resolve_device("gpu")
