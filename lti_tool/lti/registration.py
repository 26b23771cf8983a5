"""How an LMS comes to know the tool: dynamic registration, and Canvas's JSON configuration."""

from typing import Annotated, Any
from urllib.parse import urlsplit

import requests
from pydantic import AliasPath, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from config.settings import SecureUrl, is_loopback, secure_url, site_of
from engine.errors import N_, Refusal
from engine.files import explain
from lti_tool.lti.claims import (
    COLUMNS_SCOPE,
    DEEP_LINKING,
    RESULTS_SCOPE,
    ROSTER_SCOPE,
    SCORE_SCOPE,
)
from lti_tool.lti.deep_linking import COPIED_FROM
from lti_tool.lti.http import Http
from lti_tool.lti.quirks import canvas

_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_SCOPES = [SCORE_SCOPE, RESULTS_SCOPE, COLUMNS_SCOPE, ROSTER_SCOPE]
_PLACEMENTS = ["assignment_selection", "link_selection"]
_FAILED = N_("The LMS could not be registered: %(reason)s.")
_ABOUT = "Rehearse hard conversations, and submit written work."

_Value = Annotated[str, StringConstraints(min_length=1, max_length=500, pattern=r"^[^\x00]*$")]


class Registration(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, coerce_numbers_to_str=True)

    issuer: _Value
    client_id: _Value
    deployment_id: _Value | None = None
    """With none, any deployment of this client is accepted."""
    auth_url: SecureUrl
    token_url: SecureUrl
    jwks_url: SecureUrl
    token_audience: _Value | None = None


class _Offer(BaseModel):
    issuer: _Value
    authorization_endpoint: SecureUrl
    token_endpoint: SecureUrl
    jwks_uri: SecureUrl
    registration_endpoint: SecureUrl
    authorization_server: str | None = None


class _Acceptance(BaseModel):
    client_id: str | int
    deployment_id: str | int | None = Field(
        None, validation_alias=AliasPath(_TOOL, "deployment_id")
    )


def tool_urls(base_url: str) -> dict[str, str]:
    return {name: f"{base_url}/lti/{name}" for name in ("login", "launch", "jwks")}


def register(base_url: str, configuration_url: str, token: str | None) -> Registration:
    """Asks the LMS how to reach it, and tells it how to reach the tool."""
    http = Http()
    # Canvas wants the token for both calls.
    http.headers.update({"Authorization": f"Bearer {token}"} if token else {})
    try:
        offer = _Offer.model_validate(_json(http.get(_reachable(configuration_url, base_url))))
        # Or one LMS could pass for another.
        if offer.issuer not in canvas.ISSUERS and site_of(offer.issuer) != site_of(
            configuration_url
        ):
            raise ValueError("its issuer is not on its own site")
        endpoint = _reachable(offer.registration_endpoint, base_url)
        accepted = _Acceptance.model_validate(_json(http.post(endpoint, json=_request(base_url))))
        server = offer.authorization_server
        registration = Registration.model_validate(
            {
                "issuer": offer.issuer,
                **accepted.model_dump(),
                "auth_url": offer.authorization_endpoint,
                "token_url": offer.token_endpoint,
                "jwks_url": offer.jwks_uri,
                # Canvas puts a bare host name here, and wants its token address all the same.
                "token_audience": server if server and "://" in server else None,
            }
        )
        return vetted(registration, base_url)
    except ValidationError as error:
        reason = explain(error)
    except requests.RequestException as error:
        reason = type(error).__name__
    except ValueError as error:
        reason = str(error)
    raise Refusal(_FAILED, reason=reason)


def vetted(registration: Registration, base_url: str) -> Registration:
    try:
        for url in (registration.token_url, registration.jwks_url):
            _reachable(url, base_url)
    except ValueError as error:
        raise Refusal(_FAILED, reason=error) from error
    return registration


def _reachable(url: str, base_url: str) -> str:
    """A tool that is in service calls nothing on its own machine at another's word."""
    if is_loopback(secure_url(url)) and not is_loopback(base_url):
        raise ValueError("it gave a loopback address")
    return url


def _json(response: requests.Response) -> Any:
    if not response.ok:
        raise ValueError(f"it answered {response.status_code}")
    return response.json()


def _request(base_url: str) -> dict[str, object]:
    urls = tool_urls(base_url)
    picker = {"type": DEEP_LINKING, "target_link_uri": urls["launch"], "label": "Greenroom"}
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "client_name": "Greenroom",
        "initiate_login_uri": urls["login"],
        "redirect_uris": [urls["launch"]],
        "jwks_uri": urls["jwks"],
        "logo_uri": f"{base_url}/static/icon.svg",
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join(_SCOPES),
        _TOOL: {
            "domain": urlsplit(base_url).netloc,
            "target_link_uri": urls["launch"],
            "description": _ABOUT,
            # No email address is asked for.
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "custom_parameters": COPIED_FROM,
            "messages": [picker | {"placements": _PLACEMENTS}],
            canvas.PRIVACY: "name_only",
        },
    }


def canvas_configuration(base_url: str) -> dict[str, object]:
    urls = tool_urls(base_url)
    picker = {"message_type": DEEP_LINKING, "target_link_uri": urls["launch"]}
    size = {"selection_width": 800, "selection_height": 700}
    return {
        "title": "Greenroom",
        "description": _ABOUT,
        "oidc_initiation_url": urls["login"],
        "target_link_uri": urls["launch"],
        "public_jwk_url": urls["jwks"],
        "scopes": _SCOPES,
        "custom_fields": COPIED_FROM,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": urlsplit(base_url).netloc,
                "privacy_level": "name_only",
                "settings": {
                    "placements": [{"placement": p, **picker, **size} for p in _PLACEMENTS]
                },
            }
        ],
    }
