"""A tool or an API's operation, read but not yet named as an intent and its slots."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ValidationError

from app.importing.tools.properties import Property
from cache_store.backend_spec import BackendSpec, NotConnected
from cache_store.errors import InvalidError
from cache_store.mistakes import mistakes

Part = Literal["path", "query", "header", "body"]

BAD_DEFINITION = (InvalidError, ValueError, TypeError, OverflowError, AttributeError, LookupError)


class Unmapped(BaseModel):
    tool: str
    parameter: str | None = None
    reason: str


@dataclass(frozen=True, slots=True)
class Field:
    """One plain value, or list of them, in a request or a result."""

    path: tuple[str, ...]
    held: Property
    owner: str
    """What it belongs to, as a noun."""
    is_required: bool = False
    is_nested: bool = False
    part: Part | None = None
    separator: str | None = None
    nullable: bool = False
    is_item: bool = False


@dataclass(slots=True)
class Operation:
    name: str
    description: str = ""
    is_transactional: bool = True
    inputs: list[Field] = field(default_factory=list)
    outputs: list[Field] = field(default_factory=list)
    backend: BackendSpec = field(default_factory=NotConnected)
    examples: tuple[str, ...] = ()
    unmapped: list[Unmapped] = field(default_factory=list)
    is_left_out: bool = False

    def note(self, reason: str, parameter: str | None = None) -> None:
        self.unmapped.append(Unmapped(tool=self.name, parameter=parameter or None, reason=reason))

    def leave_out(self, why: Exception | str) -> None:
        self.unmapped, self.is_left_out = [], True
        self.note(f"not imported: {reason_of(why)}")


def reason_of(error: Exception | str) -> str:
    return str(mistakes(error.errors())[0]) if isinstance(error, ValidationError) else str(error)
