import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file
from typer.testing import CliRunner

from app.importing.sgd import Sgd, SgdError
from models.papers.generator import PaperGenerator
from models.papers.setup import Model, Setup
from models.tracker.tracker import WEIGHTS
from tests.papers.paper_sample import ROWS, dialogue
from training.cli import app
from training.loop import Recipe, TrainingError
from training.papers.corpus import Corpus
from training.papers.few_shot import read_folder
from training.papers.fit import fit
from training.papers.lessons import gold_lessons, note_of
from training.papers.presets import Preset, plan_for
from training.papers.tokens import score_tokens, sentence_bleu


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_a_note_holds_what_changed_or_the_whole_call(corpus):
    hire = list(gold_lessons(corpus.dialogues[0], corpus.services))[3].example
    changes = ("hire kayak:", "inform intent;", "seats =", "2;", "club name =", "Puffin;", "")
    assert note_of(hire, whole_call=False).fields == changes
    assert note_of(hire, whole_call=True).values == {"town": "Oban", "seats": "2", "club_name": "Puffin"}


def test_domains_are_held_out_or_picked(sample):
    assert list(Corpus.of_split(Sgd(sample), "train", without=["Tides"]).services.variants[0]) == ["Kayaks_1"]
    assert len(Corpus.of_split(Sgd(sample), "train", only=["Kayaks"], limit=1).dialogues) == 1
    for options, message in [({"without": ["Kayaks"]}, "no such dialogues"), ({"only": ["Cars"]}, "Kayaks, Tides")]:
        with pytest.raises(SgdError, match=message):
            Corpus.of_split(Sgd(sample), "train", **options)


def test_the_paper_preset_trains_on_two_processes(sample, backbone, tmp_path):
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    command = ["paper", "schematod", "--preset", "paper", "--base-model", backbone("t5"), "--no-reword", "--steps", 3]
    command += ["--sgd", sample, "--run-dir", tmp_path]
    environment = os.environ | {"ACCELERATE_USE_CPU": "true", "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": "lo"}
    arguments = [*launch, "--nproc-per-node", "2", "-m", "training.cli", *map(str, command)]
    done = subprocess.run(arguments, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    assert done.stdout.count("Wrote") == 2
    assert torch.load(tmp_path / "checkpoint.pt")["progress"]["steps"] == 3
    changed = {name.split(".")[1] for name in load_file(tmp_path / "schematod.safetensors") if "decoders" in name}
    assert changed == {"0", "1", "2"}


def test_adapters_resume_and_start_another_model(corpus, backbone, retriever, tmp_path):
    plans = {model: replace(plan_for(model, Preset.CPU), base_model=backbone("bart")) for model in Model}
    for steps in (1, 3):
        first = fit(corpus, plans[Model.FID], Recipe(tmp_path / "a", 1e-2, steps=steps), embed=retriever.embed)
    assert torch.load(tmp_path / "a" / "checkpoint.pt")["progress"]["steps"] == 3
    second = fit(corpus, plans[Model.SCHEMATOD], Recipe(tmp_path / "b", 0.0, steps=1), first)
    source, heir = (PaperGenerator.load(path, "cpu", embed=retriever.embed).network for path in (first, second))
    torch.testing.assert_close(heir.decoders[2].state_dict(), source.decoders[0].state_dict())
    with pytest.raises(TrainingError, match="other settings"):
        fit(corpus, plans[Model.STACKED], Recipe(tmp_path / "a", 1e-2, steps=4))


def test_token_scores_of_a_model_that_knows_its_data(learnt, corpus, retriever):
    scores = score_tokens(PaperGenerator.load(learnt("fid"), "cpu", embed=retriever.embed), corpus)
    assert (scores.targets, scores.responses) == (20, 10)
    assert 1 < scores.perplexity < 1.2
    assert scores.token_accuracy > 95
    assert scores.token_exact_match > 70


def test_sentence_bleu_ignores_case_punctuation_and_articles():
    assert sentence_bleu("The boat leaves at ten, sir!", "a boat leaves at ten sir") == pytest.approx(100)
    assert sentence_bleu("one two three four", "one two three four five") == pytest.approx(77.88, abs=0.01)
    assert sentence_bleu("one two three five", "one two three four") == 0


def test_any_engine_is_tuned_on_a_folder_of_dialogues(sample, learnt, tmp_path):
    start = learnt("schematod")
    run("tune", sample / "dev", "--engine", "schematod", "--weights", start, "--run-dir", tmp_path, "--steps", 1)
    tuned = tmp_path / "schematod.safetensors"
    assert Setup.beside(tuned) == Setup.beside(start)
    assert tuned.read_bytes() != start.read_bytes()

    run("tune", sample / "dev", "--run-dir", tmp_path / "pointer", "--steps", 1)
    before, after = load_file(WEIGHTS), load_file(tmp_path / "pointer" / "tracker.safetensors")
    moved = [float((before[key] - after[key]).abs().max()) for key in before if key.endswith(":new")]
    assert before.keys() == after.keys()
    assert 0 < max(moved) < 0.01


def test_a_fault_in_the_dialogues_is_named(sample, tmp_path):
    broken = dialogue(ROWS[0])
    broken["turns"][2]["frames"][0]["state"]["slot_values"]["colour"] = ["red"]
    shutil.copy(sample / "dev" / "schema.json", tmp_path)
    (tmp_path / "dialogues_001.json").write_text(json.dumps([broken]))
    with pytest.raises(SgdError, match=r"Dialogue 1_Oban .* 'colour'"):
        read_folder(tmp_path, (), None, 0)
