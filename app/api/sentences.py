"""The route that shows what the assistant says for a service."""

from itertools import islice

from pydantic import BaseModel, Field

from app.api.routing import Cursor, Limit, NameInPath, RuntimeDep, admin_router
from app.dialog.acts import ActKind
from app.storage.paging import Page, page_of
from app.wording.samples import sample_speeches

router = admin_router()


class Sentence(BaseModel):
    intent: str | None
    act: ActKind
    slot: str | None = Field(description="The slot that it asks for or tells.")
    text: str = Field(description="With `{slot}` in place of each value.")


@router.get("/cache/services/{service}/sentences")
def list_sentences(service: NameInPath, runtime: RuntimeDep, cursor: Cursor = 0, limit: Limit = 100) -> Page[Sentence]:
    """The questions, read-backs, outcomes and answers of its live intents, as a turn would word them now."""
    snapshot = runtime.catalog.current()
    live = snapshot.get(snapshot.record(service).name)
    numbered = []
    for number, speech in islice(enumerate(sample_speeches(live) if live else (), 1), cursor, cursor + limit + 1):
        act, text = speech.acts[0], runtime.turns.engine.word(speech).text
        slot = act.slot if act.kind in (ActKind.REQUEST, ActKind.INFORM) else None
        numbered.append((number, Sentence(intent=speech.intent, act=act.kind, slot=slot, text=text)))
    return page_of(numbered, limit)
