"""SchemaTOD's system acts and delexicalised responses as fields: `offer [ name] [ city]; / How about [ name] ?`."""

import re
from collections.abc import Sequence
from itertools import groupby

from cache_store.entries import spaced
from cache_store.schema import Service
from models.papers.decoding import END, OPEN
from models.types import Act

COUNT = "count"
ACTS_END = "/"
PLACEHOLDER = re.compile(r"\[([^][]+)\]")


def placeholders(service: Service) -> dict[str, str]:
    """The slot that each placeholder stands for."""
    return {COUNT: COUNT} | {spaced(name): name for name in service.slot}


def act_fields(acts: Sequence[Act]) -> tuple[str, ...]:
    runs = groupby(acts, lambda act: act.kind)
    spans = (" ".join([spaced(kind), *(f"[{act.slot}]" for act in run if act.slot)]) for kind, run in runs)
    return text_fields(f"{' '.join(spans)} {ACTS_END}")[:-1]


def text_fields(text: str) -> tuple[str, ...]:
    """Cuts a text at its `[slot]` placeholders, as `Cursor.write` does."""
    parts = enumerate(PLACEHOLDER.split(text))
    fields = (field for at, part in parts for field in ((OPEN, f"{spaced(part)}]") if at % 2 else (part.strip(),)))
    return (*filter(None, fields), END)
