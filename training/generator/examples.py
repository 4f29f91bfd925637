"""Prompts and target sentences for the generator: the model-written ones in `targets.csv`."""

import csv
from dataclasses import dataclass
from pathlib import Path

from app.dialog.acts import Act, ActKind
from app.language.phrasing.checks import fault
from app.language.values import LiveService
from app.wording.drafts import Draft, drafted
from app.wording.speech import Speech
from cache_store.schema import Intent, Service, Slot, SlotType

TARGETS = Path(__file__).with_name("targets.csv")

_CATEGORIES = {"boolean": ("True", "False"), "choice": ("A", "B")}


@dataclass(frozen=True, slots=True)
class Example:
    prompt: str
    sentence: str


def written_examples() -> list[Example]:
    """A target that the checks would refuse at run time is left out."""
    with TARGETS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [
        Example(part.cue.prompt, row["sentence"])
        for row in rows
        for part in drafted(Speech((_act(row),), _service(row), row["intent"]))
        if isinstance(part, Draft) and not fault(part.cue, row["sentence"])
    ]


def _act(row: dict[str, str]) -> Act:
    kind = ActKind(row["act"])
    return Act(kind, row["slot"], (row["value"] or "x",) if kind is ActKind.INFORM else ())


def _service(row: dict[str, str]) -> LiveService:
    """Just enough of the row's service to give its cue. `found` says that a search returns the slot."""
    names, values = tuple(filter(None, [row["slot"]])), _CATEGORIES.get(row["kind"], ())
    slots = tuple(
        Slot(
            name=name,
            description=row["slot_description"],
            is_categorical=bool(values),
            possible_values=values,
            type=None if values else SlotType(row["kind"]),
        )
        for name in names
    )
    intent = Intent(
        name=row["intent"],
        description=row["intent_description"],
        is_transactional=bool(row["commits"]),
        required_slots=names if row["act"] == ActKind.REQUEST else (),
    )
    search = Intent(name="search for it", result_slots=names if row["found"] else ())
    return LiveService.build(Service(service_name="Service", slots=slots, intents=(intent, search)))
