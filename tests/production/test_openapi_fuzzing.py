"""Requests generated from the OpenAPI document, valid and invalid, get no server error.

The only back-end host allowed is the tests' own bank, so a generated URL is refused before anything is sent to it.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.production.cluster import started_together
from tests.scripted import BIKE_ROWS, BIKES

# Most generated names would only ever get a 404.
CONFIG = """
[dictionaries]
services = {values = ["Bikes_1"]}
intents = {values = ["FindBike", "RentBike"]}
slots = {values = ["town", "kind"]}

[parameters]
"path.service" = {dictionary = "services", probability = 0.8}
"path.intent" = {dictionary = "intents", probability = 0.8}
"path.slot" = {dictionary = "slots", probability = 0.8}
"""


@pytest.fixture
def replica(postgres_url, redis_url, tmp_path):
    with started_together(postgres_url, redis_url, tmp_path, count=1) as cluster:
        yield cluster.replicas[0]


def test_no_generated_request_gets_a_server_error(replica, tmp_path):
    replica.http.put("/cache/services/Bikes_1", json=BIKES).raise_for_status()
    replica.http.put("/cache/services/Bikes_1/rows", json=BIKE_ROWS).raise_for_status()
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", str(replica.http.base_url.join("/openapi.json"))),
        *("--header", f"Authorization: {replica.http.headers['Authorization']}"),
        *("--checks=not_a_server_error", "--phases=examples,fuzzing", "--max-examples=25", "--seed=1"),
        *("--generation-database=none", "--max-redirects=0", "--suppress-health-check=all", "--no-color"),
    ]

    # Deleting comes last, so that the other routes have a service to work on.
    for methods in ("--exclude-method=DELETE", "--include-method=DELETE"):
        run = subprocess.run([*command, methods], cwd=tmp_path, capture_output=True, text=True, timeout=500)
        print(run.stdout)
        assert run.returncode == 0, run.stderr
