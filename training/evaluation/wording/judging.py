"""A sheet of replies in a seeded order that says nothing of what wrote them, and the scores of its labels."""

import csv
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from app.dialog.acts import ActKind
from app.wording.drafts import Draft, drafted
from app.wording.speech import Speech, Wording
from app.wording.wordsmith import word
from cache_store.errors import InvalidError

LABELS = ("good", "awkward", "untrue")

Speaker = Callable[[Speech], Wording]


@dataclass(frozen=True, slots=True)
class Reply:
    group: str
    """What its label counts towards. The sheet does not show it."""
    meaning: str
    text: str

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.meaning}\n{self.text}".encode()).hexdigest()[:8]


def distinct(speeches: Iterable[Speech]) -> list[Speech]:
    """Replies that differ only in their values count once, as do those that no schema has a part in."""
    shapes: dict[object, Speech] = {}
    for speech in speeches:
        acts = tuple((act.kind, act.slot, "False" in act.values) for act in speech.acts)
        is_general = {act.kind for act in speech.acts} <= {ActKind.REQ_MORE, ActKind.GOODBYE}
        shapes.setdefault(acts if is_general else (speech.service and speech.service.name, speech.intent, acts), speech)
    return list({word(speech).text: speech for speech in shapes.values()}.values())


def as_served(speeches: Sequence[Speech], speak: Speaker, size: int, rng: Random) -> list[Reply]:
    chosen = rng.sample(speeches, min(size, len(speeches)))
    return [Reply("all", _meaning(speech), speak(speech).text) for speech in chosen]


def side_by_side(speeches: Sequence[Speech], speak: Speaker, size: int, rng: Random) -> list[Reply]:
    """Both wordings of up to `size` sentences of each kind, among those where they differ."""
    replies: list[Reply] = []
    pairs = Counter[str]()
    for speech in rng.sample(speeches, len(speeches)):
        part = drafted(speech)[0]
        if isinstance(part, Draft) and pairs[kind := part.cue.kind] < size:
            plain, written, meaning = word(speech).text, speak(speech).text, _meaning(speech)
            if plain != written:
                pairs[kind] += 1
                replies += [Reply(f"{kind}, plain", meaning, plain), Reply(f"{kind}, generated", meaning, written)]
    return rng.sample(replies, len(replies))


def _meaning(speech: Speech) -> str:
    """The acts beside the schema's own words, by which to judge whether a reply is true."""
    schema = speech.service.schema if speech.service else None
    intent = schema.intent.get(speech.intent or "") if schema else None
    parts = [f"{speech.intent or ''} ({intent.description if intent else ''})"]
    for act in speech.acts:
        slot = schema.slot.get(act.slot) if schema else None
        about = f"({slot.description})" if slot and slot.description else ""
        parts.append(" ".join(filter(None, [act.kind, act.slot, about, "/".join(act.values)])))
    return " | ".join(parts)


def scores(replies: Sequence[Reply], labels_path: Path) -> Iterator[str]:
    with labels_path.open(encoding="utf-8-sig", newline="") as file:
        labels = {row.get("id"): row.get("label") for row in csv.DictReader(file)}
    if missing := [reply.id for reply in replies if labels.get(reply.id) not in LABELS]:
        raise InvalidError(
            f"{labels_path} has no label for {len(missing)} of the replies, such as {missing[0]}. It needs the columns "
            f"id and label, and a label is one of {', '.join(LABELS)}"
        )
    for group in sorted({reply.group for reply in replies}):
        counts = Counter(labels[reply.id] for reply in replies if reply.group == group)
        listed = ", ".join(f"{counts[label]} {label}" for label in LABELS)
        yield f"{group}: {listed} ({counts['good'] / counts.total():.1%} good)"
