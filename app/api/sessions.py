"""The routes that list conversations, their rates, and the messages that were missed."""

from typing import Annotated

from fastapi import Depends, Query
from pydantic import BaseModel, ConfigDict, Field

from app.api.routing import Cursor, During, Limit, RuntimeDep, admin_router
from app.service.masking import masked_again
from app.service.messages import Text
from app.service.missed import MAX_WORDINGS, Group, groups_of
from app.storage.paging import Page
from app.storage.reviews import Outcome, Reason
from app.storage.sessions import Rates, Session, SessionStore
from cache_store.schema import Name

router = admin_router("history")


class RatesView(BaseModel):
    items: list[Rates] = Field(description="All conversations first, then each service from the busiest.")


class MissesView(BaseModel):
    items: list[Group] = Field(description="The most frequent first.")
    complete: bool = Field(description=f"False if there are wordings beyond the {MAX_WORDINGS} that are grouped.")


class Dismissal(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"messages": ["Tell me a joke"]}]})

    messages: list[Text] = Field(min_length=1, max_length=MAX_WORDINGS)


def _store(runtime: RuntimeDep) -> SessionStore:
    services = runtime.catalog.current().live
    return SessionStore(runtime.database, lambda text, reply: masked_again(services, text, reply)["text"])


Store = Annotated[SessionStore, Depends(_store)]


@router.get("/sessions")
def list_sessions(
    store: Store,
    period: During,
    service: Annotated[Name | None, Query()] = None,
    outcome: Outcome | None = None,
    cursor: Cursor = 0,
    limit: Limit = 100,
) -> Page[Session]:
    """Newest first, by when each began, or with `service` by when it came to that service."""
    return store.page(period, service, outcome, cursor, limit)


@router.get("/rates")
def list_rates(store: Store, period: During) -> RatesView:
    """How many of the stored conversations were completed, and how many handed off."""
    return RatesView(items=store.rates(period))


@router.get("/misses")
def list_misses(
    runtime: RuntimeDep, store: Store, period: During, reason: Reason | None = None, limit: Limit = 50
) -> MissesView:
    """The messages that were refused, not understood, left unanswered or handed off, grouped by likeness."""
    missed = store.missed(period, reason, MAX_WORDINGS + 1)
    groups = groups_of(missed[:MAX_WORDINGS], runtime.catalog.current(), limit)
    return MissesView(items=groups, complete=len(missed) <= MAX_WORDINGS)


@router.post("/misses/dismiss", status_code=204)
def dismiss_misses(dismissal: Dismissal, store: Store) -> None:
    """Takes these wordings off the list until they are missed again. Transcripts keep them."""
    store.dismiss(dismissal.messages)
