"""Lists and counts conversations by what `reviews` noted of them."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, Field, computed_field
from sqlalchemy import delete, func, select

from app.storage.database import Database
from app.storage.paging import Page, Period, page_of
from app.storage.reviews import WHOLE, Outcome, Reason, wording_of
from app.storage.tables import conversations, misses, outcomes, turns

_OPENING_CHARS = 200


class Session(BaseModel):
    session_id: str
    started_at: datetime
    active_at: datetime
    turns: int
    services: list[str]
    outcome: Outcome = Field(description="With the service that was asked for, or else of the whole conversation.")
    opening: str = Field(description="The start of its first message.")


class Rates(BaseModel):
    service: str | None = Field(description="Null for all conversations.")
    outcomes: dict[Outcome, int]

    @computed_field
    def conversations(self) -> int:
        return sum(self.outcomes.values())

    @computed_field(description="The share that is `completed` or `answered`.")
    def completion_rate(self) -> float:
        return self._share(Outcome.COMPLETED, Outcome.ANSWERED)

    @computed_field
    def handoff_rate(self) -> float:
        return self._share(Outcome.HANDED_OFF)

    def _share(self, *kinds: Outcome) -> float:
        return sum(self.outcomes.get(kind, 0) for kind in kinds) / sum(self.outcomes.values())


class Missed(BaseModel):
    """One wording, as it was last typed."""

    text: str
    count: int
    reason: Reason
    service: str | None = Field(description="The one that the conversation was about.")
    session_id: str
    at: datetime


@dataclass(frozen=True, slots=True)
class SessionStore:
    database: Database
    shown: Callable[[str, str], str]
    """What an operator may see of a stored message, given its reply too."""

    def page(
        self, period: Period, service: str | None, outcome: Outcome | None, before: int, limit: int
    ) -> Page[Session]:
        """Newest first."""
        wanted = [outcomes.c.service == (service or WHOLE), *period.of(outcomes)]
        wanted += [outcomes.c.outcome == outcome.value] if outcome else []
        wanted += [outcomes.c.id < before] if before else []
        chosen = select(outcomes).where(*wanted).order_by(outcomes.c.id.desc()).limit(limit + 1).subquery()
        first = (turns.c.session_id == chosen.c.session_id) & (turns.c.turn == 1)
        query = (
            select(
                *chosen.c["id", "session_id", "outcome"],
                *conversations.c["active_at", "turn"],
                *turns.c["text", "reply", "at"],
            )
            .select_from(chosen.join(conversations, conversations.c.id == chosen.c.session_id).join(turns, first))
            .order_by(chosen.c.id.desc())
        )
        services = defaultdict(list)
        with self.database.read() as connection:
            rows = connection.execute(query).all()
            named = select(outcomes).where(outcomes.c.session_id.in_([row.session_id for row in rows]))
            for found in sorted(connection.execute(named), key=lambda found: found.id):
                if found.service != WHOLE:
                    services[found.session_id].append(found.service)
        sessions = [
            Session(
                session_id=row.session_id,
                started_at=row.at,
                active_at=row.active_at,
                turns=row.turn,
                services=services[row.session_id],
                outcome=row.outcome,
                opening=self.shown(json.loads(row.text), row.reply)[:_OPENING_CHARS],
            )
            for row in rows
        ]
        return page_of([(row.id, session) for row, session in zip(rows, sessions, strict=True)], limit)

    def rates(self, period: Period) -> list[Rates]:
        """All conversations first, then the services from the busiest."""
        kinds = outcomes.c["service", "outcome"]
        query = select(*kinds, func.count().label("times")).where(*period.of(outcomes)).group_by(*kinds)
        counts: dict[str, dict[Outcome, int]] = defaultdict(dict)
        with self.database.read(unhurried=True) as connection:
            for row in connection.execute(query):
                counts[row.service][row.outcome] = row.times
        busiest = sorted(counts, key=lambda name: (name != WHOLE, -sum(counts[name].values()), name))
        return [Rates(service=name or None, outcomes=counts[name]) for name in busiest]

    def missed(self, period: Period, reason: Reason | None, limit: int) -> list[Missed]:
        """The most frequent wordings, and of those that are as frequent the latest."""
        wanted = [*period.of(misses), *([misses.c.reason == reason.value] if reason else [])]
        times, latest = func.count().label("times"), func.max(misses.c.id).label("latest")
        grouped = select(times, latest).where(*wanted).group_by(misses.c.wording)
        top = grouped.order_by(times.desc(), latest.desc()).limit(limit).subquery()
        query = (
            select(
                top.c.times.label("count"),
                *turns.c["text", "reply"],
                *misses.c["reason", "service", "session_id", "at"],
            )
            .select_from(top.join(misses, misses.c.id == top.c.latest).join(turns))
            .order_by(top.c.times.desc(), top.c.latest.desc())
        )
        with self.database.read(unhurried=True) as connection:
            rows = connection.execute(query).all()
        own = ({"text": self.shown(json.loads(row.text), row.reply), "service": row.service or None} for row in rows)
        return [Missed.model_validate({**row._mapping, **shown}) for row, shown in zip(rows, own, strict=True)]

    def dismiss(self, messages: Collection[str]) -> None:
        with self.database.write(unhurried=True) as connection:
            connection.execute(delete(misses).where(misses.c.wording.in_([wording_of(text) for text in messages])))
