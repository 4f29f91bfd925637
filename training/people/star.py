"""STAR's requests. It gives each case's final values, which are found again in the messages."""

import json
import lzma
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from app.language.values import LiveService
from cache_store.errors import SlotwiseError
from cache_store.schema import Service, SlotType
from training.people.said import Moment, Said, Span, marked

HELD_OUT = frozenset({"Hotels", "Apartments"})
"""Never trained on, so that their part of dev shows how services that are new will fare."""

_KEYS = {
    **{"customer_name": "name", "full_name": "name", "pickup_location": "pickup", "booking_number": "ride"},
    **{"account_number": "account", "details": "fraud", "flight_id": "flight", "party_size": "people"},
}
_REQUEST = re.compile(
    r"\b(?:ride|taxi|uber|lyft|cab|car|driver|pick|book|fl[iy]|plane|ticket|reserv|table|weather|forecast|balance|"
    r"fraud|account|bank|rich|money|card|status|cancel|from)",
    re.IGNORECASE,
)
_NO_ASIDE = re.compile(r"[\d{}]|\b(?:name|yes|no|ok|okay|sure|hi|hey|hello|need|change)\b", re.I)
_SENTENCE = re.compile(r"[^.!?]+")
_STEM = re.compile(r"\w{4}")

Case = Mapping[str, Any]


def read_pack(path: Path, schemas: str) -> dict[str, Any]:
    """A file of cases, with their schemas under the given key."""
    try:
        pack = json.loads(lzma.decompress(path.read_bytes()))
    except (OSError, lzma.LZMAError, ValueError) as error:
        raise SlotwiseError(f"{path} cannot be read as xz-compressed JSON: {error}") from error
    if not (isinstance(pack, dict) and {schemas, "cases"} <= pack.keys()):
        raise SlotwiseError(f'{path} is another data set: it has no "{schemas}" and "cases"')
    return pack


def read_star(path: Path) -> list[Said]:
    pack = read_pack(path, "services")
    lives = {schema["service_name"]: LiveService.build(Service.model_validate(schema)) for schema in pack["services"]}
    cases = [case for case in pack["cases"] if case["part"] == "train" and case["service"] not in HELD_OUT]
    known: dict[str, set[str]] = defaultdict(set)
    for kind, value in (gold for case in cases for gold in case["gold"].values()):
        known[kind].add(value)
    return [said for case in cases for said in _messages(case, lives[case["service"]], known)]


def asides(messages: Sequence[Said]) -> list[str]:
    """Whole sentences, from beside a value, that say nothing of the task."""
    found = set()
    for said in messages:
        if any(piece.update for piece in said.text) and not said.unsure & {
            "change",
            "fraud",
            "destination",
            "pickup",
            "name",
        }:
            text = "".join("0" if piece.update else piece.text for piece in said.text)
            found |= {sentence.strip() for sentence in _SENTENCE.findall(text)}
    return sorted(s for s in found if s.count(" ") >= 2 and not _NO_ASIDE.search(s) and not _REQUEST.search(s))


def _key(case: Case, slot: str) -> str:
    return "arrival" if (case["service"], slot) == ("Flights", "destination") else _KEYS.get(slot, slot)


def _messages(case: Case, live: LiveService, known: Mapping[str, set[str]]) -> Iterator[Said]:
    texts = [message["text"] for message in case["messages"]]
    spans: list[list[Span]] = [[] for _ in texts]
    unsure = [{_key(case, slot) for slot in live.schema.slot if slot not in case["gold"]} | {"date"} for _ in texts]
    for slot, (kind, value) in sorted(case["gold"].items(), key=lambda item: item[1][0] == "prose"):
        key = _key(case, slot)
        if kind == "prose":
            found = _prose(case["messages"], slot, value, spans)
        else:
            found = {at: span for at, text in enumerate(texts) if (span := _find(live, kind, value, text))}
        # A name that comes again may be someone else's, and a place that came before may have had another role.
        chosen = (min if kind == "name" else max)(found, default=None)
        for at, text in enumerate(texts):
            rivals = kind in ("place", "listed") and _has_stray(text, known[kind], case)
            unsure[at].discard(key)
            if at == chosen:
                spans[at].append((*found[at], key))
            elif chosen is None or at in found or rivals or case["messages"][at]["answers"] == slot:
                unsure[at].add(key)
    opening = next((at for at, text in enumerate(texts) if _REQUEST.search(text)), None)
    if opening is None or case["messages"][opening]["answers"]:
        return
    filled: dict[str, str] = {}
    for at, message in enumerate(case["messages"]):
        moment = Moment.BEFORE if at < opening else Moment.REQUEST if at == opening else Moment.LATER
        asked = message["answers"] and _key(case, message["answers"])
        if spans[at] or moment is Moment.REQUEST:
            text = marked(texts[at], spans[at])
            yield Said(case["service"], case["intent"], moment, text, asked, dict(filled), frozenset(unsure[at]))
        filled |= {key: texts[at][start:end] for start, end, key in spans[at]}


def _search(value: str, text: str) -> tuple[int, int] | None:
    matches = list(
        re.finditer(rf"(?<!\d){value}\b" if value.isdigit() else rf"\b{re.escape(value)}\b", text, re.IGNORECASE)
    )
    return matches[0].span() if matches else None


def _has_stray(text: str, values: set[str], case: Case) -> bool:
    """Whether it names a value that the person later changed."""
    final = {value.lower() for _, value in case["gold"].values()}
    return any(_search(value, text) for value in values if value.lower() not in final)


def _find(live: LiveService, kind: str, value: str, text: str) -> tuple[int, int] | None:
    wanted = {"time": SlotType.TIME, "weekday": SlotType.DATE, "day_of_month": SlotType.DATE}.get(kind)
    if wanted is None:
        return _search(value, text)
    cue = str(int(value[:2]) % 12 or 12) if kind == "time" else value.lower()
    spans = [(m.start, m.end) for m in live.mentions(text) if m.type == wanted and cue in text[m.start : m.end].lower()]
    return spans[-1] if spans else None


def _prose(messages: Sequence[Case], slot: str, value: str, spans: Sequence[list[Span]]) -> dict[int, tuple[int, int]]:
    """The whole answer to its question, or else the words that the agent kept, to the end of their clause."""
    stems, found = set(_STEM.findall(value.lower())), {}
    for at, message in enumerate(messages):
        text = message["text"]
        shared = [word for word in re.finditer(r"\w+", text.lower()) if word[0][:4] in stems]
        if message["answers"] == slot and not spans[at]:
            found[at] = (0, len(text.rstrip(".! ")))
        elif len(value) > 4 and 2 * len({word[0][:4] for word in shared}) > len(stems) > 0:
            stop = re.compile(r"[.,!?]|$| with | if ").search(text, shared[-1].end())
            start, end = shared[0].start(), stop.start() if stop else len(text)
            if not any(start < high and low < end for low, high, _ in spans[at]):
                found[at] = (start, end)
    return found
