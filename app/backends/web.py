"""What the back ends that are reached over HTTP share: the hosts and secrets they may use, and an event loop."""

import threading
from collections.abc import Collection, Mapping
from contextlib import ExitStack

import httpx
from anyio.from_thread import BlockingPortal, start_blocking_portal

from app.backends.foreign import variable
from cache_store.backend_spec import WebBackend
from cache_store.errors import InvalidError, SlotwiseError

MAX_REPLY_BYTES = 1 << 20

_DEFAULT_PORTS = {"http": 80, "https": 443}


class NotSentError(SlotwiseError):
    """The call certainly did not reach the back end."""


class Web:
    """Requests run on an event loop, where a deadline can cut short a reply that trickles in."""

    def __init__(self, allowed_hosts: Collection[str], environment: Mapping[str, str]) -> None:
        self.environment = environment
        self._allowed = {host.lower() for host in allowed_hosts}
        self._starting = threading.Lock()
        self._resources = ExitStack()
        self._running: tuple[BlockingPortal, httpx.AsyncHTTPTransport] | None = None

    def check(self, spec: WebBackend) -> None:
        try:
            url = httpx.URL(spec.url)
        except httpx.InvalidURL as error:
            raise InvalidError(str(error), "url") from None
        host, usual = f"[{url.host}]" if ":" in url.host else url.host, _DEFAULT_PORTS[url.scheme]
        entry = f"{host}:{url.port or usual}"
        if entry not in self._allowed and (url.port or host not in self._allowed):
            raise InvalidError(f"{entry} is not in the server's SLOTWISE_BACKEND_HOSTS", "url")
        credentials(spec, self.environment)

    def start(self) -> tuple[BlockingPortal, httpx.AsyncHTTPTransport]:
        """A bare transport follows no redirect, keeps no cookie and takes no proxy from the environment."""
        with self._starting:
            if self._running is None:
                portal = self._resources.enter_context(start_blocking_portal())
                # A limit on connections would let one host take them all. One that the peer is just closing would
                # make a transaction's outcome unknown.
                limits = httpx.Limits(max_connections=None, max_keepalive_connections=64, keepalive_expiry=1)
                transport = httpx.AsyncHTTPTransport(limits=limits)
                self._resources.callback(portal.call, transport.aclose)
                self._running = portal, transport
            return self._running

    def close(self) -> None:
        self._resources.close()


def credentials(spec: WebBackend, environment: Mapping[str, str]) -> dict[str, str]:
    if not spec.token_env:
        return {}
    token = variable(environment, spec.token_env, "token_env")
    if not (token.isascii() and token.isprintable()):
        raise InvalidError(f"{spec.token_env} has characters that a header cannot hold", "token_env")
    is_bare = spec.token_header.lower() == "authorization" and " " not in token
    return {spec.token_header: f"{spec.token_prefix} {token}".lstrip() if is_bare else token}


def check_length(size: int, limit: int = MAX_REPLY_BYTES) -> None:
    if size > limit:
        raise InvalidError(f"the reply is longer than {limit:,} bytes")
