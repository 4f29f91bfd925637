"""SchemaTOD's system acts and delexicalised responses as fields: `offer [ name] [ city] / How about [ name] ?`."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from cache_store.entries import spaced
from cache_store.schema import Service
from models.papers.decoding import END, OPEN
from models.types import Spoken, SystemAct

COUNT = "count"
ACTS_END = "/"
PLACEHOLDER = re.compile(r"\[([^][]+)\]")
_KINDS = {spaced(kind): kind for kind in sorted(SystemAct, key=len, reverse=True) if kind is not SystemAct.OTHER}
_ACT = re.compile(rf"({'|'.join(_KINDS)})((?:\s*\[[^][]+\])*)")


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    acts: tuple[Spoken, ...] = ()
    """Those that the model chose for itself. They have slots and no values."""


def placeholders(service: Service) -> dict[str, str]:
    """The slot that each placeholder stands for."""
    return {COUNT: COUNT} | {spaced(name): name for name in service.slot}


def labelled(label: str, slots: Iterable[str]) -> str:
    return " ".join([label, *(f"[{slot}]" for slot in slots)])


def act_fields(acts: Sequence[Spoken]) -> tuple[str, ...]:
    runs = groupby(acts, lambda act: act.kind)
    spans = (labelled(spaced(kind), (act.slot for act in run if act.slot)) for kind, run in runs)
    return text_fields(f"{' '.join(spans)} {ACTS_END}")[:-1]


def text_fields(text: str) -> tuple[str, ...]:
    """Cuts a text at its `[slot]` placeholders, as `Cursor.write` does."""
    parts = enumerate(PLACEHOLDER.split(text))
    fields = (field for at, part in parts for field in ((OPEN, f"{spaced(part)}]") if at % 2 else (part.strip(),)))
    return (*filter(None, fields), END)


def unanswered(reply: Reply, service: Service, asked: Collection[str]) -> list[str]:
    """A yes or a no is given in words, so it needs no placeholder."""
    told = set(PLACEHOLDER.findall(reply.text))
    return [name for name in asked if name not in told and not service.slot[name].is_boolean]


def read_reply(written: str, service: Service, has_acts: bool) -> Reply:
    names = placeholders(service)
    written = PLACEHOLDER.sub(lambda found: f"[{names.get(found[1], found[1])}]", written)
    span, _, text = written.partition(ACTS_END) if has_acts else ("", "", written)
    acts = (
        Spoken(_KINDS[kind], slot) for kind, slots in _ACT.findall(span) for slot in PLACEHOLDER.findall(slots) or [""]
    )
    return Reply(re.sub(r"\s+(?=[,.?!'])", "", text).strip(), tuple(acts))
