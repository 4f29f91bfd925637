"""Decides whether a text asks a question that a service has an answer to."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from cache_store.schema import Service, question_key
from models.found import Answered, Query, Verdict
from models.index import Embedded, EntryIndex

MAX_OFFERED = 3
_SHORTLIST = 12
_FLOOR = 0.45
_MARGIN = 0.04


@dataclass(frozen=True, slots=True)
class AnswerIndex:
    """An immutable snapshot of the live answers."""

    _entries: EntryIndex
    _services: Mapping[str, Service]

    @classmethod
    def empty(cls) -> Self:
        return cls(EntryIndex.empty(), {})

    def updated(self, put: Mapping[str, tuple[Service, Embedded]], remove: Iterable[str] = ()) -> "AnswerIndex":
        new = {name: part for name, part in put.items() if part[0].answers}
        gone = {*remove, *put} & self._services.keys()
        if not new and not gone:
            return self
        entries = self._entries.updated({name: embedded for name, (_, embedded) in new.items()}, gone)
        kept = {name: service for name, service in self._services.items() if name not in gone}
        return AnswerIndex(entries, kept | {name: service for name, (service, _) in new.items()})

    def verdict(self, query: Query, services: Collection[str] | None = None) -> Verdict:
        found = []
        for group in self._entries.shortlist(query.vector, _SHORTLIST, services) if self._services else ():
            entry, score = group.entries[0], float((group.vectors @ query.vector).max())
            answer = self._services[entry.service].answer[question_key(entry.intent)]
            found.append(Answered(entry.service, answer.question, answer.answer, score))
        found = sorted((one for one in found if one.score >= _FLOOR), key=lambda one: -one.score)
        asked = [one for one in found if question_key(one.question) == question_key(query.text)]
        if asked or len(found) == 1 or (found and found[0].score - found[1].score >= _MARGIN):
            return Verdict((asked or found)[0])
        return Verdict(None, tuple(found[:MAX_OFFERED]))
