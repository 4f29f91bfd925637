"""The model-written services and phrase banks, as read from their YAML files."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter

Split = Literal["train", "dev"]
Kind = Literal[
    "date", "time", "number", "amount", "email", "phone", "code", "person", "city", "address", "bool", "prose", "place"
]
Phrases = dict[str, list[str]]

_FOLDER = Path(__file__).parent
_SERVICE_FOLDERS = {"train": "services", "dev": "dev_services"}


class _Spec(BaseModel):
    model_config = ConfigDict(frozen=True)

    about: str = ""


class SlotSpec(_Spec):
    """A slot has one of `kind`, `values` and `choices`. Prose and places have both of the first two."""

    kind: Kind | None = None
    values: list[str] = []
    choices: dict[str, list[str]] = {}
    """Each allowed value, with other ways to say it."""
    others: list[str] = []
    """Plausible values that are not allowed."""
    range: tuple[float, float] | None = None
    like: str | None = None
    """A code whose letters and digits are drawn anew."""
    say: list[str] = []
    """Phrases that give the value, with `{}` for it."""
    yes: list[str] = []
    no: list[str] = []
    noun: list[str] = []
    ask: list[str] = []
    own: bool = False
    """It is the speaker's own name."""
    multiple: bool = False


class IntentSpec(_Spec):
    commits: bool = False
    required: list[str] = []
    optional: list[str] = []
    results: list[str] = []
    say: list[str]
    """Requests, with `{slot}` for the values that they give."""
    items: list[str] = []
    """The slots of a basket's item, the product first."""
    item_say: list[str] = []

    @property
    def parameters(self) -> list[str]:
        return self.required + self.optional


class ServiceSpec(_Spec):
    name: str
    topic: str
    """Shared by services whose requests could be confused."""
    slots: dict[str, SlotSpec]
    intents: dict[str, IntentSpec]


class FamilyIntent(_Spec):
    names: list[str]
    abouts: list[str]
    say: list[str]


class Family(_Spec):
    """Intents that may all be applied to any one of the things."""

    things: list[str]
    intents: list[FamilyIntent]


def _read(path: Path) -> object:
    # The base loader keeps "no", "on" and "007" as the text that they are.
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def load_services(split: Split) -> list[ServiceSpec]:
    files = map(_read, sorted((_FOLDER / _SERVICE_FOLDERS[split]).glob("*.yaml")))
    return [ServiceSpec.model_validate(item) for file in files if isinstance(file, Iterable) for item in file]


@cache
def load_facts() -> list[tuple[str, str, str]]:
    return TypeAdapter(list[tuple[str, str, str]]).validate_python(_read(_FOLDER / "facts.yaml"))


def load_families() -> list[Family]:
    return TypeAdapter(list[Family]).validate_python(_read(_FOLDER / "families.yaml"))


def load_phrases(split: Split) -> Phrases:
    phrases: Phrases = {}
    for path in sorted((_FOLDER / "chat").glob(f"{split}*.yaml")):
        for bank, texts in TypeAdapter(Phrases).validate_python(_read(path)).items():
            phrases.setdefault(bank, []).extend(texts)
    return phrases
