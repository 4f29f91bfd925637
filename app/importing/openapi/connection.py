"""Where an operation is served, and with what credentials."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from app.importing.tools.json_schema import Schema, Schemas
from app.importing.tools.operation import Operation
from cache_store.backend_spec import HttpBackend
from cache_store.errors import InvalidError


@dataclass(frozen=True, slots=True)
class Connection:
    schemas: Schemas
    endpoint: str | None
    token_env: str
    is_token_forced: bool
    """The operator named a token, so it is sent unless an operation says that it takes none."""
    secret_env: str | None

    def backend(
        self,
        method: str,
        path: str,
        definition: Schema,
        operation: Operation,
        key: tuple[str, str] | None,
        **fields: Any,
    ) -> HttpBackend:
        """`key` is the place and name of an API key that the document defines as a mere parameter."""
        base = self.endpoint or _server(definition.get("servers") or self.schemas.root.get("servers"))
        if not base:
            raise InvalidError("the document names no server in full; give the API's address", "endpoint")
        # Some documents tell apart two operations on one path with a fragment.
        url = base.rstrip("/") + quote(path.partition("#")[0], safe="/{}:@!$&'()*+,;=?%")
        given = {"url": url, "method": method, "secret_env": self.secret_env} | self._token(definition, operation)
        if key and (definition.get("security", self.schemas.root.get("security")) and "token_env" in given):
            operation.note("a second credential is not sent", key[1])
        elif key:
            given |= {"token_env": self.token_env, "token_query" if key[0] == "query" else "token_header": key[1]}
        return HttpBackend.model_validate(given | fields)

    def _token(self, definition: Schema, operation: Operation) -> dict[str, str]:
        """The simplest of the ways to sign in that the operation accepts."""
        root, token = self.schemas.root, {"token_env": self.token_env}
        ways = sorted(definition.get("security", root.get("security")) or [{}], key=len)
        if not ways[0] and (not self.is_token_forced or definition.get("security") == []):
            return {}
        schemes = root.get("components", {}).get("securitySchemes", {})
        for way in filter(None, ways):
            first, *others = way
            if (fields := _scheme_fields(self.schemas.flat(schemes.get(first, {})))) is not None:
                for other in others:
                    operation.note(f"only the credential {first} is sent", other)
                return token | fields
        if ways[0]:
            operation.note("this way to sign in is not supported, so no credential is sent", ", ".join(ways[0]))
            return {}
        return token


def _server(servers: Any) -> str | None:
    for server in servers if isinstance(servers, list) else ():
        url = str(server.get("url"))
        for name, variable in (server.get("variables") or {}).items():
            url = url[:2000].replace(f"{{{name}}}", str(variable.get("default"))[:200])
        if re.match(r"https?://[^{]+$", url):
            return url
    return None


def _scheme_fields(scheme: Schema) -> dict[str, str] | None:
    match scheme.get("type"), str(scheme.get("scheme") or scheme.get("in")).lower():
        case ("http", "bearer") | ("oauth2" | "openidconnect", _):
            return {}
        case "http", "basic":
            return {"token_prefix": "Basic"}
        case "apikey", "header":
            is_whole = scheme.get("name", "").lower() == "authorization"
            return {"token_prefix": ""} if is_whole else {"token_header": scheme.get("name", "")}
        case "apikey", "query":
            return {"token_query": scheme.get("name", "")}
    return None
