"""The README's conversation and requests, as a reader would run them."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from app.service.runtime import Runtime
from app.service.settings import Settings
from tests.listening import listening

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", README, re.DOTALL)[1]


@pytest.fixture
def first_start(tmp_path, retriever, engine):
    with Runtime.open(Settings(data_dir=tmp_path / ".local/share/slotwise"), retriever, engine) as runtime:
        yield runtime


def test_the_transcript_finds_and_books_a_table(first_start, serve):
    client, session, replies = serve(first_start), {}, []
    for text in re.findall(r"^> (.*)", block("text"), re.MULTILINE):
        replies.append(client.post("/turn", json={"text": text, "now": "2027-01-02T12:00", **session}).json())
        session = {"session_id": replies[-1]["session_id"]}
    assert [reply["api_call"] is not None for reply in replies] == [True, False, False, True]
    booking = {"restaurant": "Trattoria Velluto", "date": "2027-01-08", "time": "19:00", "guests": "3"}
    assert booking.items() <= replies[-1]["api_call"]["parameters"].items()
    assert replies[2]["response"] in " ".join(block("text").split())


def test_the_requests_add_a_service_that_answers_at_once(first_start, tmp_path):
    first_start.settings.ensure_admin_token()
    with listening(first_start) as url:
        script = block("bash").replace("http://127.0.0.1:8000", url).replace("curl ", "curl -w '\\n' ")
        environment = {"HOME": str(tmp_path), "PATH": "/usr/local/bin:/usr/bin:/bin"}
        printed = subprocess.run(["bash", "-ec", script], env=environment, capture_output=True, text=True, check=True)
    reply = json.loads(printed.stdout.splitlines()[-1])
    assert reply["api_call"] == {"service": "Pottery", "intent": "FindClass", "parameters": {"town": "Leeds"}}
    assert "Slip & Kiln" in reply["response"]


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
