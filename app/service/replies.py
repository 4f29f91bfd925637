"""A turn as its client gets it, and as it is stored."""

import json
import time
from functools import partial

from app.dialog.commands import Remove, Set
from app.service.catalog import Snapshot
from app.service.masking import Mask, unexplained_numbers
from app.service.messages import (
    CallView,
    CommandView,
    ResultView,
    Span,
    StateView,
    TurnReply,
    TurnRequest,
)
from app.storage.conversations import Conversation, LoggedTurn
from app.turn import Turn
from cache_store.text import printable


def masked_reply(request: TurnRequest, reply: TurnReply, turn: Turn, catalog: Snapshot) -> tuple[str, LoggedTurn]:
    """The reply to send, whose `state` and `api_call` alone have the sensitive values, and the turn to store."""
    services = [catalog.get(name) for name in (turn.service, turn.call and turn.call.service) if name]
    whole, mask = reply.model_dump(mode="json"), Mask.of(*services)
    said = [request.text[span.start : span.end] for span in reply.spans if span.slot in mask.slots]
    intents = [live.schema.intent.get(turn.intent or "") for live in services if live]
    if any(mask.slots.intersection(intent.parameters) for intent in intents if intent):
        said += unexplained_numbers(request.text, [(span.start, span.end) for span in reply.spans])
    mask = Mask.of(*services, secrets=(*turn.secrets, *said)).knowing(whole)
    stored = mask.data(whole)
    # The wording has masked the response. Blotting it again could hide an amount that equals a PIN from its payer.
    live = stored | {name: whole[name] for name in ("response", "state", "api_call")}
    as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    return as_json(live), LoggedTurn(reply.turn, request.turn_id, mask.text(request.text), as_json(stored), time.time())


def reply_to(conversation: Conversation, text: str, turn: Turn, cache_version: int) -> TurnReply:
    spans = [
        Span(
            slot=one.slot,
            start=one.span[0],
            end=one.span[1],
            value=one.value if isinstance(one.value, str) else one.value[0],
        )
        for one in turn.commands
        if isinstance(one, Set) and one.span and not isinstance(one, Remove)
    ]
    return TurnReply(
        session_id=conversation.id,
        turn=conversation.turn + 1,
        # Rows that an earlier version stored, and a back end's, were never cleaned.
        response=printable(turn.response),
        state=StateView(service=turn.service, intent=turn.intent, slots=turn.slots, items=turn.items),
        api_call=CallView.model_validate(vars(turn.call) | {"parameters": turn.call.arguments}) if turn.call else None,
        api_result=ResultView(**vars(turn.result)) if turn.result else None,
        commands=tuple(CommandView.of(command, text) for command in turn.commands),
        acts=turn.acts,
        retrieved=turn.retrieved,
        spans=spans,
        suggestions=turn.suggestions,
        handoff=turn.handoff,
        cache_version=cache_version,
    )
