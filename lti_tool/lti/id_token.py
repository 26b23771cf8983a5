"""Verifying the message that an LMS signs.

PyLTI1p3 checks the message's shape. Its check of the token is replaced: that has no leeway, takes
a token with no expiry or with other audiences, and does not look again for a new key.
"""

from functools import lru_cache
from typing import Any

import jwt
from pydantic import ValidationError
from pylti1p3.exception import LtiException
from pylti1p3.message_validators.deep_link import DeepLinkMessageValidator
from pylti1p3.message_validators.resource_message import ResourceMessageValidator

from engine.errors import N_
from lti_tool.lti.claims import DEEP_LINKING, LTI, Launch
from lti_tool.lti.errors import TELL_ADMIN, LaunchRefused
from lti_tool.lti.http import TIMEOUT_SECONDS, USER_AGENT
from lti_tool.store.tables import Platform

LEEWAY_SECONDS = 60
_VALIDATORS = {
    "LtiResourceLinkRequest": ResourceMessageValidator(),
    DEEP_LINKING: DeepLinkMessageValidator(),
    # PyLTI1p3's own would refuse Moodle's link from a column's header, which names no student.
    "LtiSubmissionReviewRequest": ResourceMessageValidator(),
}


def verify(token: str, platform: Platform, nonce: str) -> Launch:
    claims = _decode(token, platform)
    if claims["nonce"] != nonce:
        raise LaunchRefused(N_("The message from your LMS belongs to another launch."))
    audiences = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    if {*audiences, str(claims.get("azp", platform.client_id))} != {platform.client_id}:
        raise LaunchRefused(N_("The message from your LMS is meant for another tool."), TELL_ADMIN)
    launch = _read(claims)
    if not platform.any_deployment and launch.deployment_id not in platform.deployment_ids:
        raise LaunchRefused(
            N_("The deployment %(id)s of this LMS is not registered here."),
            TELL_ADMIN,
            id=launch.deployment_id,
        )
    return launch


@lru_cache(maxsize=1000)
def _key_set(url: str) -> jwt.PyJWKClient:
    """An unknown key id fetches the set again at once. Each try uses up a login."""
    return jwt.PyJWKClient(
        url,
        lifespan=3600,
        cooldown_duration=0,
        timeout=TIMEOUT_SECONDS,
        headers={"User-Agent": USER_AGENT},
    )


def _decode(token: str, platform: Platform) -> dict[str, Any]:
    try:
        return jwt.decode(
            token,
            _key_set(platform.jwks_url).get_signing_key_from_jwt(token).key,
            algorithms=["RS256", "RS384", "RS512"],
            issuer=platform.issuer,
            audience=platform.client_id,
            leeway=LEEWAY_SECONDS,
            options={"require": ["exp", "iat", "nonce"]},
        )
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError) as error:
        raise LaunchRefused(
            N_("The message from your LMS has expired, or one of the two clocks is wrong.")
        ) from error
    except (jwt.PyJWKClientConnectionError, jwt.PyJWKSetError, ValueError) as error:
        raise LaunchRefused(
            N_("The keys of your LMS could not be fetched from %(url)s."),
            N_("Try again in a minute. If this comes back, tell whoever looks after your LMS."),
            url=platform.jwks_url,
        ) from error
    except (jwt.PyJWTError, TypeError) as error:
        raise LaunchRefused(
            N_("The message from your LMS could not be verified (%(reason)s)."),
            TELL_ADMIN,
            reason=type(error).__name__,
        ) from error


def _read(claims: dict[str, Any]) -> Launch:
    if (validator := _VALIDATORS.get(str(claims.get(f"{LTI}message_type")))) is None:
        raise LaunchRefused(N_("Greenroom opens only from an activity's own link."))
    incomplete = N_("The message from your LMS is incomplete or faulty (%(reason)s).")
    try:
        launch = Launch.model_validate(claims)
        validator.validate(claims)
    except ValidationError as error:
        problem = error.errors()[0]
        reason = f"{str(problem['loc'][-1]).rpartition('/')[2]}: {problem['msg']}"
        raise LaunchRefused(incomplete, TELL_ADMIN, reason=reason) from None
    except (LtiException, TypeError, AttributeError) as error:
        raise LaunchRefused(incomplete, TELL_ADMIN, reason=error) from error
    return launch
