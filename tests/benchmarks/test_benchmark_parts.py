"""What a published figure rests on: which turns are counted, and what is said of them."""

import json
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice

import pytest

from benchmarks import made_up
from benchmarks.load import Conversation, RestChannel, TurnChannel, play
from benchmarks.plan import BenchmarkError
from benchmarks.report import END, PLOT, START, markdown, update_page
from benchmarks.results import Load, Results, Served, SideBySide
from cache_store.entries import render


class _Echo(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = json.dumps({"session_id": body.get("session_id", body.get("text")), "sent": body}).encode()
        self.send_response(429 if body.get("text") == "refuse" else 200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *message):
        pass


@pytest.fixture(scope="module")
def port():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Echo) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


CONVERSATIONS = [Conversation((f"open {number}", "más", "bye"), "Bikes") for number in range(6)]


def test_a_conversation_keeps_its_session_and_no_turn_is_counted_twice(port):
    turns = play(port, TurnChannel, CONVERSATIONS, clients=3).turns
    assert all(turn.reply["session_id"] == turn.conversation.texts[0] for turn in turns)
    assert set(Counter((turn.conversation, turn.reply["sent"]["text"]) for turn in turns).values()) == {1}


def test_one_client_plays_every_turn_with_a_sender_for_each_conversation(port):
    senders = Counter(turn.reply["sent"]["sender"] for turn in play(port, RestChannel, CONVERSATIONS).turns)
    assert list(senders.values()) == [3] * 6


def test_a_refusal_does_not_pass_for_a_turn(port):
    with pytest.raises(BenchmarkError, match="429"):
        play(port, TurnChannel, [Conversation(("refuse",), "Bikes")])


def test_made_up_services_share_no_entry_and_shops_no_name():
    texts = [text for service in islice(made_up.services(), 600) for text in {entry.text for entry in render(service)}]
    assert len(set(texts)) == len(texts)
    assert len({row["shop_name"] for row in made_up.shops(5000)}) == 5000


def _served(median_ms, turns_per_s):
    one = Load(clients=1, turns=9, median_ms=median_ms, p95_ms=2 * median_ms, turns_per_s=1000 / median_ms)
    return Served(loads=[one, one.model_copy(update={"clients": 16, "turns_per_s": turns_per_s})], resident_mb=500)


RESULTS = Results(
    rasa=SideBySide(
        slotwise=_served(10, 50),
        rasa=_served(40, 25),
        first_answer_ms=[100, None, None],
        rasa_examples=9,
        rasa_train_s=90,
        rasa_start_s=10,
        rasa_fallback_share=0.1,
        rasa_reused=True,
    )
)


def test_the_report_owns_up_to_a_miss_a_failure_and_a_reused_model():
    text = markdown(RESULTS)
    assert "| 10.0 ms | 40.0 ms | 0.25 | ≤ 0.5 | yes |" in text
    assert "| 50 | 25 | 2.00 | ≥ 3 | **no** |" in text
    assert "| never | 100.0 s | 0.00 | ≥ 1,000 | **no** |" in text
    assert "reused" in text


def test_rendering_replaces_only_the_results(tmp_path):
    page, kept = tmp_path / "performance.md", tmp_path / "results.json"
    page.write_text(f"before\n{START}\nstale\n{END}\nafter\n")
    RESULTS.write(kept)
    update_page(page, Results.read(kept))
    assert page.read_text() == f"before\n{START}\n\n{markdown(RESULTS)}\n\n{END}\nafter\n"
    assert "Rasa, p95" in (tmp_path / PLOT).read_text()
