"""The route that drafts a service from a table."""

from typing import Annotated

from fastapi import HTTPException, Query, Request
from pydantic import Field

from app.api.routing import admin_router
from app.api.uploads import FILE_BODIES, Options, RawBody, is_table, saved
from app.importing.tables.drafting import draft_from
from cache_store.schema import Name, Service

router = admin_router(uploads=True)


class DraftView(Service):
    notes: list[str] = Field(description="What was inferred, in plain words. `PUT` ignores it.")


@router.post("/cache/draft", openapi_extra={"requestBody": {"required": True, "content": FILE_BODIES}})
def draft_service(
    service: Annotated[Name, Query(description="A name for it, which also says what the rows are: `GuidedWalks`.")],
    request: Request,
    body: RawBody,
    options: Options,
    booking: Annotated[bool | None, Query(description="Whether the rows can be booked or ordered.")] = None,
) -> DraftView:
    """The draft that `slotwise add` makes. Nothing is stored: `PUT` it as the service, then the table as its rows."""
    if not is_table(request):
        raise HTTPException(415, f"Content-Type: must be one of {', '.join(FILE_BODIES)}")
    with saved(body) as path:
        draft = draft_from(path, options, service, booking)
    return DraftView(**{name: getattr(draft.service, name) for name in Service.model_fields}, notes=draft.notes)
