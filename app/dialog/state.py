"""What a conversation remembers between turns."""

from pydantic import BaseModel


class DialogState(BaseModel):
    service: str | None = None
