"""Against a server built on the official SDK."""

import json
import socket
import threading
from contextlib import closing
from types import SimpleNamespace

import anyio
import pytest
import uvicorn
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel

from app.backends.remote import RemoteBackends
from app.cli.sources import Choices, read_mcp_server
from app.importing.definitions import Wishes
from app.importing.documents import read_document
from app.importing.schema_file import read_services, write_draft
from cache_store.errors import SlotwiseError
from tests.backends.mock_api import ENVIRONMENT
from tests.servers import wait_until

READS = ToolAnnotations(read_only_hint=True)


class Boat(BaseModel):
    boat: str
    berths: int


class Gear(BaseModel):
    kind: str
    quantity: int = 1


def marina(calls):
    server = MCPServer("marina", log_level="CRITICAL")

    @server.tool(annotations=READS)
    def find_boats(harbour: str, berths: int | None) -> list[Boat]:
        """Find boats for hire"""
        return [Boat(boat="Tern", berths=berths or 2)] if harbour == "Oban" else []

    @server.tool(annotations=READS)
    def get_forecast(harbour: str):
        """Get the forecast"""
        return {"wind": "light"} if harbour == "Oban" else "Gales all day"

    @server.tool()
    async def hire_boat(boat: str, gear: list[Gear], context: Context) -> dict[str, str]:
        """Hire a boat"""
        calls.append((boat, [it.model_dump() for it in gear], context.request_context.meta["idempotency_key"]))
        if boat == "gone":
            raise ToolError("That boat is not available")
        if boat == "crash":
            raise RuntimeError("declined")
        await anyio.sleep(30 if boat == "slow" else 0)
        states = {"dear": "declined", "shared": "pending", "long": "x" * 2_000_000}
        return {"status": states.get(boat, "confirmed")}

    return server.streamable_http_app()


@pytest.fixture(scope="module")
def served():
    calls, app = [], None

    async def guarded(scope, receive, send):
        if scope["type"] == "http" and (b"authorization", b"Bearer api-token") not in scope["headers"]:
            await send({"type": "http.response.start", "status": 401})
            return await send({"type": "http.response.body"})
        return await app(scope, receive, send)

    app = marina(calls)
    with socket.create_server(("127.0.0.1", 0)) as listening:
        server = uvicorn.Server(uvicorn.Config(guarded, log_config=None, timeout_graceful_shutdown=1))
        thread = threading.Thread(target=server.run, args=[[listening]])
        thread.start()
        wait_until(lambda: server.started)
        host = f"127.0.0.1:{listening.getsockname()[1]}"
        yield SimpleNamespace(host=host, url=f"http://{host}/mcp", calls=calls)
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def schema(served, tmp_path_factory):
    """As `slotwise add --mcp` drafts it and then reads it back."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("draft"))
        patch.setenv("SLOTWISE_SECRET_TOKEN", "api-token")
        source = read_mcp_server(served.url, Choices(None, None, Wishes(token_env="SLOTWISE_SECRET_TOKEN")))
        write_draft(source.services, source.draft)
        assert read_services(read_document(source.draft), source.draft) == source.services
    return source.services[0].model_dump(mode="json")


@pytest.fixture
def remote(served):
    with closing(RemoteBackends((served.host,), ENVIRONMENT)) as opened:
        yield opened


@pytest.fixture
def ask(api, schema):
    api.put("/cache/services/Marina", json=schema)

    def ask(intent, backend=None, items=(), **parameters):
        if backend:
            own = next(it["backend"] for it in schema["intents"] if it["name"] == intent)
            api.put(f"/cache/services/Marina/intents/{intent}/backend", json=own | backend).raise_for_status()
        text = json.dumps({"service": "Marina", "intent": intent, "parameters": parameters, "items": items})
        return api.post("/turn", json={"text": text}).json()["api_result"]

    return ask


def hire(ask, boat, **backend):
    return ask("hire_boat", backend, [{"gear_kind": "oar", "quantity": "2"}], boat=boat)


def test_a_search_gives_structured_rows_or_the_tools_own_words(ask):
    assert ask("find_boats", harbour="Oban")["rows"] == [{"boat": "Tern", "berths": "2"}]
    assert ask("find_boats", harbour="Wick", berths="4")["status"] == "empty"
    assert ask("get_forecast", harbour="Oban")["rows"] == [{"result": "wind: light"}]
    assert ask("get_forecast", harbour="Wick")["rows"] == [{"result": "Gales all day"}]


def test_a_transaction_is_keyed_and_recorded(ask, api, served):
    assert hire(ask, "Tern")["status"] == "ok"
    [entry] = api.get("/transactions").json()["items"]
    assert served.calls[-1] == ("Tern", [{"kind": "oar", "quantity": 2}], entry["idempotency_key"])


def test_only_a_sure_answer_is_success_or_failure(ask):
    outcomes = {boat: hire(ask, boat) for boat in ("dear", "gone", "shared", "crash", "long")}
    assert [it["status"] for it in outcomes.values()] == ["failed", "failed", "unknown", "unknown", "unknown"]
    assert (outcomes["gone"]["message"], outcomes["crash"].get("message")) == ("That boat is not available", None)


def test_a_call_that_never_reached_the_tool_is_failed(ask, served):
    before = len(served.calls)
    assert ask("hire_boat", boat="no gear")["status"] == "failed"
    for backend in ({"tool": "missing"}, {"token_env": None}, {"url": served.url + "x"}):
        assert hire(ask, "Tern", **backend)["status"] == "failed"
    assert len(served.calls) == before


def test_a_late_answer_is_unknown(ask, served):
    before = len(served.calls)
    status = hire(ask, "slow", timeout_s=2)["status"]
    assert status == "unknown" or (status, len(served.calls)) == ("failed", before)


def test_the_host_must_be_allowed_and_a_refused_token_is_named(api, schema, served):
    other = json.loads(json.dumps(schema).replace(served.host, "unlisted.invalid"))
    assert "SLOTWISE_BACKEND_HOSTS" in api.put("/cache/services/Marina", json=other).json()["detail"]
    with pytest.raises(SlotwiseError, match="401"):
        read_mcp_server(served.url, Choices(None, None, Wishes()))
