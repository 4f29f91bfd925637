"""The choices that are made on a GPU host, with stand-ins for the driver. No kernel runs here."""

import shutil
from types import SimpleNamespace

import faiss
import numpy as np
import pytest
import torch

from cache_store.entries import Entry
from models.files import ModelError
from models.index import EntryIndex
from models.runner import describe_device, resolve_device


@pytest.fixture
def fit_card(monkeypatch):
    def fit(*capability):
        answers = {
            "is_available": True,
            "device_count": 1,
            "get_device_capability": capability,
            "get_device_name": "Some Card",
            "get_arch_list": ["sm_75", "sm_80", "sm_90a", "compute_120"],
        }
        monkeypatch.setattr(shutil, "which", str)
        for name, answer in answers.items():
            monkeypatch.setattr(torch.cuda, name, lambda *_, answer=answer: answer)

    return fit


@pytest.mark.parametrize(
    ("capability", "device"), [((6, 1), "cpu"), ((7, 0), "cpu"), ((8, 9), "cuda"), ((13, 0), "cuda")]
)
def test_auto_takes_only_a_card_that_torch_has_kernels_for(fit_card, capability, device):
    fit_card(*capability)
    assert resolve_device("auto") == device


def test_a_card_that_was_asked_for_is_named_or_refused(fit_card):
    fit_card(7, 0)
    with pytest.raises(ModelError, match="Some Card is sm_70, and torch is built for sm_75"):
        resolve_device("cuda")
    fit_card(9, 0)
    assert describe_device(resolve_device("cuda:0")) == "cuda:0 (Some Card)"
    with pytest.raises(ModelError, match="only 1"):
        resolve_device("cuda:1")


def test_a_gpu_index_is_freed_under_the_lock(monkeypatch):
    locked = []

    class Copy:
        def __del__(self):
            locked.append(empty._gpu.lock._is_owned())

    monkeypatch.setattr(faiss, "get_num_gpus", lambda: 1)
    monkeypatch.setattr(faiss, "StandardGpuResources", lambda: SimpleNamespace(setTempMemory=int), raising=False)
    monkeypatch.setattr(faiss, "index_cpu_to_gpu", lambda *_: Copy(), raising=False)
    empty = EntryIndex.empty("cuda")
    empty.updated({"Kilns": ([Entry("Kilns", "Fire", None, "fire a pot")], np.ones((1, 4), np.float32))})
    assert (empty.device, locked) == ("cuda:0", [True])
