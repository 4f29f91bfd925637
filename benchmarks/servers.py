"""Servers as child processes on loopback."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from app.cli.client import connect
from app.dialog.calls import Row
from app.understanding.engines import POINTER
from benchmarks.plan import BenchmarkError, workspace
from cache_store.schema import Service

SLOTWISE = Path(sys.executable).with_name("slotwise")
_START_TIMEOUT_S = 900
_STOP_TIMEOUT_S = 20

Command = Sequence[str | Path]


@dataclass(frozen=True, slots=True)
class Server:
    port: int
    pid: int
    start_s: float

    def resident_mb(self) -> float:
        process = psutil.Process(self.pid)
        return sum(one.memory_info().rss for one in (process, *process.children(recursive=True))) / 1e6


@dataclass(frozen=True, slots=True)
class Slotwise:
    server: Server
    admin: httpx.Client
    token: str

    def add(self, service: Service, rows: Sequence[Row]) -> None:
        path = f"/cache/services/{service.service_name}"
        self.admin.put(path, json=service.model_dump(mode="json"))
        if rows:
            self.admin.put(f"{path}/rows", json=rows)


def environment(variables: Mapping[str, str]) -> dict[str, str]:
    """Each server has its default settings and threads, and may keep its bytecode, whatever this shell says."""
    dropped = ("SLOTWISE_", "RASA_", "OMP_NUM_THREADS", "PYTHONDONTWRITEBYTECODE", "PYTHONPATH")
    return {name: value for name, value in os.environ.items() if not name.startswith(dropped)} | dict(variables)


def run(command: Command, variables: Mapping[str, str], folder: Path | None = None) -> float:
    """The seconds that it took."""
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment(variables), capture_output=True, text=True)
    if done.returncode:
        raise BenchmarkError(f"{' '.join(map(str, command))} failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return time.perf_counter() - started


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=workspace()) as folder:
        yield Path(folder)


@contextmanager
def serving(command: Command, variables: Mapping[str, str], folder: Path, ready_path: str) -> Iterator[Server]:
    """The command is given a free `--port`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = folder / "server.log"
    with log.open("wb") as output, httpx.Client(timeout=_START_TIMEOUT_S, trust_env=False) as http:
        started = time.perf_counter()
        process = subprocess.Popen(
            [*command, "--port", str(port)], cwd=folder, env=environment(variables), stdout=output, stderr=output
        )
        try:
            while not _answers(http, f"http://127.0.0.1:{port}{ready_path}"):
                if process.poll() is not None or time.perf_counter() - started > _START_TIMEOUT_S:
                    raise BenchmarkError(f"{command[0]} did not start:\n{log.read_text()[-2000:]}")
                time.sleep(0.05)
            yield Server(port, process.pid, time.perf_counter() - started)
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_STOP_TIMEOUT_S)
            process.kill()
            process.wait()


@contextmanager
def slotwise(folder: Path, device: str, engine: str = POINTER) -> Iterator[Slotwise]:
    token = secrets.token_hex(16)
    command = (SLOTWISE, "serve", "--no-demo", "--data-dir", folder, "--device", device, "--engine", engine)
    with (
        serving(command, {"SLOTWISE_ADMIN_TOKEN": token}, folder, "/health/ready") as server,
        connect(f"http://127.0.0.1:{server.port}", token) as admin,
    ):
        yield Slotwise(server, admin, token)


def _answers(http: httpx.Client, url: str) -> bool:
    try:
        return http.get(url).is_success
    except httpx.TransportError:
        return False
