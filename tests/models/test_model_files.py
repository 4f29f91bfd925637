import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from models import files
from models.files import REVISIONS, SHIPPED, ModelError, base_folder, derived, pinned
from models.weights import Weights


@pytest.fixture(autouse=True)
def cache_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def make_file(path):
    path.write_text("network")


def make_folder(path):
    path.mkdir()
    make_file(path / "model.bin")


@pytest.mark.parametrize(("make", "inner"), [(make_file, ""), (make_folder, "model.bin")])
def test_a_damaged_export_is_made_again(make, inner):
    (derived("net", make) / inner).write_text("netw0rk")
    assert (derived("net", make) / inner).read_text() == "network"
    assert derived("net", pytest.fail).exists()


def test_other_code_gets_another_export():
    assert derived("net", make_file, "old code") != derived("net", make_file, "new code")


def test_a_cache_that_cannot_be_written_is_done_without(cache_home):
    cache_home.write_text("not a folder")
    assert derived("net", make_file).read_text() == "network"

    def fill_the_disk(path):
        raise OSError(28, "No space left on device")

    with pytest.raises(ModelError, match=r"No space left.*XDG_CACHE_HOME"):
        derived("large", fill_the_disk)


@pytest.mark.parametrize("name", ["tokenizer.json", "model.safetensors"])
def test_a_damaged_base_model_is_named(tmp_path, name):
    (tmp_path / "tokenizer.json").write_text(json.dumps({"model": {}}))
    save_file({"x": np.zeros(50)}, tmp_path / "model.safetensors")
    assert base_folder(str(tmp_path)) == tmp_path
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-4])
    with pytest.raises(ModelError, match=f"{name} is damaged"):
        base_folder(str(tmp_path))


def test_shipped_weights_download_their_own_revision(tmp_path, monkeypatch):
    asked = {}
    monkeypatch.setattr(files, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(
        files, "snapshot_download", lambda name, revision, **_: asked.update({name: revision}) or tmp_path
    )
    for path in SHIPPED.glob("*.safetensors"):
        base_folder(Weights.open(path).base_model)
    assert asked and all(len(revision) == 40 for revision in asked.values())
    base_folder("someone/encoder@abc123")
    assert asked["someone/encoder"] == "abc123"


def test_weights_from_another_base_model_record_its_revision(monkeypatch):
    monkeypatch.setattr(files, "try_to_load_from_cache", lambda *_: "hub/snapshots/abc123/config.json")
    assert pinned("someone/encoder") == "someone/encoder@abc123"
    assert [pinned(name) for name in REVISIONS] == list(REVISIONS)
