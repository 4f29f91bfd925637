"""Decides whether a text asks a question that a service has an answer to."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from cache_store.schema import Service, question_key
from models.found import Answered, Query, Verdict
from models.index import Embedded, EntryIndex, Group
from models.ridge import outnumbers, similarity, votes

MAX_OFFERED = 3
_RIVALS = 12
_SAMPLED_ANSWERS = 200
_MIN_DENSITY = 0.35
_OFFERED_BELOW_FLOOR = 0.05


@dataclass(frozen=True, slots=True)
class _Faq:
    """Answers that lie close together ask more of a text. The constants were chosen with `evaluate answers`."""

    service: Service
    density: float
    """The usual cosine of one of its answers with the nearest other."""

    @classmethod
    def of(cls, service: Service, groups: Sequence[Group]) -> Self:
        centres = np.array([group.centre for group in groups])
        sampled = np.arange(0, len(centres), len(centres) // _SAMPLED_ANSWERS + 1)
        cosines = centres[sampled] @ centres.T
        cosines[np.arange(len(sampled)), sampled] = 0
        return cls(service, max(_MIN_DENSITY, float(np.median(cosines.max(axis=1)))))

    @property
    def floor(self) -> float:
        return 0.30 + 0.24 * self.density

    @property
    def margin(self) -> float:
        """By which the best answer's vote must lead."""
        return 0.03 + 0.12 * self.density


@dataclass(slots=True)
class _Candidate:
    found: Answered
    group: Group
    vote: float = 0.0


@dataclass(frozen=True, slots=True)
class AnswerIndex:
    """An immutable snapshot of the live answers."""

    _entries: EntryIndex
    _faqs: Mapping[str, _Faq]

    @classmethod
    def empty(cls) -> Self:
        return cls(EntryIndex.empty(), {})

    def updated(self, put: Mapping[str, tuple[Service, Embedded]], remove: Iterable[str] = ()) -> "AnswerIndex":
        new = {name: part for name, part in put.items() if part[0].answers}
        gone = {*remove, *put} & self._faqs.keys()
        if not new and not gone:
            return self
        entries = self._entries.updated({name: embedded for name, (_, embedded) in new.items()}, gone)
        faqs = {name: faq for name, faq in self._faqs.items() if name not in gone}
        faqs |= {name: _Faq.of(service, entries.groups(name)) for name, (service, _) in new.items()}
        return AnswerIndex(entries, dict(sorted(faqs.items())))

    def verdict(self, query: Query, services: Collection[str] | None = None) -> Verdict:
        allowed = [name for name in self._faqs if services is None or name in services]
        # A question that was offered comes back word for word.
        asked = question_key(query.text)
        for name in allowed:
            if answer := self._faqs[name].service.answer.get(asked):
                return Verdict(Answered(name, answer.question, answer.answer, 1.0))
        if not allowed:
            return Verdict()
        ranked = self._ranked(query, None if len(allowed) == len(self._faqs) else allowed)
        best, *rivals = ranked
        faq = self._faqs[best.found.service]
        if best.found.score >= faq.floor and all(
            best.vote - rival.vote >= faq.margin and not outnumbers(best.group, rival.group, query.vector)
            for rival in rivals
        ):
            return Verdict(best.found)
        offered: dict[str, Answered] = {}
        for found in (candidate.found for candidate in ranked):
            if found.score >= self._faqs[found.service].floor - _OFFERED_BELOW_FLOOR:
                offered.setdefault(question_key(found.question), found)
        return Verdict(None, tuple(offered.values())[:MAX_OFFERED])

    def _ranked(self, query: Query, services: Collection[str] | None) -> list[_Candidate]:
        """The nearest answers, those with most votes first. Questions that share an answer are no rivals."""
        near = self._entries.shortlist(query.vector, _RIVALS, services)
        scored = sorted(((similarity(group, query.vector), group) for group in near), key=lambda pair: -pair[0])
        scores, groups = zip(*scored[:_RIVALS], strict=True)
        by_text: dict[str, _Candidate] = {}
        for score, group, vote in zip(scores, groups, votes(groups, query.vector).tolist(), strict=True):
            entry = group.entries[0]
            answer = self._faqs[entry.service].service.answer[question_key(entry.intent)]
            found = Answered(entry.service, answer.question, answer.answer, score)
            by_text.setdefault(answer.answer, _Candidate(found, group)).vote += vote
        return sorted(by_text.values(), key=lambda candidate: -candidate.vote)
