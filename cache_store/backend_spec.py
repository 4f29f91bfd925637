"""What answers an intent in place of the service's own rows and ledger."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
EACH = "[]"
JSON_TYPE = re.compile(r"^application/([a-z0-9.+_-]{1,64}\+)?json$")

_STEP = re.compile(r"\[\]|(?:\\.|(?!\[\])[^.])+")
_OWN_HEADERS = re.compile(
    r"(?i)host|connection|upgrade|te|trailer|expect|keep-alive|user-agent|idempotency-key|accept(-encoding)?|forwarded"
    r"|(content|transfer|proxy|slotwise|mcp|x-forwarded|x-http-method|x-original|x-rewrite)(-.*)?"
)


def _variable(prefix: str) -> AfterValidator:
    """Whoever can edit a schema must not be able to have any other variable read, let alone sent somewhere."""

    def check(name: str) -> str:
        if not re.fullmatch(f"{prefix}[A-Z0-9_]{{1,64}}", name):
            raise ValueError(f"give the name of an environment variable that starts with {prefix}, not its value")
        return name

    return AfterValidator(check)


def _free_header(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]+", name) or (_OWN_HEADERS.fullmatch(name) and not name.endswith("Token")):
        raise ValueError(f"{name[:64]!r} is not a header that a schema may set")
    return name


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError("expected a time zone such as Europe/Lisbon") from None
    return name


def steps(path: str) -> list[str]:
    """`lines[].a\\.b` as `lines`, `EACH` and `a.b`."""
    return [step if step == EACH else re.sub(r"\\(.)", r"\1", step) for step in _STEP.findall(path)]


def joined(names: Iterable[str]) -> str:
    """The path that has these `steps`."""
    escaped = (name if name == EACH else "." + re.sub(r"([.\[\\])", r"\\\1", name) for name in names)
    return "".join(escaped).removeprefix(".")


DatabaseVariable = Annotated[str, _variable("SLOTWISE_SQL_")]
SecretVariable = Annotated[str, _variable("SLOTWISE_SECRET_")]
Identifier = Annotated[str, StringConstraints(min_length=1, max_length=128, pattern=r"^[^\x00]+$")]
Path = Annotated[str, StringConstraints(min_length=1, max_length=500)]
Seconds = Annotated[float, Field(gt=0, le=20)]


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)


class NotConnected(Spec):
    """The intent tracks state, and says that it has no back end."""

    kind: Literal["none"] = "none"


class SqlBackend(Spec):
    """A table or view that is only ever read."""

    kind: Literal["sql"] = "sql"
    url_env: DatabaseVariable
    table: Identifier
    db_schema: Identifier | None = None
    columns: dict[Identifier, Identifier] = Field(default={}, max_length=256)
    """The column of each slot that is not named like it."""
    order_by: tuple[Identifier, ...] = Field(default=(), max_length=8)
    timeout_s: Seconds = 3


class Success(Spec):
    """The reply means success only with one of these values at this path."""

    model_config = ConfigDict(serialize_by_alias=True)

    at: Path
    values: tuple[Identifier | bool | int, ...] = Field(alias="is", min_length=1, max_length=50)


class Place(Spec):
    """Where a slot's value goes in a request. A date and a time with one place are sent as one date-time."""

    at: Annotated[str, StringConstraints(max_length=500)]
    """A dotted path in the body, where `[]` is a list's element, or the name in a query or of a header."""
    part: Literal["body", "query", "header"] | None = None
    """By default the query for `GET` and `DELETE`, and otherwise the body."""
    type: Literal["number", "date-time"] | None = None
    """What the value is sent as, where the slot's type does not say."""
    separator: Annotated[str, StringConstraints(min_length=1, max_length=1)] | None = None
    """Joins a list's values. With none, a query repeats the name."""
    nullable: bool = False
    """With no value, null is sent."""

    @model_validator(mode="after")
    def _header_is_free(self) -> Self:
        if self.part == "header" and _free_header(self.at).lower() in ("authorization", "cookie"):
            raise ValueError(f"a slot cannot fill the header {self.at}; name a variable in the back end's token_env")
        return self


class WebBackend(Spec):
    """What the back ends that are reached over HTTP share."""

    kind: str
    url: Annotated[str, StringConstraints(max_length=2000)]
    token_env: SecretVariable | None = None
    token_header: Annotated[str, AfterValidator(_free_header)] = "Authorization"
    token_prefix: Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{0,32}$")] = "Bearer"
    """Goes before a token of one word in `Authorization`."""
    rows_at: Path | None = None
    """The dotted path of the results within the reply."""
    success: Success | None = None
    message_at: Path | None = None
    """The dotted path of a reason to tell the user."""
    time_zone: Annotated[str, AfterValidator(_known_zone)] | None = None
    """Of the date-times that users give and are told. By default the server's."""
    timeout_s: Seconds = 5

    @field_validator("url")
    @classmethod
    def _is_plain(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search(r"[^!-~]", url):
            raise ValueError("expected an http or https URL in ASCII, with no spaces")
        if "@" in parts.netloc or "#" in url or "\\" in url:
            raise ValueError("a URL cannot hold a user name, a password, a backslash or a fragment")
        if re.search("[{}]", parts.netloc + PLACEHOLDER.sub("", parts.path) + parts.query):
            raise ValueError("a {slot} may stand only in the path")
        return url


class HttpBackend(WebBackend):
    """A `{slot}` in the URL's path takes that slot's value."""

    kind: Literal["http"] = "http"
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    secret_env: SecretVariable | None = None
    """With none, requests are not signed."""
    token_query: Identifier | None = None
    """The token goes in the query under this name, and not in a header."""
    content_type: Annotated[str, StringConstraints(pattern=JSON_TYPE.pattern)] = "application/json"

    @model_validator(mode="after")
    def _secret_stays_home(self) -> Self:
        if self.token_env and self.token_env == self.secret_env:
            raise ValueError("token_env is sent with each request, so it must differ from secret_env")
        return self


class McpBackend(WebBackend):
    """A tool on a streamable-HTTP MCP server."""

    kind: Literal["mcp"] = "mcp"
    tool: Identifier

    @field_validator("url")
    @classmethod
    def _is_fixed(cls, url: str) -> str:
        if "{" in url:
            raise ValueError("an MCP server's URL cannot hold a {slot}")
        return url


BackendSpec = Annotated[NotConnected | SqlBackend | HttpBackend | McpBackend, Field(discriminator="kind")]
