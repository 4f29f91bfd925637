import json
import re
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from app.cli import app
from app.replay.conversation_file import ConversationFile
from app.replay.report import transcript
from app.replay.running import replay
from cache_store.errors import InvalidError
from tests.bookings.venues import PAINT_ROWS, PAINTS
from tests.scripted import BIKE_ROWS, BIKES, RENT, call

FIND = call("FindBike", town="Bramford", kind="road")
FOUND = {"service": "Bikes_1", "intent": "FindBike"}


def play(runtime, *steps, schema=BIKES, rows=BIKE_ROWS):
    rows = [{name: str(value) for name, value in row.items()} for row in rows]
    conversations = [{"id": "one", "steps": steps}]
    script = {"now": "2031-05-01T10:00", "services": [{"schema": schema, "rows": rows}], "conversations": conversations}
    (outcome,) = replay(ConversationFile.model_validate(script), runtime, "bikes.yaml")
    return outcome


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ({"user": FIND, "call": FOUND | {"parameters": {"town": "Bramford"}, "without": ["date"]}}, None),
        ({"user": FIND, "no_transaction": True, "reply_has": ["BIKES_1"]}, None),
        ({"user": "hello", "call": None}, None),
        ({"user": "hello", "call": FOUND}, "no call was made"),
        ({"user": RENT, "call": FOUND}, "Bikes_1.RentBike was called"),
        ({"user": FIND, "call": FOUND | {"parameters": {"town": "bramford"}}}, "but it was 'Bramford'"),
        ({"user": FIND, "call": FOUND | {"parameters": {"price": "9"}}}, "but it was not sent"),
        ({"user": FIND, "call": FOUND | {"without": ["kind"]}}, "expected no kind"),
        ({"user": FIND, "call": None}, "expected no call"),
        ({"user": RENT, "no_transaction": True}, "expected no transaction"),
        ({"user": "hello", "reply_has": ["tandem"]}, "lacks 'tandem'"),
    ],
)
def test_each_expectation_passes_and_fails(scripted_runtime, step, fault):
    outcome = play(scripted_runtime, step)
    assert outcome.passed == (fault is None)
    assert [fault in found for found in outcome.steps[0].faults] == ([True] if fault else [])


def test_steps_share_a_conversation_and_a_steps_clock_is_its_own(scripted_runtime):
    first = {"user": "first", "now": "2031-06-01T08:00", "reply_has": ["2031-06-01T08:00"]}
    assert play(scripted_runtime, first, {"user": "second", "reply_has": ["first", "2031-05-01T10:00"]}).passed


def test_a_second_customer_meets_the_firsts_order_and_the_next_conversation_does_not(scripted_runtime):
    def step(intent, items=(), status="ok", expected=None, **parameters):
        sent = {"service": "Paints", "intent": intent, "parameters": parameters, "items": items}
        return {"user": json.dumps(sent), "call": sent | {"status": status, "items": expected or items}}

    slate = [{"paint": "Slate", "quantity": "2"}]
    steps = [
        step("OrderPaint", slate),
        step("OrderPaint", slate, "failed") | {"new_conversation": True, "reply_lacks": "$REFERENCE"},
        step("OrderPaint.look_up", reference="$REFERENCE") | {"no_transaction": True},
        step("OrderPaint.cancel", reference="$REFERENCE") | {"no_transaction": True},
        step("OrderPaint", slate, "failed", expected=[{"quantity": "1"}]),
    ]
    fixture = {"schema": PAINTS, "rows": [{name: str(value) for name, value in PAINT_ROWS[2].items()}]}
    script = {"services": [fixture], "conversations": [{"id": name, "steps": steps} for name in "ab"]}
    for outcome in replay(ConversationFile.model_validate(script), scripted_runtime, "paints.yaml"):
        assert [fault for played in outcome.steps for fault in played.faults] == [
            "expected no transaction, but Paints.OrderPaint.cancel ran",
            "item 1: expected quantity to be '1', but it was '2'",
            "expected the call to be failed, but it was ok",
        ]


def test_a_file_sees_only_its_own_services(scripted_runtime):
    play(scripted_runtime, {"user": "hello"}, schema=BIKES | {"service_name": "Earlier"})
    assert play(scripted_runtime, {"user": "hello", "reply_has": ['"live": ["Bikes_1"]']}).passed


def test_a_remote_back_end_is_replaced_by_the_scratch_ledger(open_runtime):
    backend = {"kind": "http", "url": "https://bikes.example/rent", "secret_env": "SLOTWISE_SECRET_BIKES"}
    schema = BIKES | {"intents": [intent | {"backend": backend} for intent in BIKES["intents"]]}
    # Any use of this remote would raise.
    outcome = play(open_runtime(remote=object()), {"user": FIND}, {"user": RENT}, schema=schema)
    assert [played.reply.api_result.status for played in outcome.steps] == ["ok", "ok"]


def test_rows_that_cannot_be_loaded_name_their_file(scripted_runtime):
    with pytest.raises(InvalidError, match=r"'Bikes_1' in bikes\.yaml .* no column"):
        play(scripted_runtime, {"user": "hello"}, rows=[{"colour": "red"}])


def test_a_failing_step_is_shown_with_what_was_understood(scripted_runtime):
    outcome = play(scripted_runtime, {"user": "[bold]hello"}, {"user": FIND, "call": None}, {"user": "farewell"})
    brief, verbose = ("\n".join(map(str, transcript(outcome, "bikes.yaml", whole))) for whole in (False, True))
    assert "[bold]hello" in brief
    assert "call   Bikes_1.FindBike(town='Bramford', kind='road') -> ok, 1 found" in brief
    assert "acts   req_more()" in brief
    assert "farewell" in verbose and "farewell" not in brief


def test_the_documented_file_passes_and_a_wrong_expectation_fails_the_command(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "testing.md").read_text(encoding="utf-8")
    documented, wrong = tmp_path / "bikes.yaml", tmp_path / "wrong.yml"
    documented.write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    conversation = {"id": "greeting", "kind": "chat", "steps": [{"user": "hello", "reply_has": ["tandem"]}]}
    wrong.write_text(yaml.safe_dump({"services": [], "conversations": [conversation]}))

    passing = CliRunner().invoke(app, ["test", str(documented)])
    assert passing.exit_code == 0, passing.output
    failing = CliRunner().invoke(app, ["test", str(documented), str(wrong)])
    assert failing.exit_code == 1
    assert "FAIL greeting" in failing.output and "hire-after-a-search" not in failing.output
    assert re.search(r"booking +1 +0 *\nchat +0 +1 *\nAll +1 +1", failing.output)


def test_a_missing_file_exits_with_2(tmp_path):
    result = CliRunner().invoke(app, ["test", str(tmp_path / "absent.yaml")])
    assert result.exit_code == 2
    assert "absent.yaml cannot be read" in result.output
