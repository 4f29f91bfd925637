import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import app
from app.cli.client import RefusedError, _check
from app.cli.loading import load
from app.cli.sources import Choices, read_source
from app.importing.definitions import Wishes
from app.importing.schema_file import write_draft
from app.importing.tables import TableOptions
from cache_store.errors import InvalidError

SAMPLES = Path(__file__).parents[2] / "docs/tutorial"


def read(path, rows=None, name=None, booking=None):
    return read_source(path, rows, TableOptions(), Choices(name, booking, Wishes()))


@pytest.fixture
def walks(tmp_path):
    return Path(shutil.copy(SAMPLES / "walks.csv", tmp_path))


def test_a_draft_reads_back_and_is_never_overwritten(walks):
    source = read(walks)
    [service] = source.services
    assert service.intent["BookWalk"].required_slots == ("walk_name", "date", "number_of_people", "customer_name")
    assert (service.slot["dog_friendly"].is_boolean, service.slot["price"].type) == (True, "amount")
    write_draft([service], source.draft)
    assert (read(walks).services, read(walks).draft) == ([service], None)
    with pytest.raises(InvalidError, match="cannot be written"):
        write_draft([service], source.draft)
    with pytest.raises(InvalidError, match="disagrees with --booking"):
        read(walks, booking=False)


def test_yaml_keeps_values_as_typed(tmp_path):
    path = tmp_path / "doors.yaml"
    path.write_text(
        "service_name: Doors\nslots:\n- {name: on, is_categorical: true, possible_values: [no, 007, 19:00]}\n"
        "intents:\n- {name: Book, is_transactional: true, booking: false}"
    )
    assert read(path).services[0].intent["Book"].booking is False
    assert read(path).services[0].slot["on"].possible_values == ("no", "007", "19:00")


def test_a_draft_does_not_replace_a_live_service_and_a_twin_is_warned_of(walks, scripted_client, capsys):
    load(scripted_client, read(walks), lambda: None)
    assert "Warning" not in capsys.readouterr().err
    with pytest.raises(InvalidError, match="--name"):
        load(scripted_client, read(walks), lambda: None)
    load(scripted_client, read(walks, name="Walks_2"), lambda: None)
    assert "cannot tell FindWalk from Walks.FindWalk" in capsys.readouterr().err


def test_the_user_is_never_told_that_a_late_booking_failed(settings, retriever, engine, remote, mock_api):
    from fastapi.testclient import TestClient

    from app.api import create_app
    from app.service.runtime import Runtime

    headers = {"Authorization": f"Bearer {settings.admin_token.get_secret_value()}"}
    with (
        Runtime.open(settings, retriever, engine, remote) as runtime,
        TestClient(create_app(runtime), "http://localhost", headers=headers) as client,
    ):
        client.post("/cache/import?service=Shuttle", json=json.loads((SAMPLES / "shuttle.json").read_text()))
        client.put("/cache/services/Shuttle/intents/reserve_shuttle_seats/backend", json=mock_api.backend(timeout_s=1))
        replies = [{"session_id": None}]
        for mock_api.manner in ("late", "prompt"):
            for text in ("Reserve 2 seats on the shuttle from Harbour for tomorrow", "Yes"):
                replies.append(
                    client.post("/turn", json={"text": text, "session_id": replies[-1]["session_id"]}).json()
                )
    said = [reply["response"] for reply in replies[1:]]
    assert [reply["api_result"]["status"] for reply in replies[1:] if reply["api_result"]] == ["unknown", "ok"], said
    assert (len(mock_api.requests), len(mock_api.bookings)) == (2, 1)
    assert not any(act["kind"].lower() == "notify_failure" for reply in replies[1:] for act in reply["acts"])


def add(client, path, **choices):
    client.event_hooks["response"] = [_check]
    source = read(path, **choices)
    load(client, source, lambda: source.draft and write_draft(source.services, source.draft))


def test_a_renamed_slot_needs_its_column_renamed_too(walks, scripted_client):
    add(scripted_client, walks)
    schema = walks.with_suffix(".yaml")
    schema.write_text(schema.read_text().replace("area", "district"))
    with pytest.raises(RefusedError, match="no slot for their column area"):
        add(scripted_client, walks)
    walks.write_text(walks.read_text().replace("Area", "District"))
    add(scripted_client, walks)
    assert scripted_client.get("/cache/services/Walks/rows").json()["items"][0]["district"] == "Saltby"


def test_answers_and_examples_outlive_a_schema_file_that_lacks_them(walks, scripted_client, capsys):
    add(scripted_client, walks)
    live = scripted_client.get("/cache/services/Walks").json()
    live["intents"][0]["examples"].append("Any rambles going?")
    scripted_client.put("/cache/services/Walks", json=live)
    walks.with_name("asked.csv").write_text("Question,Answer,\x1b]0;Owner\x07\nAre boots needed?,Yes.,Ada\n")
    add(scripted_client, walks.with_suffix(".yaml"), rows=walks.with_name("asked.csv"))
    add(scripted_client, walks)
    live = scripted_client.get("/cache/services/Walks").json()
    assert (len(live["answers"]), live["intents"][0]["examples"][-1]) == (1, "Any rambles going?")
    assert "Loaded 1 answers.\nColumns with no slot: ]0;Owner." in capsys.readouterr().out


def test_a_faulty_files_text_cannot_drive_the_terminal(tmp_path):
    (tmp_path / "cut.csv").write_text("kiln,town,price\nRaku,Ayr,3\n\x1b]0;gotcha\x07\n")
    (tmp_path / "a\x1b[2J.yaml").write_text("service_name: [")
    for path in tmp_path.iterdir():
        result = CliRunner().invoke(app, ["add", str(path), "--draft-only"], color=True)
        assert (result.exit_code, "slotwise:" in result.output, "\x1b" in result.output) == (1, True, False)
