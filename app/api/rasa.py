"""Rasa's REST channel, for chat widgets that were written for it."""

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, field_validator

from app.api.routing import client_router, server_of
from app.service.messages import Label, Text, TurnRequest

router = client_router()

# Widgets send these payloads by themselves, or from their buttons.
_PAYLOADS = {"/session_start": "start over", "/restart": "start over", "/affirm": "yes", "/deny": "no"}


class RasaMessage(BaseModel):
    # Widgets add fields of their own, such as metadata. None of them is trusted.
    model_config = ConfigDict(
        extra="ignore",
        coerce_numbers_to_str=True,
        json_schema_extra={"examples": [{"sender": "5f0c7d1e-visitor", "message": "Find me a hotel in Boston"}]},
    )

    sender: Label = Field(description="Whoever knows it can continue the conversation, so make it unguessable.")
    message: Text

    @field_validator("sender")
    @classmethod
    def _names_someone(cls, sender: str) -> str:
        if sender.isspace():
            raise ValueError("must not be blank")
        if sender.strip().casefold() == "default":
            raise ValueError("'default' would put every visitor in one conversation; send a random id for each")
        return sender


class Button(BaseModel):
    title: str
    payload: str


class RasaReply(BaseModel):
    recipient_id: str
    text: str
    buttons: list[Button] | None = None
    custom: dict[str, bool] | None = Field(default=None, description='`{"handoff": true}` when a person is needed.')


@router.get("/webhooks/rest/")
@router.get("/webhooks/rest", include_in_schema=False)
async def rasa_health() -> dict[str, str]:
    """Widgets ask this before they show themselves."""
    return {"status": "ok"}


@router.post("/webhooks/rest/webhook", response_model_exclude_none=True)
async def rasa_webhook(incoming: RasaMessage, request: Request) -> list[RasaReply]:
    """Answers one message in the sender's own conversation."""
    text = _PAYLOADS.get(incoming.message.strip().partition("{")[0], incoming.message)
    reply = (await server_of(request).take_turn(TurnRequest(text=text), incoming.sender)).reply
    buttons = [Button(title=answer, payload=answer) for answer in reply.suggestions]
    custom = {"handoff": True} if reply.handoff else None
    return [RasaReply(recipient_id=incoming.sender, text=reply.response, buttons=buttons or None, custom=custom)]
