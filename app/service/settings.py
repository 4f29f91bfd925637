"""What an operator can set, by flag or by a `SLOTWISE_*` variable."""

import ipaddress
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveFloat, PositiveInt, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from cache_store.errors import InvalidError

ADMIN_TOKEN_FILE = "admin-token"


def _split_commas(value: object) -> object:
    return [item.strip() for item in value.split(",") if item.strip()] if isinstance(value, str) else value


CommaList = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split_commas)]
Secret = Annotated[SecretStr, Field(min_length=1)]


def _default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "slotwise"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SLOTWISE_", env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: PositiveInt = 1
    data_dir: Path = Field(default_factory=_default_data_dir)
    no_demo: bool = False
    engine: str = "pointer"
    weights: Path | None = None
    device: str = Field(default="auto", pattern=r"^(auto|cpu|cuda(:[0-9]+)?)$")

    admin_token: Secret | None = None
    api_key: Secret | None = None
    context_key: Secret | None = None
    allowed_origins: CommaList = ()
    backend_hosts: CommaList = ()

    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None

    session_idle_s: PositiveFloat = 1800
    retention_days: PositiveFloat = 30
    turn_threads: PositiveInt = 32
    max_queue: PositiveInt = 512
    max_upload_mb: PositiveInt = 256
    drain_s: PositiveInt = 30

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_text: bool = False

    @classmethod
    def load(cls, **flags: Any) -> Self:
        """Flags that were given win over the environment."""
        try:
            return cls(**{name: value for name, value in flags.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
            field = f"SLOTWISE_{first['loc'][0]}".upper() if first["loc"] else None
            raise InvalidError(first["msg"].removeprefix("Value error, "), field) from None

    @model_validator(mode="after")
    def _secrets_differ(self) -> Self:
        if self.api_key and self.api_key in (self.context_key, self.admin_token):
            raise ValueError(
                "SLOTWISE_API_KEY is given to clients, so the admin token and context key must differ from it"
            )
        return self

    def check_servable(self) -> None:
        if not self.api_key and not is_loopback(self.host):
            raise InvalidError(
                f"refusing to listen on {self.host!r} with no SLOTWISE_API_KEY; set one, or use 127.0.0.1"
            )
        if self.workers > 1 and not self.redis_url:
            raise InvalidError("several workers need SLOTWISE_REDIS_URL, which holds the locks that they share")

    def make_data_dir(self) -> Path:
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidError(f"{self.data_dir} cannot be created: {error.strerror}", "--data-dir") from error
        return self.data_dir

    def ensure_admin_token(self) -> str:
        """The token that is set, or else the one in the data folder, which is made on first use."""
        if self.admin_token:
            return self.admin_token.get_secret_value()
        path = self.make_data_dir() / ADMIN_TOKEN_FILE
        try:
            if not path.exists():
                # Linked into place whole, with mode 0600, so that workers that start together agree on one token.
                with tempfile.NamedTemporaryFile("w", dir=self.data_dir) as draft, suppress(FileExistsError):
                    print(secrets.token_urlsafe(32), file=draft, flush=True)
                    os.fsync(draft.fileno())
                    os.link(draft.name, path)
            token = path.read_text().strip()
        except OSError as error:
            advice = "Choose a folder that can be written, or set SLOTWISE_ADMIN_TOKEN"
            raise InvalidError(f"{path} cannot be used: {error.strerror}. {advice}", "--data-dir") from error
        if token:
            return token
        raise InvalidError(f"{path} is empty; delete it to have a new admin token made")
