import logging
import re
import stat

import pytest
from typer.testing import CliRunner

from app.cli import app
from app.service.logs import JsonFormatter
from tests.conftest import ADMIN_TOKEN, CONTEXT_KEY
from tests.scripted import BIKES, RENT

HELLO = {"text": "hello"}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_every_route_but_health_needs_a_secret_and_the_api_key_opens_no_admin_route(open_runtime, serve):
    client = serve(open_runtime(api_key="public-key"))
    paths = client.get("/openapi.json").json()["paths"]
    routes = [(method, re.sub(r"{\w+}", "x", path)) for path in paths for method in paths[path]]
    assert len(routes) > 20
    for method, path in routes:
        if not path.startswith("/health"):
            assert client.request(method, path, content=b"{", headers=bearer("wrong")).status_code == 401, path
        if path.startswith(("/cache", "/sessions", "/transactions")):
            assert client.request(method, path, headers=bearer("public-key")).status_code == 401, path
    assert client.post("/turn", json=HELLO, headers=bearer("public-key")).status_code == 200
    assert client.post("/turn", json=HELLO, headers={"Authorization": "Bearer é".encode()}).status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "rebound.example:8000", "Origin": "http://rebound.example:8000"}, 403),
        ({"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
    ],
    ids=str,
)
def test_a_page_from_elsewhere_cannot_drive_a_loopback_server(scripted_client, headers, status):
    assert scripted_client.post("/turn", json=HELLO, headers=headers).status_code == status


def test_an_allowed_origin_may_call(open_runtime, serve):
    client, origin = serve(open_runtime(allowed_origins="https://a.example, https://b.example")), "https://b.example"
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type,authorization"}
    assert client.options("/turn", headers={"Origin": origin, **asking}).status_code == 200
    response = client.post("/turn", json=HELLO, headers={"Origin": origin})
    assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, origin)


def test_a_generated_admin_token_is_private_and_lasts(open_runtime, serve):
    runtime = open_runtime(admin_token=None)
    first, path = serve(runtime), runtime.settings.data_dir / "admin-token"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    headers = bearer(path.read_text().strip())
    assert first.get("/cache").status_code == 401
    assert serve(open_runtime(admin_token=None)).get("/cache", headers=headers).status_code == 200


def test_logs_hold_request_ids_and_neither_secrets_nor_text(open_runtime, serve, caplog):
    def broken_turn(state, message, *rest):
        raise ValueError(message.text)

    caplog.set_level(logging.INFO, "app")
    caplog.handler.setFormatter(JsonFormatter())
    client = serve(open_runtime(turn_function=broken_turn))
    turn = {"text": "my private words", "context": {"account": "private account"}}
    response = client.post("/turn", json=turn, headers={"X-Request-ID": "trace-7", "X-Context-Key": CONTEXT_KEY})
    client.get("/cache/search", params={"q": "private query"})
    assert (response.status_code, response.headers["x-request-id"]) == (500, "trace-7")
    assert '"request_id": "trace-7"' in caplog.text
    assert "ValueError" in caplog.text
    assert not any(secret in caplog.text + response.text for secret in ("private", ADMIN_TOKEN, CONTEXT_KEY))


def test_metrics_count_stages_calls_and_requests(scripted_client):
    scripted_client.put("/cache/services/Bikes_1", json=BIKES)
    scripted_client.post("/turn", json={"text": RENT})
    lines = scripted_client.get("/metrics").text.splitlines()
    assert 'slotwise_stage_seconds_count{stage="store"} 1.0' in lines
    assert 'slotwise_calls_total{kind="transaction",status="ok"} 1.0' in lines
    assert 'slotwise_http_requests_total{route="/cache/services/{service}",status="201"} 1.0' in lines


@pytest.mark.parametrize(
    ("flags", "variables", "named"),
    [
        (["--host", "0.0.0.0"], {}, "SLOTWISE_API_KEY"),
        ([], {"SLOTWISE_HOST": "0.0.0.0", "SLOTWISE_API_KEY": ""}, "SLOTWISE_API_KEY"),
        (["--workers", "2"], {}, "SLOTWISE_REDIS_URL"),
        ([], {"SLOTWISE_PORT": "http"}, "SLOTWISE_PORT"),
        ([], {"SLOTWISE_API_KEY": "same-secret", "SLOTWISE_CONTEXT_KEY": "same-secret"}, "must differ"),
    ],
    ids=str,
)
def test_serve_refuses_unsafe_settings(tmp_path, flags, variables, named):
    result = CliRunner().invoke(app, ["serve", "--data-dir", str(tmp_path), *flags], env=variables)
    assert result.exit_code == 1
    assert named in result.stderr
    assert "same-secret" not in result.output
