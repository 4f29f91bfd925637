"""One turn's reads of rows, each held to those that the user may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from app.backends import Remote
from app.backends.ownership import foreign_slots, owner_columns
from app.backends.rows import search_rows, tally_rows
from app.dialog.calls import PAGE_ROWS, ApiCall, ApiResult, Obstacle, Row, Tally
from app.language.values import LiveService
from app.storage.database import Database
from cache_store.records import ServiceRecord
from cache_store.schema import DONTCARE, Intent


@dataclass(frozen=True, slots=True)
class Searches:
    database: Database
    remote: Remote
    record: ServiceRecord
    service: LiveService
    context: Mapping[str, str]
    now: datetime

    def missing_context(self, intent: Intent) -> tuple[str, ...]:
        """The trusted slots that the intent names, or that say whose its rows are, and that nobody has vouched for."""
        slots = self.service.schema.slot
        named = (*intent.parameters, *(() if intent.is_transactional else intent.result_slots))
        needed = [name for name in named if slots[name].trusted]
        if self.service.columns.intersection(intent.parameters) if intent.is_transactional else not intent.backend:
            needed += owner_columns(self.record)
        elif not intent.is_transactional:
            # A back end's rows may have the column of one that is switched off.
            needed += [slot.name for slot in self.record.schema.slots if slot.trusted and not slot.enabled]
        return tuple(name for name in dict.fromkeys(needed) if name not in self.context or name not in slots)

    def search(self, intent: Intent, call: ApiCall) -> ApiResult:
        call = self._scoped(intent, _with_defaults(intent, call))
        if intent.backend:
            return trimmed(self.remote.call(self.service, intent, call, None), intent.result_slots)
        return search_rows(self.database, self.service, self.record.rows, call, self.now)

    def tally(self, intent: Intent, call: ApiCall, slot: str) -> Tally | None:
        call = self._scoped(intent, _with_defaults(intent, call))
        if intent.backend:
            return self.remote.tally(self.service, intent, call, slot)
        return tally_rows(self.database, self.service, self.record.rows, call, slot, self.now)

    def facts(self, intent: Intent, values: Row) -> Row:
        """What the rows agree on about the thing that a transaction names, such as its address."""
        service = self.service
        values = {name: value for name, value in values.items() if name in service.schema.slot}
        names = {name: value for name, value in values.items() if name in service.checked}
        if not names or not service.columns.intersection(intent.result_slots) - values.keys():
            return {}
        for parameters in (values, names):
            asked = ApiCall(service=service.name, intent=intent.name, parameters=parameters)
            found = search_rows(self.database, service, self.record.rows, self._scoped(intent, asked))
            if found.rows and found.total == len(found.rows):
                # A capacity is about to change.
                stale = {rule.capacity for rule in service.rules.values()}
                first = {name: value for name, value in found.rows[0].items() if name not in stale}
                return {
                    name: value for name, value in first.items() if all(row.get(name) == value for row in found.rows)
                }
        return {}

    def trespass(self, call: ApiCall) -> Obstacle | None:
        """Whether a transaction names a row that is not the user's."""
        owners = owner_columns(self.record)
        if not self.record.rows or not owners or not self.context.keys() >= set(owners):
            return None
        with self.database.read() as connection:
            owner = {name: self.context[name] for name in owners}
            slots = foreign_slots(connection, self.service, self.record.rows, owner, call)
        return Obstacle(kind="no_row", slots=slots) if slots else None

    def _scoped(self, intent: Intent, call: ApiCall) -> ApiCall:
        """Which trusted columns a back end's rows have is for it to find out."""
        vouched = [slot.name for slot in self.service.schema.slots if slot.trusted and slot.name in self.context]
        owner = {name: self.context[name] for name in (vouched if intent.backend else owner_columns(self.record))}
        return call.model_copy(update={"parameters": call.parameters | owner})


def trimmed(result: ApiResult, slots: tuple[str, ...]) -> ApiResult:
    rows = tuple({name: row[name] for name in slots if name in row} for row in result.rows[:PAGE_ROWS])
    return result.model_copy(update={"rows": rows})


def _with_defaults(intent: Intent, call: ApiCall) -> ApiCall:
    constrained = {*(bound.slot for bound in call.bounds), *call.lists, *call.any_of, *call.none_of}
    defaults = {
        name: value
        for name, value in intent.optional_slots.items()
        if value not in ("", DONTCARE) and name not in constrained
    }
    return call.model_copy(update={"parameters": defaults | call.parameters})
