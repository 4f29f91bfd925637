"""Keeps sensitive values out of what is stored, logged or shown to operators."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from app.dialog.calls import ApiCall, ApiResult
from app.language.secrets import MASK, masked, without_cards
from app.language.values import LiveService
from cache_store.schema import DONTCARE, SlotType

# The fields that hold a slot's value in an act, a span, a bound or a command, beside its `slot`.
_VALUE_FIELDS = ("value", "values", "words")
_FREE_TEXT = ("text", "words", "message", "response", "suggestions")
_OURS = ("session_id", "turn_id", "idempotency_key", "key", "reference", "retrieved")


@dataclass(frozen=True, slots=True)
class Mask:
    slots: frozenset[str] = frozenset()
    spared: frozenset[str] = frozenset()
    """Slots whose values stay whole though they look like a card's number, as a parcel's may."""
    secrets: frozenset[str] = frozenset()
    """Values, and the words that gave them, to be blotted out of free text."""

    @classmethod
    def of(cls, *services: LiveService | None, secrets: Iterable[str] = ()) -> "Mask":
        known = [service for service in services if service]
        slots = frozenset(name for service in known for name in service.sensitive)
        codes = {name for service in known for name, kind in service.types.items() if kind is SlotType.CODE}
        return cls(slots, frozenset(codes - slots), frozenset(secrets))

    def knowing(self, data: Any) -> "Mask":
        """With the sensitive values in `data` among its secrets."""
        return replace(self, secrets=self.secrets.union(self._secrets_in(data, False)))

    def sparing_sensitive(self) -> "Mask":
        return Mask(spared=self.spared | self.slots)

    def text(self, text: str) -> str:
        """It keeps its length, so spans still point at their words."""
        text = without_cards(text)
        for secret in sorted(filter(str.strip, self.secrets), key=len, reverse=True):
            text = re.sub(_as_typed(secret), lambda found: MASK * len(found[0]), text, flags=re.IGNORECASE)
        return text

    def call(self, call: ApiCall) -> ApiCall:
        return ApiCall.model_validate(self.data(call.model_dump()))

    def result(self, result: ApiResult) -> ApiResult:
        return ApiResult.model_validate(self.data(result.model_dump()))

    def data(self, data: Any, name: str = "") -> Any:
        """Any part of a reply, in JSON's types. A value goes by the slot that it is filed under, or stands beside."""
        if isinstance(data, Mapping):
            return {
                key: value if key in _OURS and key not in self.slots else self.data(value, _filed_under(data, key))
                for key, value in data.items()
            }
        if isinstance(data, list | tuple):
            return [self.data(value, name) for value in data]
        if not isinstance(data, str) or name in self.spared or data == DONTCARE:
            return data
        if name in self.slots:
            return data if _is_masked(data) else masked(data)
        return self.text(data) if name in _FREE_TEXT else without_cards(data)

    def _secrets_in(self, data: Any, is_secret: bool) -> Iterator[str]:
        if isinstance(data, Mapping):
            for key, value in data.items():
                yield from self._secrets_in(value, _filed_under(data, key) in self.slots)
        elif isinstance(data, list | tuple):
            for value in data:
                yield from self._secrets_in(value, is_secret)
        elif is_secret and isinstance(data, str) and data != DONTCARE and not _is_masked(data):
            yield data


def masked_again(services: Mapping[str, LiveService], text: str, reply: str) -> dict[str, Any]:
    """A stored reply with its `text`. A slot may have become sensitive since they were stored."""
    whole = json.loads(reply) | {"text": text}
    return dict(Mask.of(services.get(whole["state"]["service"] or "")).knowing(whole).data(whole))


def unexplained_numbers(text: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    """Where a task takes a PIN, a number that no slot accounts for may be one."""
    numbers = re.finditer(r"\d{3,}", text)
    return [found[0] for found in numbers if not any(start <= found.start() < end for start, end in spans)]


def is_masking_of(stored: str, text: str) -> bool:
    """Whether `stored` is `text` with some of it blotted out."""
    return len(stored) == len(text) and all(kept in (typed, MASK) for kept, typed in zip(stored, text, strict=True))


def _as_typed(secret: str) -> str:
    """However it is spaced. Within a longer number or word, it is part of another value."""
    edge = r"\d" if secret.isdigit() else r"[^\W_]"
    spaced = r"[\s-]*".join(map(re.escape, "".join(secret.split())))
    return f"(?<!{edge}){spaced}(?!{edge})"


def _is_masked(value: str) -> bool:
    return value.startswith(MASK * 3)


def _filed_under(data: Mapping[str, Any], key: str) -> str:
    return str(data["slot"]) if key in _VALUE_FIELDS and data.get("slot") else key
