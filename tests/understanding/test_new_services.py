"""The shipped engine in services that it has never seen."""

from pathlib import Path

import pytest
import yaml

from app.replay.conversation_file import read_conversations
from app.replay.running import replay
from app.service.messages import TurnRequest
from app.service.runtime import Runtime
from cache_store.schema import Service
from tests.understanding.stage import BOATS, NOW, ROWS

TESTS = Path(__file__).parent.parent
FILES = sorted([*TESTS.glob("conversations/*.yaml"), *TESTS.glob("held_out/*.yaml")])
EXPECTED_FAILURES = yaml.safe_load((TESTS / "expected_failures.yaml").read_bytes())
# These kinds guard consent, so each of their conversations has to pass.
SAFETY_KINDS = {"refusal_then_ok", "cancel", "postponement", "hedge", "refusal_cancel", "yes_with_correction"}


@pytest.fixture
def scratch(retriever, engine):
    with Runtime.scratch(retriever, engine) as runtime:
        yield runtime


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_only_the_named_conversations_fail(scratch, path):
    outcomes = replay(read_conversations(path), scratch, path.name)
    failed = {outcome.conversation.id: outcome.conversation.kind for outcome in outcomes if not outcome.passed}
    assert set(failed) <= set(EXPECTED_FAILURES.get(path.name, ()))
    assert not SAFETY_KINDS.intersection(failed.values()), failed


@pytest.mark.parametrize("name", ["consent_replies.yaml", "consent_replies_more.yaml"])
def test_only_consent_runs_a_transaction(scratch, name):
    scratch.editor.put_service(Service.model_validate(BOATS))
    scratch.editor.replace_rows("Boats", ROWS["Boats"])

    def books(reply):
        opening = scratch.turns.take(TurnRequest(text="book the boat Heron on Friday from 2pm to 4pm", now=NOW)).reply
        assert list(opening.suggestions) == ["Yes", "No"]
        call = scratch.turns.take(TurnRequest(text=reply, session_id=opening.session_id, now=NOW)).reply.api_call
        return call is not None and call.intent == "BookBoat"

    replies = yaml.load((TESTS / name).read_text(encoding="utf-8"), yaml.BaseLoader)
    assert list(filter(books, replies["not_consent"])) == []
    missed = [reply for reply in replies["consent"] if not books(reply)]
    assert len(missed) <= 0.1 * len(replies["consent"]), missed
