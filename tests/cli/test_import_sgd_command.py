import shutil
import socket
import threading
from datetime import date
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from typer.testing import CliRunner

from app.cli import app
from tests.importing.sgd_sample import PUFFIN, SKUA, write_sample
from tests.listening import listening


class Mirror(SimpleHTTPRequestHandler):
    """Redirects to the archive, as GitHub does."""

    def do_GET(self):
        if self.path != "/latest":
            return super().do_GET()
        self.send_response(302)
        self.send_header("Location", "/sgd.tar.gz")
        return self.end_headers()


@pytest.fixture
def sample(tmp_path):
    return write_sample(tmp_path / "sgd-master")


@pytest.fixture
def mirror(sample):
    shutil.make_archive(sample.parent / "sgd", "gztar", sample.parent, sample.name)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Mirror, directory=sample.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def url(scripted_runtime):
    with listening(scripted_runtime) as address:
        yield address


@pytest.fixture
def run(url, settings):
    """Finds the server as a user's shell would: by its port and token in the environment."""
    env = {"SLOTWISE_PORT": url.rpartition(":")[2], "SLOTWISE_ADMIN_TOKEN": settings.ensure_admin_token()}
    return lambda *arguments: CliRunner(env=env).invoke(app, ["import-sgd", *map(str, arguments)])


def rows(runtime):
    return list(runtime.rows.page(runtime.editor.get("Ferries_1").rows, 0, 100).items)


def test_a_download_goes_to_the_running_server_and_can_be_repeated(run, url, mirror, scripted_runtime):
    for _ in range(2):
        assert f"Loaded 2 services and 2 rows into {url}" in run(f"{mirror}/latest").output
        assert rows(scripted_runtime) == [PUFFIN, SKUA]


def test_one_split_of_a_zip_with_moved_dates(run, sample, scripted_runtime):
    archive = shutil.make_archive(sample, "zip", sample)
    before = date.today().isoformat()
    assert run(archive, "--split", "dev", "--move-dates").exit_code == 0
    today = scripted_runtime.editor.get("Ferries_1").schema.intent["FindFerry"].optional_slots["day"]
    assert before <= today <= date.today().isoformat()
    assert rows(scripted_runtime)[0] == SKUA | {"day": today}


def test_with_no_server_the_data_folder_is_written(sample, settings, scripted_runtime):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        env = {"SLOTWISE_PORT": str(silent.getsockname()[1]), "SLOTWISE_DATA_DIR": str(settings.data_dir)}
        result = CliRunner(env=env).invoke(app, ["import-sgd", str(sample), "--split", "train"])
    assert f"into {settings.data_dir}" in result.output
    assert rows(scripted_runtime) == [PUFFIN]


def test_a_bad_source_is_named_and_nothing_is_loaded(run, sample, mirror, scripted_runtime):
    def refused(*arguments):
        result = run(*arguments)
        assert result.exit_code == 1
        return result.output

    assert "404" in refused(f"{mirror}/absent.zip")
    assert "does not exist" in refused(sample / "absent")
    assert "cannot be unpacked" in refused(sample / "dev" / "schema.json")
    assert "no 'test' split here, only train, dev" in refused(sample, "--split", "test")
    assert "401" in refused(sample, "--admin-token", "wrong")
    (sample / "dev" / "dialogues_002.json").write_text('[{"dialogue_id": "2_00000"}]')
    assert "not in SGD's format" in refused(sample)
    assert scripted_runtime.editor.records() == []
