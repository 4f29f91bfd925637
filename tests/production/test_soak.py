"""The long form: SOAK_TURNS=10000 make test ARGS="-s tests/production/test_soak.py"."""

import os
import re
import time
from bisect import bisect_right
from collections import Counter
from functools import partial

from tests.production.classes import STUDIO, check_bookings, is_transaction
from tests.production.payments import BANK, CHARITY
from tests.production.soak import Soak

TURNS = int(os.environ.get("SOAK_TURNS", 400))
TURNS_A_ROUND = 2500


def test_faults_lose_double_and_mix_nothing(cluster, redis_server, postgres_server):
    first, second = cluster.replicas
    faults = [
        partial(_crash, first),
        partial(_restart, redis_server, cluster),
        partial(_restart, postgres_server, cluster),
        partial(_crash, second),
        redis_server.flush,
    ] * max(1, TURNS // TURNS_A_ROUND)
    soak = Soak(cluster)

    soak.run(TURNS, faults)

    conversations = [conversation for conversation in soak.conversations if conversation.turns]
    turns = [turn for conversation in conversations for turn in conversation.turns]
    ledger = list(first.items("/transactions"))
    for conversation in conversations:
        _check_transcript(conversation, cluster.replicas[conversation.number % 2])
        _check_values_are_its_own(conversation)
    _check_ledger(turns, ledger, cluster.bank.orders)
    while_disabled = _check_edits_took_effect(turns, list(second.items("/cache/edits")))

    counts = soak.counts | Counter(f"transactions of {entry['service']}" for entry in ledger)
    booked = [entry for entry in ledger if entry["service"] == STUDIO]
    counts += check_bookings([turn.reply for turn in turns], booked, list(second.items("/bookings")))
    lost = [turn for turn in turns if is_transaction(turn.reply) and turn.reply["api_result"]["status"] == "failed"]
    counts["places gone between read-back and yes"] = len(lost)
    counts.update(faults=len(faults), conversations=len(conversations))
    counts["turns addressed to a disabled intent"] = while_disabled
    counts["orders that reached the bank again"] = len(cluster.bank.orders) - len(set(cluster.bank.orders))
    print("", *(f"{number:>7,} {what}" for what, number in sorted(counts.items())), sep="\n")
    assert len(turns) == TURNS
    # Otherwise the checks above had nothing to find.
    assert counts[f"transactions of {BANK}"] and counts[f"transactions of {CHARITY}"] and while_disabled
    assert all(counts[f"calls of BookClass{action}"] for action in ("", ".change", ".cancel"))
    assert counts["retries after a 503"] and counts["retries after a lost connection"]


def _crash(replica):
    replica.kill()
    replica.launch()
    replica.wait()


def _restart(server, cluster):
    server.stop()
    for replica in cluster.replicas:
        assert replica.http.get("/health/ready").status_code == 503
        assert replica.http.get("/health/live").status_code == 200
    time.sleep(0.5)
    server.start()
    for replica in cluster.replicas:
        replica.wait()


def _check_transcript(conversation, replica):
    stored = list(replica.items(f"/sessions/{conversation.reply['session_id']}"))
    for number, (logged, told) in enumerate(zip(stored, conversation.turns, strict=True), 1):
        sent = {"text": told.request["text"], "turn_id": told.request.get("turn_id"), "turn": number}
        assert logged == told.reply | sent | {"at": logged["at"]}


def _check_values_are_its_own(conversation):
    said = set()
    for turn in conversation.turns:
        said |= _amounts(turn.request["text"])
        assert _amounts(str([turn.reply[part] for part in ("response", "state", "api_call", "acts")])) <= said


def _amounts(text):
    return set(re.findall(r"\b\d{7}\b", text.replace(",", "")))


def _check_ledger(turns, ledger, orders):
    """The users were told of exactly the ledger's entries, and the bank saw one key for each of its own."""
    told = {
        (reply["session_id"], reply["turn"]): (reply["api_call"]["parameters"], reply["api_result"]["status"])
        for reply in (turn.reply for turn in turns)
        if is_transaction(reply) and (reply["api_call"]["service"], reply["api_result"]["status"]) != (STUDIO, "failed")
    }
    assert {(entry["session_id"], entry["turn"]): (entry["parameters"], entry["status"]) for entry in ledger} == told
    assert len(ledger) == len(told)
    assert {entry["status"] for entry in ledger} == {"ok"}
    paid = [entry for entry in ledger if entry["service"] == BANK]
    assert {(order.key, order.amount) for order in orders} == {
        (entry["idempotency_key"], float(entry["parameters"]["amount"])) for entry in paid
    }


def _check_edits_took_effect(turns, edits):
    """Returns how many turns were addressed to the intent while it was disabled."""
    switches = [edit for edit in edits if edit["service"] == CHARITY]
    while_disabled = 0
    for turn in turns:
        version, call = turn.reply["cache_version"], turn.reply["api_call"]
        assert version >= turn.version_before
        latest = switches[bisect_right(switches, version, key=lambda edit: edit["version"]) - 1]
        if latest["action"].startswith("disable"):
            assert not call or call["service"] != CHARITY
            while_disabled += turn.request["services"] == [CHARITY]
    return while_disabled
