"""SGD service schemas as validated, immutable types."""

from enum import StrEnum
from functools import cached_property

from pydantic import BaseModel, ConfigDict

DONTCARE = "dontcare"


class SlotType(StrEnum):
    DATE = "date"
    TIME = "time"
    NUMBER = "number"
    AMOUNT = "amount"
    EMAIL = "email"
    PHONE = "phone"
    CODE = "code"
    TEXT = "text"


class Element(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    description: str = ""
    enabled: bool = True


class Slot(Element):
    name: str
    is_categorical: bool = False
    possible_values: tuple[str, ...] = ()
    type: SlotType | None = None
    pattern: str | None = None
    minimum: float | None = None
    maximum: float | None = None
    synonyms: dict[str, tuple[str, ...]] = {}
    """Other names of each canonical value."""
    trusted: bool = False
    """Filled only from the caller's context, never from what the user types."""
    label: str | None = None
    question: str | None = None

    @property
    def is_boolean(self) -> bool:
        return self.is_categorical and {v.lower() for v in self.possible_values} == {"true", "false"}


class Intent(Element):
    name: str
    is_transactional: bool = False
    required_slots: tuple[str, ...] = ()
    optional_slots: dict[str, str] = {}
    result_slots: tuple[str, ...] = ()
    sentences: dict[str, str] = {}
    """The operator's own wording, by kind of act."""

    @property
    def parameters(self) -> tuple[str, ...]:
        return (*self.required_slots, *self.optional_slots)


class Service(Element):
    service_name: str
    slots: tuple[Slot, ...] = ()
    intents: tuple[Intent, ...] = ()

    @cached_property
    def slot(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.slots}

    @cached_property
    def intent(self) -> dict[str, Intent]:
        return {intent.name: intent for intent in self.intents}

    @cached_property
    def settable(self) -> frozenset[str]:
        """The slots that a user's words may fill."""
        names = {name for intent in self.intents for name in intent.parameters}
        return frozenset(name for name in names if not self.slot[name].trusted)
