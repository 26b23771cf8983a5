"""What the grade and roster services share: access, addresses, paging and refusals."""

import json
from collections.abc import Sequence
from typing import TypeVar
from urllib.parse import urlencode

from flask import Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.site import site

T = TypeVar("T")

LARGEST_PAGE = 50


def require(*any_of: str) -> None:
    bearer = request.authorization
    token = bearer.token if bearer and bearer.type == "bearer" else None
    if not any(site().tokens.allows(token or "", scope) for scope in any_of):
        abort(401, "Unauthorized")


def service_url(endpoint: str, **values: str) -> str:
    return site().url_for(endpoint, **site().mode.service_query, **values)


def page_of(items: Sequence[T], size: int | None) -> tuple[Sequence[T], dict[str, str]]:
    """The page that was asked for, and the headers that lead to the next."""
    if size is None:
        return items, {}
    size = min(max(1, request.args.get("limit", size, type=int)), LARGEST_PAGE)
    page = max(1, request.args.get("page", 1, type=int))
    pages = {"current": page, "first": 1}
    if page * size < len(items):
        pages["next"] = page + 1
    links = (
        f"<{site().url}{request.path}?{urlencode(request.args.to_dict() | {'page': str(number)})}>"
        f'; rel="{relation}"'
        for relation, number in pages.items()
    )
    return items[(page - 1) * size : page * size], {"Link": ",".join(links)}


def answer(body: object, mimetype: str, headers: dict[str, str] | None = None) -> Response:
    return Response(json.dumps(body), mimetype=mimetype, headers=headers)


def refused(error: HTTPException) -> ResponseReturnValue:
    return jsonify(site().mode.error_body(error)), error.code or 500
