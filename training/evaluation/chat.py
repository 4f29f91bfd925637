"""A conversation through `POST /turn`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime

from fastapi.testclient import TestClient

from app.api import create_app
from app.cli.client import connect
from app.service.messages import TurnReply, TurnRequest
from app.service.runtime import Runtime
from training.evaluation.causes import call_text
from training.evaluation.corpus import NOW, World
from training.evaluation.subject import Subject, Voice

Post = Callable[[TurnRequest], TurnReply]


@dataclass(frozen=True, slots=True)
class Remote:
    """A running server that already holds the split's services and rows."""

    url: str
    api_key: str | None


@dataclass(slots=True)
class Chat:
    post: Post
    services: list[str] | None = None
    now: datetime = NOW
    turns: list[tuple[str, TurnReply]] = field(default_factory=list)

    def say(self, text: str) -> TurnReply:
        session_id = self.turns[-1][1].session_id if self.turns else None
        reply = self.post(TurnRequest(text=text, session_id=session_id, now=self.now, services=self.services))
        self.turns.append((text, reply))
        return reply

    def transcript(self) -> str:
        lines = []
        for text, reply in self.turns:
            lines += [f"  user: {text}", f"  ours: [{reply.state.service}] {reply.response}"]
            lines += [f"        {call_text(reply.api_call)}"] if reply.api_call else []
        return "\n".join(lines)


@contextmanager
def in_process(runtime: Runtime) -> Iterator[Post]:
    with TestClient(create_app(runtime), "http://localhost") as client:
        yield lambda request: _reply(client.post("/turn", json=_body(request)).raise_for_status().content)


@contextmanager
def open_post(target: Subject | Remote, world: World, voice: Voice) -> Iterator[Post]:
    if isinstance(target, Remote):
        with connect(target.url, target.api_key) as client:
            yield lambda request: _reply(client.post("/turn", json=_body(request)).content)
    else:
        with target.open(world, voice) as runtime, in_process(runtime) as post:
            yield post


def _body(request: TurnRequest) -> object:
    return request.model_dump(mode="json", exclude_none=True)


def _reply(body: bytes) -> TurnReply:
    return TurnReply.model_validate_json(body)
