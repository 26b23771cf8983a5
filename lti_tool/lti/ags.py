"""Posting a score, with an access token that is fetched once and kept until it expires."""

import time
from typing import Any, cast

import jwt
from pylti1p3.assignments_grades import AssignmentsGradesService
from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from lti_tool.lti.claims import SCORE_SCOPE
from lti_tool.lti.http import Http
from lti_tool.lti.keys import Keys
from lti_tool.store.tables import Platform


class NoAccess(Exception):
    """The LMS gave no access token, which says nothing about any one score."""


class _Connector(ServiceConnector):
    """One for each registration: PyLTI1p3's own cache shares tokens between an issuer's clients."""

    def __init__(self, platform: Platform, keys: Keys) -> None:
        registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
        # It insists on a key of its own, though `encode_jwt` below does the signing.
        registration.set_auth_token_url(platform.token_url).set_tool_private_key("")
        super().__init__(registration, Http())
        self._keys = keys
        self.tokens: dict[str, tuple[str, float]] = {}

    def encode_jwt(self, message: dict[str, Any], private_key: str, headers: object) -> str:
        key = self._keys.current()
        return jwt.encode(message, key.private, algorithm="RS256", headers={"kid": key.kid})

    def get_access_token(self, scopes: Any) -> str:
        try:
            return super().get_access_token(scopes)
        except (LtiServiceException, KeyError, TypeError, ValueError) as error:
            raise NoAccess from error

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, good_until = self.tokens.get(scope_key, (None, 0))
        return token if time.monotonic() < good_until else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self.tokens[scope_key] = (access_token, time.monotonic() + float(expires_in or 600) * 0.9)


class Ags:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._connectors: dict[tuple[object, str], _Connector] = {}

    def post_score(self, platform: Platform, line_item_url: str, grade: Grade) -> None:
        """Raises `LtiServiceException` with the LMS's answer if that is not a yes."""
        key = (platform.id, platform.token_url)
        if key not in self._connectors:
            self._connectors[key] = _Connector(platform, self._keys)
        connector = self._connectors[key]
        endpoint = {"scope": [SCORE_SCOPE], "lineitem": line_item_url}
        service = AssignmentsGradesService(connector, cast(Any, endpoint))
        try:
            service.put_grade(grade)
        except LtiServiceException as error:
            if error.response.status_code != 401:
                raise
            connector.tokens.clear()
            service.put_grade(grade)
