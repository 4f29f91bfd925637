"""Replicas as real processes, and a bank for them to send payments to."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from tests.servers import free_port, wait_until

PATIENCE_S = 120
_TOKEN = "admin-token-for-replicas"


class Replica:
    def __init__(self, variables, log):
        self.port, self.log, self.process = free_port(), log, None
        self._variables = variables | {"SLOTWISE_PORT": str(self.port)}
        headers = {"Authorization": f"Bearer {_TOKEN}"}
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.port}", headers=headers, timeout=60, trust_env=False)

    def launch(self):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("SLOTWISE_")}
        command = [Path(sys.executable).with_name("slotwise"), "serve"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=inherited | self._variables, stdout=log, stderr=log)

    def is_ready(self):
        assert self.process.poll() is None, self.log.read_text()[-4000:]
        try:
            return self.http.get("/health/ready").is_success
        except httpx.TransportError:
            return False

    def wait(self):
        # The first start on a machine also downloads and converts the models.
        wait_until(self.is_ready, 3 * PATIENCE_S)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def close(self):
        self.kill()
        self.http.close()

    def items(self, path):
        page = {"items": [], "next": 0}
        while page["next"] is not None:
            page = self.http.get(path, params={"cursor": page["next"], "limit": 1000}).raise_for_status().json()
            yield from page["items"]


@dataclass(frozen=True)
class Order:
    key: str
    amount: float


class Bank(ThreadingHTTPServer):
    """Notes each order on arrival, and answers once `open` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Teller)
        self.address = f"127.0.0.1:{self.server_port}"
        self.orders = []
        self.open = threading.Event()
        self.open.set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.open.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Teller(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.orders.append(Order(self.headers["Idempotency-Key"], body["amount"]))
        # Long enough that faults often strike between the order and its commit.
        time.sleep(0.05)
        self.server.open.wait(PATIENCE_S)
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", "2")
        self.end_headers()
        self.wfile.write(b"{}")

    def log_message(self, *message):
        pass


@dataclass(frozen=True)
class Cluster:
    replicas: list[Replica]
    bank: Bank


@contextmanager
def started_together(database_url, redis_url, folder, count=2, demo=False):
    with ExitStack() as stack:
        bank = stack.enter_context(closing(Bank()))
        settings = {
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            "DATA_DIR": str(folder),
            "DEVICE": "cpu",
            "NO_DEMO": str(not demo),
            "ADMIN_TOKEN": _TOKEN,
            "BACKEND_HOSTS": bank.address,
            "SECRET_BANK": "a secret shared with the bank",
        }
        variables = {f"SLOTWISE_{name}": value for name, value in settings.items()}
        replicas = [stack.enter_context(closing(Replica(variables, folder / f"replica-{n}.log"))) for n in range(count)]
        for replica in replicas:
            replica.launch()
        for replica in replicas:
            replica.wait()
        yield Cluster(replicas, bank)
