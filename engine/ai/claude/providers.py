"""Who serves Claude. Each is given its credentials, and never looks for the machine's own."""

import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import anthropic

from config.settings import Settings
from engine.errors import Refusal

# The SDK reads these even when it is given everything else.
_AMBIENT = ("ANTHROPIC_CUSTOM_HEADERS", "ANTHROPIC_BEDROCK_BASE_URL", "ANTHROPIC_VERTEX_BASE_URL")
# Its own retries know nothing of a deadline, and sleep for as long as Retry-After says.
_OPTIONS: dict[str, Any] = {"max_retries": 0, "open_telemetry": False}


@dataclass(frozen=True)
class Provider:
    sdk: anthropic.Anthropic | anthropic.AnthropicBedrock | anthropic.AnthropicVertex
    model_ids: Mapping[str, str] = field(default_factory=dict)
    """Its own id for each of Anthropic's names, where they differ."""
    faults: tuple[type[Exception], ...] = ()
    """What a call can raise, besides the SDK's own errors."""


def chosen(settings: Settings) -> Provider:
    for name in _AMBIENT:
        os.environ.pop(name, None)
    # At debug level it logs request bodies, which hold learners' words.
    logging.getLogger("anthropic").setLevel(logging.WARNING)
    if settings.bedrock_api_key:
        return _bedrock(settings, settings.bedrock_api_key.get_secret_value())
    if settings.vertex_key_file:
        return _vertex(settings, settings.vertex_key_file)
    if not (key := settings.anthropic_api_key):
        raise Refusal("This needs a model. Set GREENROOM_ANTHROPIC_API_KEY.")
    url = settings.anthropic_base_url
    return Provider(anthropic.Anthropic(api_key=key.get_secret_value(), base_url=url, **_OPTIONS))


def _bedrock(settings: Settings, key: str) -> Provider:
    # Only a streamed answer imports it, and that would be in the middle of someone's attempt.
    if not find_spec("botocore"):
        raise Refusal("Amazon Bedrock needs the extra greenroom[bedrock]. Install it.")
    sdk = anthropic.AnthropicBedrock(
        api_key=key, aws_region=settings.cloud_region, base_url=settings.cloud_url, **_OPTIONS
    )
    return Provider(sdk, settings.cloud_models)


def _vertex(settings: Settings, key_file: Path) -> Provider:
    try:
        from google.auth.exceptions import GoogleAuthError
        from google.oauth2.service_account import Credentials
    except ImportError:
        raise Refusal("Vertex AI needs the extra greenroom[vertex]. Install it.") from None
    try:
        scopes = ["https://www.googleapis.com/auth/cloud-platform"]
        account = Credentials.from_service_account_file(key_file, scopes=scopes)
    except (OSError, ValueError):
        raise Refusal(f"{key_file} cannot be read as a Google service account's key.") from None
    sdk = anthropic.AnthropicVertex(
        credentials=account,
        project_id=account.project_id,
        region=settings.cloud_region or "",
        base_url=settings.cloud_url,
        **_OPTIONS,
    )
    return Provider(sdk, settings.cloud_models, (GoogleAuthError,))
