"""Installs, trains and serves Rasa, in a Python environment of its own."""

import shutil
from contextlib import AbstractContextManager
from pathlib import Path

import yaml
from pydantic import BaseModel

from benchmarks.plan import BenchmarkError, Plan, workspace
from benchmarks.rasa_project import write_project
from benchmarks.servers import Server, run, serving
from benchmarks.workload import SERVICES, single_service

VERSION = "3.6.21"
_QUIET = {"RASA_TELEMETRY_ENABLED": "false"}
_DEFAULT_CONFIG = "lib/python3.10/site-packages/rasa/engine/recipes/config_files/default_config.yml"


class Trained(BaseModel):
    folder: Path
    examples: int
    train_s: float
    reused: bool = False


def train(plan: Plan) -> Trained:
    environment, epochs = _installed(plan.rasa_python), plan.sizes.rasa_epochs
    folder = workspace() / f"rasa-project-{epochs or 'default'}"
    record = folder / "trained.json"
    if plan.reuse_rasa and record.exists():
        return Trained.model_validate_json(record.read_bytes()).model_copy(update={"reused": True})
    # Rasa keeps trained components in the project's folder, and would skip them.
    shutil.rmtree(folder, ignore_errors=True)
    services, dialogues = plan.sgd.services("train"), single_service(plan.sgd.dialogues("train"), SERVICES)
    examples = write_project(folder, [services[name] for name in SERVICES], dialogues)
    config = yaml.safe_load((environment / _DEFAULT_CONFIG).read_text())
    for component in (*config["pipeline"], *config["policies"]):
        if epochs and "epochs" in component:
            component["epochs"] = epochs
    (folder / "config.yml").write_text(yaml.safe_dump(config | {"assistant_id": "benchmark"}))
    train_s = run([environment / "bin/rasa", "train"], _QUIET, folder)
    trained = Trained(folder=folder, examples=examples, train_s=train_s)
    record.write_text(trained.model_dump_json())
    return trained


def serve(trained: Trained) -> AbstractContextManager[Server]:
    command = (_environment() / "bin/rasa", "run", "--interface", "127.0.0.1", "--credentials", "credentials.yml")
    return serving(command, _QUIET, trained.folder, "/webhooks/rest/")


def _environment() -> Path:
    return workspace() / f"rasa-{VERSION}"


def _installed(python: Path | None) -> Path:
    environment = _environment()
    stamp = environment / "installed"
    if not stamp.exists():
        found = python or shutil.which("python3.10")
        if not found:
            raise BenchmarkError("Rasa needs Python 3.10: put python3.10 on PATH, or give --rasa-python")
        run([found, "-m", "venv", environment], {})
        own = environment / "bin/python"
        # pip takes many minutes to resolve Rasa's requirements.
        run([own, "-m", "pip", "install", "uv"], {})
        run([own, "-m", "uv", "pip", "install", "--compile-bytecode", f"rasa=={VERSION}"], {})
        stamp.touch()
    return environment
