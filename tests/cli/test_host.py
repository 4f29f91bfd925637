"""What an operator meets on a new host: `slotwise check`, the deployment files, and folders that cannot be written."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from app.cli import app
from app.service import checkup, runtime
from models.files import REVISIONS

ROOT = Path(__file__).parents[2]


def test_check_names_each_part_and_fails_on_one(tmp_path, monkeypatch, retriever, engine):
    monkeypatch.setattr(runtime, "_load_retriever", lambda *_: retriever)
    monkeypatch.setattr(runtime, "_load_engine", lambda *_: engine)
    monkeypatch.setattr(
        checkup, "compared", lambda own, cpu, real=checkup.compared: samples.append(own) or real(own, cpu)
    )
    samples = []
    arguments = ["check", "--device", "cpu", "--data-dir", str(tmp_path)]
    result = CliRunner().invoke(app, arguments, env={"SLOTWISE_REDIS_URL": "redis+sentinel://"})
    lines = {line.split()[1]: line for line in result.output.splitlines()}
    assert list(lines) == ["database", "cache", "retriever", "tracker", "generator", "index", "turn"], result.output
    assert [part for part, line in lines.items() if not line.startswith("ok")] == ["cache"], result.output
    assert (result.exit_code, "Sentinel" in lines["cache"], lines["tracker"].endswith("cpu")) == (1, True, True)

    monkeypatch.undo()
    [cpu] = samples
    faulty = replace(cpu, vectors=cpu.vectors[::-1], replies=cpu.replies[::-1])
    assert [finding.passed for finding in checkup.compared(cpu, cpu)] == [True] * 3
    assert [finding.passed for finding in checkup.compared(faulty, cpu)] == [False] * 3
    assert checkup.index_agreement("cpu") == 1


def test_readiness_names_the_devices(scripted_client):
    assert scripted_client.get("/health/ready").json()["devices"].keys() == {"models", "index"}


def test_the_api_docs_need_no_other_host(scripted_client):
    files = re.findall(r'(?:src|href)="([^"]+)"', scripted_client.get("/docs").text)
    assert len(files) == 3
    assert all(path.startswith("/") and scripted_client.get(path).status_code == 200 for path in files)


def test_a_read_only_data_folder_is_explained(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(tempfile, "NamedTemporaryFile", refuse)
    monkeypatch.setattr("app.service.logs.configure_logs", lambda *_: None)
    result = CliRunner().invoke(app, ["serve", "--data-dir", str(tmp_path)], env={"HF_HUB_DISABLE_PROGRESS_BARS": "1"})
    assert (result.exit_code, "Read-only file system. Choose a folder" in result.output) == (1, True)


def test_deployments_do_not_load_the_demo():
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
    assert compose["services"]["app"]["environment"]["SLOTWISE_NO_DEMO"].endswith(":-true}")
    pod = yaml.safe_load((ROOT / "deploy/kubernetes/gpu/deployment.yaml").read_text())["spec"]["template"]["spec"]
    assert {"name": "SLOTWISE_NO_DEMO", "value": "true"} in pod["containers"][0]["env"]


@pytest.mark.parametrize("needed", [":/usr/local/nvidia/lib64", "CUDA_CACHE_PATH=/tmp/", "get('SLOTWISE_PORT')"])
def test_the_image_is_set_up_for_its_host(needed):
    assert needed in (ROOT / "Dockerfile").read_text()


def test_the_notice_credits_every_base_model():
    assert [name for name in REVISIONS if name not in (ROOT / "NOTICE").read_text()] == []
