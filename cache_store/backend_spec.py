"""What answers an intent in place of the service's own rows and ledger."""

import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def _variable(prefix: str) -> AfterValidator:
    """Whoever can edit a schema must not be able to have any other variable read, let alone sent somewhere."""

    def check(name: str) -> str:
        if not re.fullmatch(f"{prefix}[A-Z0-9_]{{1,64}}", name):
            raise ValueError(f"give the name of an environment variable that starts with {prefix}, not its value")
        return name

    return AfterValidator(check)


DatabaseVariable = Annotated[str, _variable("SLOTWISE_SQL_")]
SecretVariable = Annotated[str, _variable("SLOTWISE_SECRET_")]
Identifier = Annotated[str, StringConstraints(min_length=1, max_length=128, pattern=r"^[^\x00]+$")]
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


class HttpBackend(Spec):
    kind: Literal["http"] = "http"
    url: Annotated[str, StringConstraints(max_length=2000)]
    """A `{slot}` in the path takes that slot's value."""
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    secret_env: SecretVariable
    token_env: SecretVariable | None = None
    token_header: Annotated[
        str, StringConstraints(pattern=r"^(Authorization|(X-)?A(PI|pi)-Key|X-[A-Za-z-]*Token)$")
    ] = "Authorization"
    rows_at: Identifier | None = None
    """The dotted path of the results within the reply."""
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

    @model_validator(mode="after")
    def _secret_stays_home(self) -> Self:
        if self.token_env == self.secret_env:
            raise ValueError("token_env is sent with each request, so it must differ from secret_env")
        return self


BackendSpec = Annotated[NotConnected | SqlBackend | HttpBackend, Field(discriminator="kind")]
