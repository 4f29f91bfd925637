"""Notes what came of each conversation and which messages were missed, in the commit of each turn."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import Connection, text

from app.dialog.acts import ActKind
from app.language.secrets import without_cards
from cache_store.schema import question_key

WHOLE = ""
"""Stands in a service's place for the conversation as a whole."""


class Outcome(StrEnum):
    COMPLETED = auto()  # a transaction went through
    ANSWERED = auto()  # it ended on results or an answer
    UNFINISHED = auto()
    MISSED = auto()  # it ended on a message that was refused or not understood
    FAILED = auto()  # it ended on a call that failed, or whose outcome was not known
    HANDED_OFF = auto()


class Reason(StrEnum):
    HANDED_OFF = auto()
    REFUSED = auto()
    NOT_UNDERSTOOD = auto()
    UNANSWERED = auto()


_REASONS = {
    ActKind.NOT_UNDERSTOOD: Reason.NOT_UNDERSTOOD,
    ActKind.STUCK: Reason.NOT_UNDERSTOOD,
    ActKind.OUT_OF_SCOPE: Reason.REFUSED,
    ActKind.UNAVAILABLE: Reason.REFUSED,
    ActKind.NO_ANSWER: Reason.UNANSWERED,
    ActKind.CLARIFY_QUESTION: Reason.UNANSWERED,
    ActKind.HANDOFF: Reason.HANDED_OFF,
}
_OPEN = {ActKind.REQUEST, ActKind.CONFIRM, ActKind.CLARIFY_VALUE, ActKind.NO_RESULTS, ActKind.FULL, ActKind.NO_ROW}

# A turn's outcome replaces the one before, unless that has more weight. Small talk has none, and replaces nothing.
_WEIGHTS = {None: 0, Outcome.COMPLETED: 2, Outcome.HANDED_OFF: 3}
_NOTE = text(
    "INSERT INTO outcomes (session_id, service, outcome, weight, at)"
    " VALUES (:session_id, :service, :outcome, :weight, :at) ON CONFLICT (session_id, service)"
    " DO UPDATE SET outcome = excluded.outcome, weight = excluded.weight WHERE excluded.weight > outcomes.weight"
    " OR (excluded.weight = outcomes.weight AND excluded.outcome <> outcomes.outcome)"
)
_MISS = text(
    "INSERT INTO misses (session_id, turn, reason, service, wording, at)"
    " VALUES (:session_id, :turn, :reason, :service, :wording, :at)"
)


def note(connection: Connection, turns: Iterable[Mapping[str, Any]]) -> None:
    """Each of `turns` is a row of that table, so nothing is noted that the transcript masks."""
    outcomes, misses = [], []
    for turn in turns:
        reply, own = json.loads(turn["reply"]), {"session_id": turn["session_id"], "at": turn["at"]}
        kinds, service = {act["kind"] for act in reply["acts"]}, _service(reply)
        reason = next((reason for kind, reason in _REASONS.items() if kind in kinds), None)
        outcome = _outcome(reply, kinds, reason)
        own_outcome = own | {"outcome": (outcome or Outcome.UNFINISHED).value, "weight": _WEIGHTS.get(outcome, 1)}
        outcomes += [own_outcome | {"service": name} for name in dict.fromkeys([WHOLE, service])]
        if reason:
            wording = wording_of(json.loads(turn["text"]))
            misses.append(own | {"turn": turn["turn"], "reason": reason.value, "service": service, "wording": wording})
    for statement, rows in ((_NOTE, outcomes), (_MISS, misses)):
        if rows:
            connection.execute(statement, rows)


def wording_of(message: str) -> str:
    """What repeats of a message share. The words themselves stay in the transcript alone."""
    return hashlib.blake2b(question_key(without_cards(message)).encode(errors="replace"), digest_size=12).hexdigest()


def _service(reply: Mapping[str, Any]) -> str:
    answers = [command for command in reply.get("commands", ()) if command["kind"] == "answer"]
    named = (part.get("service") for part in (reply["api_call"] or {}, *answers, reply["state"]))
    return next(filter(None, named), WHOLE)


def _outcome(reply: Mapping[str, Any], kinds: set[str], reason: Reason | None) -> Outcome | None:
    status = reply["api_result"] and reply["api_result"]["status"]
    if reply["handoff"]:
        return Outcome.HANDED_OFF
    if kinds & {ActKind.NOTIFY_SUCCESS, ActKind.WENT_THROUGH}:
        return Outcome.COMPLETED
    if reason:
        return Outcome.MISSED
    if kinds & _OPEN:
        return Outcome.UNFINISHED
    if status in ("failed", "unknown"):
        return Outcome.FAILED
    return Outcome.ANSWERED if status == "ok" or kinds & {ActKind.ANSWER, ActKind.INFORM} else None
