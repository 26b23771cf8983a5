"""Access tokens for the services, given in exchange for the tool's signed assertion."""

from collections.abc import Iterable
from typing import Any

import jwt
from itsdangerous import BadData, URLSafeTimedSerializer

from lti_tool.demo.lms.registration import CLIENT_ID

LIFETIME_SECONDS = 3600

MANAGE_LINE_ITEMS = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
READ_LINE_ITEMS = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly"
READ_RESULTS = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly"
POST_SCORES = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
READ_ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
GRADE_SCOPES = (MANAGE_LINE_ITEMS, READ_LINE_ITEMS, READ_RESULTS, POST_SCORES)
SCOPES = (*GRADE_SCOPES, READ_ROSTER)


class Tokens:
    def __init__(self, *, secret: str, token_url: str, tool_jwks_url: str) -> None:
        self._signer = URLSafeTimedSerializer(secret, salt="access-token")
        self._token_url = token_url
        # With no cooldown an unknown `kid` always refetches, so a new key works at once.
        self._tool_keys = jwt.PyJWKClient(tool_jwks_url, timeout=10, cooldown_duration=0)

    def signed_by_tool(
        self, token: str, *, audience: str, require: Iterable[str]
    ) -> dict[str, Any]:
        """Its claims. Raises `jwt.PyJWTError` unless the tool signed it for this audience."""
        return jwt.decode(
            token,
            self._tool_keys.get_signing_key_from_jwt(token).key,
            algorithms=["RS256"],
            issuer=CLIENT_ID,
            subject=CLIENT_ID,
            audience=audience,
            options={"require": ["iat", "exp", *require]},
        )

    def verify_assertion(self, assertion: str) -> None:
        # Moodle ignores the audience, but the standard and other platforms do not.
        self.signed_by_tool(assertion, audience=self._token_url, require=["sub", "jti"])

    def issue(self, scopes: Iterable[str]) -> str:
        return self._signer.dumps(list(scopes))

    def allows(self, token: str, scope: str) -> bool:
        try:
            return scope in self._signer.loads(token, max_age=LIFETIME_SECONDS)
        except BadData:
            return False
