"""Every setting, read from `GREENROOM_*` environment variables."""

from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def secure_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be a whole address that starts with https://")
    if parts.scheme == "http" and not _is_loopback(parts.hostname):
        raise ValueError("must use https://, since plain HTTP is for loopback addresses only")
    return url


SecureUrl = Annotated[str, AfterValidator(secure_url)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GREENROOM_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("greenroom", appauthor=False))
    database_url: SecretStr | None = None
    base_url: SecureUrl = "http://localhost:8000"

    anthropic_api_key: SecretStr | None = None
    anthropic_base_url: SecureUrl = "https://api.anthropic.com"
    reader_model: str = "claude-sonnet-5"
    voice_model: str = "claude-haiku-4-5"
    leak_check_model: str = "claude-sonnet-5"
    turn_seconds: Annotated[float, Field(gt=0, le=120)] = 30
    model_dir: Path | None = None

    lrs_url: SecureUrl | None = None
    lrs_username: str | None = None
    lrs_password: SecretStr | None = None
    lrs_include_quotes: bool = False

    @field_validator("base_url")
    @classmethod
    def _is_an_origin(cls, url: str) -> str:
        parts = urlsplit(url.lower())
        if parts.path.strip("/") or parts.query:
            raise ValueError("must have no path: give Greenroom a host name of its own")
        # Spelt as a browser spells it in an Origin header.
        default_port = ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"

    @model_validator(mode="after")
    def _has_both_lrs_credentials(self) -> Self:
        if (self.lrs_username is None) != (self.lrs_password is None):
            raise ValueError("set both GREENROOM_LRS_USERNAME and GREENROOM_LRS_PASSWORD")
        return self
