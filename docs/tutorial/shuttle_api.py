"""Stands in for an API of your own. It checks Slotwise's signature, and books once for each idempotency key."""

import hashlib
import hmac
import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

SECRET = os.environ["SLOTWISE_SECRET_SIGNING"].encode()
DEPARTURES = {"Harbour": "08:15", "Market Square": "08:25", "Visitor Centre": "08:40"}
reservations: dict[str, dict[str, str]] = {}


class Shuttle(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        key = self.headers.get("Idempotency-Key", "")
        if not self.is_signed(key, body):
            self.send_error(401)
        elif self.path == "/get_next_shuttle":
            self.answer({"departure_time": DEPARTURES[json.loads(body)["stop"]]})
        elif self.path == "/reserve_shuttle_seats":
            self.answer(reservations.setdefault(key, {"reference": f"SH-{101 + len(reservations)}"}))
        else:
            self.send_error(404)

    def is_signed(self, key: str, body: bytes) -> bool:
        timestamp = self.headers.get("Slotwise-Timestamp", "0")
        signed = f"{timestamp}\n{self.command}\n{self.path}\n{key}\n".encode() + body
        expected = "v1=" + hmac.new(SECRET, signed, hashlib.sha256).hexdigest()
        is_genuine = hmac.compare_digest(expected.encode(), self.headers.get("Slotwise-Signature", "").encode())
        return is_genuine and abs(time.time() - int(timestamp)) < 300

    def answer(self, reply: dict[str, str]) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", int(sys.argv[1])), Shuttle).serve_forever()
