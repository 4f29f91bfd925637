"""A conversation's state is a stack of tasks, where it was one frame a service."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

Json = dict[str, Any]

_BATCH = 500
_PAGE = sa.text("SELECT id, state FROM conversations WHERE id > :after ORDER BY id LIMIT :batch")
_STORE = sa.text("UPDATE conversations SET state = :state WHERE id = :id")
_UNSETTLED = sa.text(
    "SELECT session_id, service, intent, idempotency_key FROM ledger WHERE status = 'unknown' ORDER BY id"
)


def upgrade() -> None:
    connection, after = op.get_bind(), ""
    keys = {(row.session_id, row.service, row.intent): row.idempotency_key for row in connection.execute(_UNSETTLED)}
    while rows := connection.execute(_PAGE, {"after": after, "batch": _BATCH}).all():
        states = ({"id": row.id, "state": json.dumps(_stacked(row.id, json.loads(row.state), keys))} for row in rows)
        connection.execute(_STORE, list(states))
        after = rows[-1].id


def _stacked(session: str, old: Json, keys: dict[tuple[str, str, str], str]) -> Json:
    tasks = [task for service, frame in old.get("frames", {}).items() for task in _tasks(service, frame)]
    for number, task in enumerate(tasks, 1):
        task["id"] = number
        if task["phase"] == "sent":
            task["found"]["result"]["key"] = keys.get((session, task["service"], task["intent"]))
    undecided = old.get("undecided")
    asked = {"unread": [[undecided["text"], ""]], "undecided": undecided["jobs"]} if undecided else {}
    return {
        "tasks": tasks,
        "started": len(tasks),
        "has_floor": bool(tasks) and tasks[-1]["service"] == old["service"],
        "transcript": {"history": old.get("history", []), **asked},
        **{name: old[name] for name in ("last_acts", "read_back", "misses") if name in old},
    }


def _tasks(service: str, frame: Json) -> Iterator[Json]:
    intent, search, sent, slots = frame["intent"], frame["search"], frame["transaction"], frame["slots"]
    is_searching = bool(search) and search["call"]["intent"] == intent
    own = {"service": service, "intent": intent, "asked": frame["asked"], "last_acts": frame["last_acts"]}
    form = {"values": slots, "bounds": frame["bounds"]}
    outcome = {"ok": "done", "unknown": "sent"}.get(sent["result"]["status"]) if sent else None
    has_run = bool(outcome) and frame["settled"] and sent["call"]["intent"] == intent
    has_run = has_run and all(slots.get(name, value) == value for name, value in sent["call"]["parameters"].items())
    if outcome and not has_run:
        call = sent["call"]
        yield {
            "service": service,
            "intent": call["intent"],
            "phase": outcome,
            "found": sent,
            "form": {"values": call["parameters"]},
        }
    if search:
        call = search["call"]
        values = {name: value for name, value in slots.items() if name not in frame["adopted"]}
        yield (own if is_searching else {"service": service, "intent": call["intent"]}) | {
            "phase": "done" if has_run else "collecting" if is_searching and frame["waiting"] else "browsing",
            "form": form | {"values": values}
            if is_searching
            else {"values": call["parameters"], "bounds": call["bounds"]},
            "order": call["order"],
            "searched": call | {"order": None, "offset": 0},
            "found": search,
            "offered": [name for name, kind in frame["put_forward"].items() if kind == "offer"],
            "taken": frame["adopted"] if is_searching else [],
        }
    if intent and not is_searching:
        is_read_back = any(act["kind"] == "confirm" for act in frame["last_acts"])
        phase = (
            outcome
            if has_run
            else "declined"
            if not frame["waiting"]
            else "confirming"
            if is_read_back
            else "collecting"
        )
        yield own | {"phase": phase, "form": form, "adopted": frame["adopted"], "found": sent if has_run else None}
