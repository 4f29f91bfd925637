"""How services and edits are shown."""

from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

from app.language.values import LiveService
from app.language.values.booking_rules import shown_bookings
from app.service.editor import Edited
from cache_store.edits import blocked_intents, live_view
from cache_store.records import ServiceRecord
from cache_store.schema import Service, SlotType

_BLOCKED = "Intents that are out of service, each with the disabled slots that it needs."
_SHOWN_ONLY = ("notes", "types", "rows", "out_of_service", "revision")


class ServiceBody(Service):
    """An SGD service. The fields that `GET` or a draft adds are ignored, so either can be edited and put back."""

    @model_validator(mode="before")
    @classmethod
    def _without_shown(cls, body: Any) -> Any:
        if not isinstance(body, dict) or not body.keys() & {"revision", "notes"}:
            return body
        return {name: value for name, value in body.items() if name not in _SHOWN_ONLY}

    def service(self) -> Service:
        return Service(**{name: getattr(self, name) for name in Service.model_fields})


class ServiceView(Service):
    types: dict[str, SlotType] = Field(description="Each slot's type, declared or inferred.")
    rows: int
    out_of_service: dict[str, list[str]] = Field(description=_BLOCKED)
    revision: str

    @classmethod
    def of(cls, record: ServiceRecord, live: LiveService | None) -> Self:
        """Each slot shows its `unit` and `sensitive`, and each intent its `booking`, declared or inferred."""
        whole = LiveService.build(record.schema)  # `live` lacks what is disabled
        units = {**whole.units, **({name: live.units.get(name) for name in live.types} if live else {})}
        sensitive = dict.fromkeys(whole.sensitive, True)
        slots = [
            slot.model_copy(update={"unit": units.get(name), "sensitive": sensitive.get(name, slot.sensitive)})
            for name, slot in record.schema.slot.items()
        ]
        shown = shown_bookings(record)
        intents = [it.model_copy(update={"booking": shown.get(it.name, it.booking)}) for it in record.schema.intents]
        schema = record.schema.model_copy(update={"slots": tuple(slots), "intents": tuple(intents)})
        return cls(
            **{name: getattr(schema, name) for name in Service.model_fields},
            types=record.types | dict(live.types if live else {}),
            rows=record.rows.count if record.rows else 0,
            out_of_service=blocked_intents(record.schema),
            revision=record.revision,
        )


class ServiceSummary(BaseModel):
    service_name: str
    description: str
    enabled: bool
    live_intents: list[str]
    live_answers: int
    out_of_service: dict[str, list[str]] = Field(description=_BLOCKED)
    rows: int
    revision: str

    @classmethod
    def of(cls, record: ServiceRecord) -> Self:
        live = live_view(record.schema)
        return cls(
            service_name=record.name,
            description=record.schema.description,
            enabled=record.schema.enabled,
            live_intents=list(live.intent) if live else [],
            live_answers=len(live.answers) if live else 0,
            out_of_service=blocked_intents(record.schema),
            rows=record.rows.count if record.rows else 0,
            revision=record.revision,
        )


class CacheView(BaseModel):
    version: int
    services: list[ServiceSummary] = Field(description="Oldest first.")

    @classmethod
    def of(cls, edited: Edited) -> Self:
        return cls(version=edited.version, services=[ServiceSummary.of(record) for record in edited.records])


class EditView(ServiceSummary):
    version: int


class Version(BaseModel):
    version: int
