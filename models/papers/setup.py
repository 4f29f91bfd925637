"""Which of the papers' models a set of weights is, and how it reads a turn. Importing this loads no model library."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt, ValidationError

from cache_store.entries import Template
from models.files import SHIPPED, ModelError, replacing


class Model(StrEnum):
    BASELINE = auto()  # FiD-TOD's generator with no retrieval
    STACKED = auto()  # its BART+Retriever
    FID = auto()
    SCHEMATOD = auto()


class SlotContext(StrEnum):
    """SchemaTOD's four variants."""

    NONE = auto()
    DESCRIPTIONS = auto()
    CONSTRAINTS = auto()
    BOTH = auto()


class Setup(BaseModel):
    """Kept as JSON beside the weights, which are of no use under any other."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    model: Model
    template: Template = Template.API
    top_n: PositiveInt = 3
    slot_context: SlotContext = SlotContext.DESCRIPTIONS
    history: NonNegativeInt = 1
    """How many utterances before the user's latest are read."""
    max_tokens: PositiveInt = 256
    """The limit on the dialogue, and on each entry."""
    reads_acts: bool = True
    """Whether the assistant's last acts are read as well as its words."""
    reads_slot_names: bool = True
    """Whether SchemaTOD's encoder and response decoder are also given slots by name, for a small model to copy."""
    whole_call: bool = False
    """Whether each turn restates every value, or only those that changed."""
    rank: NonNegativeInt = 8
    """Of the adapters. With 0, every weight is trained."""

    @classmethod
    def beside(cls, weights: Path) -> Self:
        path = weights.with_suffix(".json")
        try:
            return cls.model_validate_json(path.read_bytes())
        except (OSError, ValidationError) as error:
            raise ModelError(f"{path}, which belongs with {weights.name}, cannot be read: {error}") from error

    def save_beside(self, weights: Path) -> None:
        with replacing(weights.with_suffix(".json")) as draft:
            draft.write_text(self.model_dump_json(indent=2) + "\n")


def find_weights(model: Model, weights: Path | None = None) -> Path:
    """The given weights once they are known to be this model's, or else the shipped ones."""
    path = weights or SHIPPED / f"{model}.safetensors"
    if weights is None and not path.exists():
        raise ModelError(
            f"No weights ship for the {model} engine. Train them with `slotwise-train paper {model} --sgd SGD "
            f"--run-dir DIR`, and pass `--weights DIR/{path.name}`"
        )
    if (found := Setup.beside(path).model) is not model:
        raise ModelError(f"{path} holds weights for the {found} engine, not for {model}")
    return path
