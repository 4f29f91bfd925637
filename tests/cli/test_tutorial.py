"""Runs the commands of docs/tutorial.md in one shell, against a real server."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.servers import free_port

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/tutorial.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("tutorial"), str(free_port())
    ports = {"8000": port, "9000": str(free_port())}
    script = re.sub(r"\b[89]000\b", lambda found: ports[found[0]], "".join(blocks("sh")))
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "TMPDIR": str(folder),
        "SLOTWISE_PORT": port,
        "SLOTWISE_URL": f"http://127.0.0.1:{port}",
    }
    with (folder / "output").open("w") as log:
        shell = subprocess.Popen(
            ["bash", "-ec", script], cwd=ROOT, env=environment, stdout=log, stderr=log, start_new_session=True
        )
    try:
        assert shell.wait(300) == 0, (folder / "output").read_text()
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)
    return (folder / "output").read_text()


def test_the_output_is_as_printed(output):
    assert [block for block in blocks("output") if block not in output] == []
    assert "Warning" not in output


def test_a_walk_is_booked_moved_and_cancelled(output):
    [booked], [ended] = (json.loads(page)["items"] for page in re.findall(r'\{"items".*?"next":null\}', output))
    expected = {"walk_name": "Bluebell Wood", "number_of_people": "2", "customer_name": "Priya Nair"}
    assert (booked["status"], booked["parameters"].items() >= expected.items()) == ("confirmed", True)
    assert (ended["status"], ended["reference"]) == ("cancelled", booked["reference"]), output
    assert ended["parameters"]["date"] > booked["parameters"]["date"], output


def test_a_synonym_applies_at_once(output):
    assert "Smugglers Cove" in output.partition("Using walks.yaml")[2]


def test_the_shuttle_api_answers(output):
    assert ("8:25" in output, "SH-101" in output) == (True, True), output
