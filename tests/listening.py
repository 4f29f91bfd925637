"""Serves a runtime on a real port, for clients that cannot be handed the app."""

import socket
import threading
from contextlib import contextmanager

import uvicorn

from app.api import create_app


@contextmanager
def listening(runtime):
    server = uvicorn.Server(uvicorn.Config(create_app(runtime), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
