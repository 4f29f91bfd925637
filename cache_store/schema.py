"""SGD service schemas as validated, immutable types."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import regex
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    StringConstraints,
    model_validator,
)

from cache_store.backend_spec import BackendSpec, Path, Place
from cache_store.text import printable

DONTCARE = "dontcare"

MAX_SLOTS = 256
MAX_INTENTS = 256
MAX_VALUES = 2000
MAX_ENTRIES = 4096
MAX_ANSWERS = 10_000
MAX_EXAMPLES = 100
MAX_SERVICE_EXAMPLES = 20_000
_MAX_REPEATS = 100_000
_NAME = regex.compile(r"(?!\.+\Z)(?! )[^/\p{Cc}]+(?<! )")


def _usable_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError("a name cannot be only dots, hold a slash or a control character, or have a space at an end")
    return name


def _compilable(pattern: str) -> str:
    # The engine unrolls counted repeats, so nested ones could take all memory before any time limit applies.
    counts = [int("".join(count.split())) for count in regex.findall(r"\{(\s*[0-9][0-9\s]*)", pattern)]
    if math.prod(count + 1 for count in counts) > _MAX_REPEATS:
        raise ValueError(f"its counted repeats multiply to more than {_MAX_REPEATS:,}")
    try:
        regex.compile(pattern, cache_pattern=False)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Name = Annotated[str, StringConstraints(min_length=1, max_length=128), AfterValidator(_usable_name)]
_SHOWN = BeforeValidator(lambda text: printable(text) if isinstance(text, str) else text)
Value = Annotated[str, StringConstraints(max_length=500), _SHOWN]
Prose = Annotated[str, StringConstraints(max_length=4000), _SHOWN]
Saying = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500), _SHOWN]
Pattern = Annotated[str, StringConstraints(max_length=500), AfterValidator(_compilable)]


class SlotType(StrEnum):
    DATE = "date"
    TIME = "time"
    NUMBER = "number"
    AMOUNT = "amount"
    EMAIL = "email"
    PHONE = "phone"
    CODE = "code"
    TEXT = "text"
    PERSON = "person"
    ADDRESS = "address"
    PROSE = "prose"


class Element(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    description: Prose = ""
    enabled: bool = True

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Unlike pydantic's own, it leaves behind cached properties, which describe the original."""
        copy = super().model_copy(update=update, deep=deep)
        for cached in copy.__dict__.keys() - type(self).model_fields.keys():
            del copy.__dict__[cached]
        return copy


class Slot(Element):
    name: Name
    is_categorical: bool = False
    possible_values: tuple[Value, ...] = Field(default=(), max_length=MAX_VALUES)
    type: SlotType | None = None
    pattern: Pattern | None = None
    minimum: FiniteFloat | None = None
    maximum: FiniteFloat | None = None
    synonyms: dict[Value, Annotated[tuple[Value, ...], Field(max_length=50)]] = Field(default={}, max_length=MAX_VALUES)
    """Other names of each canonical value."""
    trusted: bool = False
    """Filled only from the caller's context, never from what the user types."""
    unit: Name | None = None
    multiple: bool = False
    """The value is a list."""
    sensitive: bool | None = None
    label: Value | None = None
    question: Value | None = None

    @property
    def is_boolean(self) -> bool:
        return self.is_categorical and {v.lower() for v in self.possible_values} == {"true", "false"}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.is_categorical and not self.possible_values:
            raise ValueError(f"slot {self.name!r} is categorical, so it needs possible_values")
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise ValueError(f"slot {self.name!r} has a minimum above its maximum")
        if self.is_categorical and (strays := self.synonyms.keys() - set(self.possible_values)):
            raise ValueError(f"slot {self.name!r} has synonyms for {min(strays)!r}, which is not a possible value")
        return self


def _untyped(value: object) -> object:
    """A schema in YAML is read with every value as text."""
    is_literal = isinstance(value, str) and regex.fullmatch(r"(?i)false|(?:0|[1-9][0-9]{0,12})(?:\.[0-9]+)?", value)
    return json.loads(str(value).lower()) if is_literal else value


