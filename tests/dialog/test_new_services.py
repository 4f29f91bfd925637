"""The shipped engine in services that it has never seen."""

from pathlib import Path

import pytest
import yaml

from app.conversation_file import read_conversations
from app.messages import TurnRequest
from app.replay import replay
from app.runtime import Runtime
from cache_store.schema import Service
from tests.dialog.stage import BOATS, NOW, ROWS

TESTS = Path(__file__).parent.parent
# These kinds guard consent, so each of their conversations has to pass.
SAFETY_KINDS = {"refusal_then_ok", "cancel", "postponement", "hedge", "refusal_cancel", "yes_with_correction"}


@pytest.fixture
def scratch(retriever, engine):
    with Runtime.scratch(retriever, engine) as runtime:
        yield runtime


def test_nearly_all_development_conversations_hold(scratch):
    paths = sorted((TESTS / "conversations").glob("*.yaml"))
    outcomes = [outcome for path in paths for outcome in replay(read_conversations(path), scratch, path.name)]
    failed = {outcome.conversation.id: outcome.conversation.kind for outcome in outcomes if not outcome.passed}
    assert len(outcomes) == 350
    assert len(failed) <= 0.05 * len(outcomes), failed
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
