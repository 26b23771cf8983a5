"""Every setting, read from `GREENROOM_*` environment variables."""

import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def secure_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be a whole address that starts with https://")
    if parts.scheme == "http" and not is_loopback(url):
        raise ValueError("must use https://, since plain HTTP is for loopback addresses only")
    origin(site_of(url))
    return url


def site_of(url: str) -> str:
    """As a browser spells it in an Origin header."""
    parts = urlsplit(url.lower())
    default_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.removesuffix(default_port)}"


def origin(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url, re.ASCII | re.IGNORECASE):
        raise ValueError("must be a site with no path, such as https://example.edu")
    return site_of(url)


SecureUrl = Annotated[str, AfterValidator(secure_url)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GREENROOM_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("greenroom", appauthor=False))
    database_url: SecretStr | None = None
    base_url: Annotated[SecureUrl, AfterValidator(origin)] = "http://localhost:8000"
    proxies: Annotated[int, Field(ge=0, le=5)] = 0
    log_level: Literal["info", "warning", "error"] = "warning"
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    metrics_host: str = "127.0.0.1"

    anthropic_api_key: SecretStr | None = None
    anthropic_base_url: SecureUrl = "https://api.anthropic.com"
    bedrock_api_key: SecretStr | None = None
    vertex_key_file: Path | None = None
    cloud_region: Annotated[str, Field(pattern=r"^[a-z0-9-]+$")] | None = None
    cloud_url: SecureUrl | None = None
    cloud_models: dict[str, str] = {}
    reader_model: str = "claude-sonnet-5"
    voice_model: str = "claude-haiku-4-5"
    leak_check_model: str = "claude-sonnet-5"
    judge_model: str = "claude-sonnet-5"
    designer_model: str = "claude-sonnet-5"
    prepare_lines: bool = True
    judge_in_parts: bool = True
    judge_seconds: Annotated[float, Field(gt=0, le=600)] = 90
    turn_seconds: Annotated[float, Field(gt=0, le=120)] = 30
    model_dir: Path | None = None

    lrs_url: SecureUrl | None = None
    lrs_username: str | None = None
    lrs_password: SecretStr | None = None
    lrs_include_quotes: bool = False

    @property
    def cloud(self) -> str | None:
        """Who serves Claude, if Anthropic does not."""
        if self.bedrock_api_key:
            return "Amazon Bedrock"
        return "Google Vertex AI" if self.vertex_key_file else None

    @property
    def has_claude(self) -> bool:
        return bool(self.anthropic_api_key or self.cloud)

    @model_validator(mode="after")
    def _has_one_whole_provider(self) -> Self:
        if sum(map(bool, (self.anthropic_api_key, self.bedrock_api_key, self.vertex_key_file))) > 1:
            raise ValueError(
                "set only one of GREENROOM_ANTHROPIC_API_KEY, _BEDROCK_API_KEY and _VERTEX_KEY_FILE"
            )
        if self.cloud and not self.cloud_region:
            raise ValueError(f"{self.cloud} needs GREENROOM_CLOUD_REGION")
        used = {model for name, model in self if name.endswith("_model")}
        if self.bedrock_api_key and (unknown := sorted(used - self.cloud_models.keys())):
            raise ValueError(f"GREENROOM_CLOUD_MODELS needs Bedrock's id for {', '.join(unknown)}")
        return self

    @model_validator(mode="after")
    def _has_both_lrs_credentials(self) -> Self:
        if (self.lrs_username is None) != (self.lrs_password is None):
            raise ValueError("set both GREENROOM_LRS_USERNAME and GREENROOM_LRS_PASSWORD")
        return self
