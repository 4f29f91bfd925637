"""`POST /turn`."""

from fastapi import HTTPException, Request, Response

from app.api.problems import MEDIA_TYPE, Problem
from app.api.routing import client_router, server_of
from app.service.messages import OutOfStepError, TurnReply, TurnRequest

router = client_router()

_CONTEXT_KEY = {
    "name": "X-Context-Key",
    "in": "header",
    "description": "`SLOTWISE_CONTEXT_KEY`. Needed with `context`.",
    "schema": {"type": "string"},
}


class OutOfStep(Problem):
    reply: TurnReply | None


@router.post("/turn", response_model=TurnReply, openapi_extra={"parameters": [_CONTEXT_KEY]})
async def take_turn(turn: TurnRequest, request: Request) -> Response:
    """Answers one message. Stage timings are in the `Server-Timing` header."""
    server = server_of(request)
    if turn.context and not server.may_vouch(request.headers.get("x-context-key", "")):
        raise HTTPException(403, "context: needs the server's SLOTWISE_CONTEXT_KEY in the X-Context-Key header")
    try:
        answer = await server.take_turn(turn)
    except OutOfStepError as error:
        document = OutOfStep(title="Conflict", status=409, detail=str(error), reply=error.latest)
        return Response(document.model_dump_json(), 409, media_type=MEDIA_TYPE)
    timings = ", ".join(f"{stage};dur={elapsed_ms:.2f}" for stage, elapsed_ms in answer.timings_ms.items())
    return Response(answer.json, headers={"Server-Timing": timings}, media_type="application/json")
