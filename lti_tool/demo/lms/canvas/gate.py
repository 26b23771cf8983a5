"""What stands before Canvas's services: a demand for a User-Agent, and `RequestThrottle`."""

import threading
import time

from flask import Flask, Response, g, request

CEILING = 600
DRAINED_PER_SECOND = 10
RESERVED_PER_REQUEST = 50

NO_USER_AGENT = (
    "You are not authorized to access this site because you have not provided a valid user agent."
)


class Bucket:
    """A request costs the seconds it took, but holds far more than that while it is in flight."""

    def __init__(self) -> None:
        self._level, self._at = 0.0, time.monotonic()
        self._changing = threading.Lock()

    def add(self, amount: float) -> float:
        """Gives the room that is left."""
        with self._changing:
            now = time.monotonic()
            drained = max(0, self._level - (now - self._at) * DRAINED_PER_SECOND)
            self._level, self._at = max(0, drained + amount), now
            return CEILING - self._level


def install(app: Flask) -> None:
    bucket = Bucket()

    @app.before_request
    def admit() -> Response | None:
        if request.blueprint not in ("oauth", "ags", "nrps"):
            return None
        if not request.user_agent.string:
            return Response(NO_USER_AGENT, 403)
        g.arrived = time.monotonic()
        if bucket.add(RESERVED_PER_REQUEST) <= 0:
            return Response("403 Forbidden (Rate Limit Exceeded)\n", 403, mimetype="text/plain")
        return None

    @app.after_request
    def charge(response: Response) -> Response:
        if "arrived" in g:
            room = bucket.add(time.monotonic() - g.arrived - RESERVED_PER_REQUEST)
            throttled = response.status_code == 403
            response.headers["X-Rate-Limit-Remaining"] = f"{0 if throttled else max(0, room):.1f}"
        return response
