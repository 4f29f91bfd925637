"""An operator's HTTP endpoint on loopback, whose behaviour each test sets."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

SECRET = "a-signing-secret-for-tests"
ENVIRONMENT = {"SLOTWISE_SECRET_SIGNING": SECRET, "SLOTWISE_SECRET_TOKEN": "api-token"}


class MockApi(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.requests, self.bookings = [], {}
        self.status, self.reply, self.manner = 200, {}, "prompt"
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def backend(self, path="/call", **fields):
        return {"kind": "http", "url": f"http://{self.host}{path}", "secret_env": "SLOTWISE_SECRET_SIGNING"} | fields

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        api, manner = self.server, self.server.manner
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        api.requests.append(SimpleNamespace(method=self.command, target=self.path, headers=self.headers, body=body))
        if key := self.headers["Idempotency-Key"]:
            api.bookings.setdefault(key, body)
        if manner == "hang up":
            return
        if manner == "late":
            api.closing.wait()
        with suppress(OSError):
            self.send_response(api.status)
            self.send_header("Location", f"http://{api.host}/moved")
            self.send_header("Set-Cookie", "who=first")
            self.end_headers()
            while manner == "trickle" and not api.closing.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(api.reply if isinstance(api.reply, bytes) else json.dumps(api.reply).encode())

    do_GET = do_PUT = do_PATCH = do_DELETE = do_POST

    def log_message(self, *args):
        pass
