"""An LMS's services, with access tokens that are fetched once and kept until they expire."""

import json
import threading
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode, urlsplit

from pydantic import BaseModel
from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from pylti1p3.registration import Registration
from pylti1p3.service_connector import ServiceConnector

from config.settings import secure_url, site_of
from lti_tool.lti.claims import COLUMNS_SCOPE, RESULTS_SCOPE, ROSTER_SCOPE, SCORE_SCOPE
from lti_tool.lti.http import Http
from lti_tool.lti.keys import Keys
from lti_tool.store.tables import Platform

_MOST_PAGES = 1000
_LIS = "application/vnd.ims.lis."


class NoAccess(Exception):
    """The LMS gave no access token, which says nothing about any one score."""


class Listed(BaseModel, coerce_numbers_to_str=True):
    """Someone on a roster."""

    user_id: str
    name: str | None = None
    roles: list[str] | None = None
    status: str | None = None


class _Connector(ServiceConnector):
    """One for each registration: PyLTI1p3's own cache shares tokens between an issuer's clients."""

    def __init__(self, platform: Platform, keys: Keys) -> None:
        registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
        # It insists on a key of its own, though `encode_jwt` below does the signing.
        registration.set_auth_token_url(platform.token_url).set_tool_private_key("")
        registration.set_auth_audience(platform.token_audience or platform.token_url)
        super().__init__(registration, Http())
        self._keys = keys
        self._fetching = threading.Lock()
        self.tokens: dict[str, tuple[str, float]] = {}

    def encode_jwt(self, message: dict[str, Any], private_key: str, headers: object) -> str:
        return self._keys.current().sign(message)

    def get_access_token(self, scopes: Any) -> str:
        try:
            # One thread fetches, and the others then find it cached.
            with self._fetching:
                return super().get_access_token(scopes)
        except (LtiServiceException, KeyError, TypeError, ValueError) as error:
            raise NoAccess from error

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, good_until = self.tokens.get(scope_key, (None, 0))
        return token if time.monotonic() < good_until else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        self.tokens[scope_key] = (access_token, time.monotonic() + float(expires_in or 600) * 0.9)


def _beneath(line_item: str, name: str) -> str:
    """Moodle's line items have a query, which must stay last."""
    parts = urlsplit(line_item)
    return parts._replace(path=f"{parts.path.rstrip('/')}/{name}").geturl()


def with_query(url: str, **params: str) -> str:
    return f"{url}{'&' if '?' in url else '?'}{urlencode(params)}"


class Advantage:
    """Each call raises `LtiServiceException` with the LMS's answer if that is not a yes."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._connectors: dict[tuple[object, ...], _Connector] = {}

    def token(self, platform: Platform) -> str:
        return self._connector(platform).get_access_token([SCORE_SCOPE])

    def post_score(self, platform: Platform, line_item: str, grade: Grade) -> None:
        sent = {"data": grade.get_value(), "content_type": f"{_LIS}v1.score+json"}
        self._call(platform, SCORE_SCOPE, _beneath(line_item, "scores"), is_post=True, **sent)

    def results(
        self, platform: Platform, line_item: str, user: str | None = None
    ) -> dict[str, float]:
        """The gradebook's own percentages, by the LMS's id for each student who has one."""
        url = _beneath(line_item, "results")
        url = with_query(url, user_id=user) if user else url
        pages = self._pages(platform, RESULTS_SCOPE, url, f"{_LIS}v2.resultcontainer+json")
        return {
            str(result["userId"]): 100 * result["resultScore"] / (result.get("resultMaximum") or 1)
            for page in pages
            for result in page or ()
            if result.get("resultScore") is not None
        }

    def members(self, platform: Platform, url: str) -> list[Listed]:
        accept = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        return [
            Listed.model_validate(each)
            for page in self._pages(platform, ROSTER_SCOPE, url, accept)
            for each in page["members"]
        ]

    def columns(self, platform: Platform, line_items: str, resource_id: str) -> list[str]:
        url = with_query(line_items, resource_id=resource_id)
        pages = self._pages(platform, COLUMNS_SCOPE, url, f"{_LIS}v2.lineitemcontainer+json")
        return [
            each["id"]
            for page in pages
            for each in page or ()
            if each.get("resourceId") == resource_id
        ]

    def add_column(self, platform: Platform, line_items: str, resource_id: str, label: str) -> str:
        """Tied to no link, since a second column on a link makes Moodle stop naming the first."""
        column = json.dumps({"label": label, "scoreMaximum": 100, "resourceId": resource_id})
        kinds = dict.fromkeys(("content_type", "accept"), f"{_LIS}v2.lineitem+json")
        answer = self._call(platform, COLUMNS_SCOPE, line_items, is_post=True, data=column, **kinds)
        return secure_url(answer["body"]["id"])

    def _pages(self, platform: Platform, scope: str, first: str, accept: str) -> Iterator[Any]:
        url = first
        for _ in range(_MOST_PAGES):
            answer = self._call(platform, scope, url, accept=accept)
            yield answer["body"]
            if not (url := answer["next_page_url"]):
                return
            if site_of(url) != site_of(first):
                break
        raise ValueError("the pages lead to another site, or never end")

    def _call(self, platform: Platform, scope: str, url: str, **options: Any) -> Any:
        connector = self._connector(platform)
        try:
            return connector.make_service_request([scope], url, **options)
        except LtiServiceException as error:
            if error.response.status_code != 401:
                raise
            connector.tokens.clear()
            return connector.make_service_request([scope], url, **options)

    def _connector(self, platform: Platform) -> _Connector:
        key = (platform.id, platform.token_url, platform.token_audience)
        if key not in self._connectors:
            self._connectors.setdefault(key, _Connector(platform, self._keys))
        return self._connectors[key]
