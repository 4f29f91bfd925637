"""Redis and PostgreSQL servers that the tests start, stop and start again."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
import pytest
import redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def find_program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    found = found or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    if found is None:
        (pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip)(f"{name} is not installed")
    return Path(found).resolve()


class _Server:
    stop_signal = signal.SIGKILL
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="slotwise-test-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        if self.process is None:
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            self.process = subprocess.Popen(self.command, cwd=self.folder, user=self.user, **quiet)
            wait_until(lambda: self.process.poll() is not None or self.answers())
            assert self.process.poll() is None, f"{self.command[0]} did not start"

    def stop(self):
        """Abruptly, as a crash would."""
        if self.process is not None:
            self.process.send_signal(self.stop_signal)
            self.process.wait()
            self.process = None


class RedisServer(_Server):
    def __init__(self):
        program = find_program("redis-server").with_name("redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.command = [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False

    def flush(self):
        with redis.from_url(self.url) as client:
            client.flushall()


class PostgresServer(_Server):
    stop_signal = signal.SIGQUIT

    def __init__(self):
        initdb = find_program("initdb")
        super().__init__()
        self.url = f"postgresql://slotwise@127.0.0.1:{self.port}/postgres"
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        options = [
            "-D",
            self.folder / "data",
            "-U",
            "slotwise",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run([initdb, *options], cwd=self.folder, user=self.user, check=True, capture_output=True)
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.command = [initdb.with_name("postgres"), "-D", self.folder / "data", *address, "-c", "fsync=off"]

    def answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url.rpartition('/')[0]}/{name}"

    def drop_database(self, url):
        self.start()
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


class PgBouncer(_Server):
    """In transaction mode, with one server connection that all clients take turns on."""

    def __init__(self, postgres):
        program = find_program("pgbouncer")
        super().__init__()
        self.url = f"postgresql://slotwise@127.0.0.1:{self.port}/postgres"
        self.user = postgres.user
        self.folder.chmod(0o755)
        (self.folder / "pool.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=slotwise\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )
        self.command = [program, "pool.ini"]

    answers = PostgresServer.answers