class Booking(BaseModel):
    """What is left out is inferred."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    per: tuple[Name, ...] | None = Field(default=None, max_length=MAX_SLOTS)
    """Bookings with the same values of these slots share a capacity."""
    capacity: Annotated[
        Annotated[int, Field(ge=0, le=10**12, strict=True)]
        | Annotated[float, Field(ge=0, le=10**12, strict=True)]
        | Name
        | None,
        BeforeValidator(_untyped),
    ] = None
    """A number, or the slot whose column has it."""
    takes: Name | None = None
    """The parameter that says how much one booking takes."""

    @property
    def slots(self) -> tuple[str, ...]:
        return tuple(name for name in (*(self.per or ()), self.capacity, self.takes) if isinstance(name, str))


class Intent(Element):
    name: Name
    is_transactional: bool = False
    required_slots: tuple[Name, ...] = Field(default=(), max_length=MAX_SLOTS)
    optional_slots: dict[Name, Value] = Field(default={}, max_length=MAX_SLOTS)
    result_slots: tuple[Name, ...] = Field(default=(), max_length=MAX_SLOTS)
    item_slots: tuple[Name, ...] = Field(default=(), max_length=MAX_SLOTS)
    """The parameters that repeat for each item of a basket."""
    booking: Annotated[Booking | Literal[False] | None, BeforeValidator(_untyped)] = None
    examples: tuple[Saying, ...] = Field(default=(), max_length=MAX_EXAMPLES)
    """Things that people say to ask for it."""
    sentences: dict[Name, Prose] = Field(default={}, max_length=100)
    """The operator's own wording, by kind of act."""
    backend: BackendSpec | None = None
    """With none, the service's own rows answer a search and the ledger takes a transaction."""
    sends: dict[Name, Place] = Field(default={}, max_length=MAX_SLOTS)
    """Where a back end expects each parameter that it does not take under the slot's name."""
    reads: dict[Name, Path] = Field(default={}, max_length=MAX_SLOTS)
    """The path, within one of a back end's results, of each slot that has no field of its name."""

    @property
    def parameters(self) -> tuple[str, ...]:
        return (*self.required_slots, *self.optional_slots)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _refuse_repeats(self.parameters, f"the required_slots and optional_slots of intent {self.name!r}")
        _refuse_repeats(self.item_slots, f"the item_slots of intent {self.name!r}")
        if strays := set(self.item_slots) - set(self.parameters):
            raise ValueError(f"intent {self.name!r} has {min(strays)!r} in item_slots, but does not take it")
        if self.booking and not self.is_transactional:
            raise ValueError(f"intent {self.name!r} has a booking, which is only for a transaction")
        if self.booking and self.booking.takes not in (None, *self.parameters):
            raise ValueError(f"intent {self.name!r} has {self.booking.takes!r} in booking.takes, but does not take it")
        if strays := self.sends.keys() - set(self.parameters):
            raise ValueError(f"intent {self.name!r} has {min(strays)!r} in sends, but does not take it")
        return self


def question_key(question: str) -> str:
    """What two spellings of one question share."""
    return " ".join(question.casefold().split()).rstrip("?.! ")


class Answer(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    question: Saying
    answer: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000), _SHOWN]
    """Given word for word."""
    examples: tuple[Saying, ...] = Field(default=(), max_length=MAX_EXAMPLES)
    """Other ways to ask the question."""
    enabled: bool = True


class Service(Element):
    service_name: Name
    slots: tuple[Slot, ...] = Field(default=(), max_length=MAX_SLOTS)
    intents: tuple[Intent, ...] = Field(default=(), max_length=MAX_INTENTS)
    answers: tuple[Answer, ...] = Field(default=(), max_length=MAX_ANSWERS)

    @cached_property
    def slot(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.slots}

    @cached_property
    def intent(self) -> dict[str, Intent]:
        return {intent.name: intent for intent in self.intents}

    @cached_property
    def answer(self) -> dict[str, Answer]:
        """By `question_key`."""
        return {question_key(answer.question): answer for answer in self.answers}

    @cached_property
    def settable(self) -> frozenset[str]:
        """The slots that a user's words may fill."""
        names = {name for intent in self.intents for name in intent.parameters}
        return frozenset(name for name in names if not self.slot[name].trusted)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _refuse_repeats((slot.name for slot in self.slots), "slots")
        _refuse_repeats((intent.name for intent in self.intents), "intents")
        _refuse_repeats((question_key(answer.question) for answer in self.answers), "the answers' questions")
        for intent in self.intents:
            for field in ("required_slots", "optional_slots", "result_slots", "reads"):
                for name in getattr(intent, field):
                    if name not in self.slot:
                        raise ValueError(f"intent {intent.name!r} has {name!r} in {field}, but there is no such slot")
            if strays := set(intent.booking.slots if intent.booking else ()) - self.slot.keys():
                raise ValueError(f"intent {intent.name!r} has {min(strays)!r} in booking, but there is no such slot")
        if sum(len(intent.parameters) for intent in self.intents) > MAX_ENTRIES:
            raise ValueError(f"the intents have more than {MAX_ENTRIES:,} parameters in all; split the service")
        parts: tuple[Intent | Answer, ...] = (*self.intents, *self.answers)
        if sum(len(part.examples) for part in parts) > MAX_SERVICE_EXAMPLES:
            raise ValueError(f"there are more than {MAX_SERVICE_EXAMPLES:,} examples in all; split the service")
        return self


def _refuse_repeats(names: Iterable[str], where: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{name!r} appears more than once in {where}")
