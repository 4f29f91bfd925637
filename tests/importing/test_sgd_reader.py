import shutil

import pytest

from app.importing.sgd import Sgd, SgdError, exchanges, open_sgd


@pytest.mark.parametrize("kind", ["folder", "xztar", "zip"])
def test_a_folder_and_an_archive_read_alike(tiny_sgd, tmp_path, kind):
    path = tiny_sgd.parent
    if kind != "folder":
        path = tmp_path / shutil.make_archive(tmp_path / "sgd", kind, tiny_sgd.parent)
    with open_sgd(path) as sgd:
        assert sgd.splits == ("train", "dev")
        assert list(sgd.services("dev")) == ["Laundry_2"]
        dialogues = list(sgd.dialogues("train"))
    assert len(dialogues) == 6
    assert [user["utterance"] for user, _ in exchanges(dialogues[0])] == ["I need my shirts washed", "Ely"]


def test_a_rewording_maps_the_original_names(tiny_sgd):
    assert Sgd(tiny_sgd).reworded("train", 3)["Laundry_1"].slots["town"] == "home_town"
    assert Sgd(tiny_sgd).reworded("train", 0)["Laundry_1"].slots["town"] == "town"


@pytest.mark.parametrize(
    ("name", "cause"), [("absent", "does not exist"), ("notes.txt", "unpacked"), (".", "holds no")]
)
def test_a_wrong_path_names_the_cause(tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("not an archive")
    with pytest.raises(SgdError, match=cause), open_sgd(tmp_path / name):
        pass


def test_a_missing_split_names_its_folder(tiny_sgd):
    with pytest.raises(SgdError, match="test holds no dialogues"):
        list(Sgd(tiny_sgd).dialogues("test"))
