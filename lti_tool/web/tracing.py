"""Each request's id, its line in the log, and its place in the metrics."""

import logging
import secrets
import time

from flask import Flask, Response, g, request
from prometheus_client import Counter, Histogram

log = logging.getLogger(__name__)

_REQUESTS = Counter("greenroom_requests", "Requests answered.", ["method", "route", "status"])
_SECONDS = Histogram(
    "greenroom_request_seconds",
    "Time until an answer began.",
    ["method", "route"],
    buckets=(0.01, 0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 30, 90),
)


def init_app(app: Flask) -> None:
    """Before any other hook, so that a request that one refuses has an id too."""
    app.before_request(_begin)
    app.after_request(_end)


def _begin() -> None:
    g.request_id, g.request_began = secrets.token_hex(8), time.perf_counter()


def _end(response: Response) -> Response:
    seconds, status = time.perf_counter() - g.request_began, response.status_code
    # The pattern, since a path holds tokens. With no route, even the method is a stranger's text.
    method, route = (request.method, request.url_rule.rule) if request.url_rule else ("", "")
    response.headers["X-Request-ID"] = g.request_id
    _REQUESTS.labels(method, route, status).inc()
    _SECONDS.labels(method, route).observe(seconds)
    level = logging.ERROR if status >= 500 else logging.WARNING if status >= 400 else logging.INFO
    fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    log.log(level, "Answered %d", status, extra={"fields": fields})
    return response
