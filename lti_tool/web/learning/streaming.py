"""Answering in lines of JSON, so that a reply can be read while it is still being written."""

import json
import threading
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

from flask import Response, copy_current_request_context, current_app, g

NDJSON = "application/x-ndjson"


def streamed(work: Callable[..., dict[str, Any]]) -> Response:
    """The work has a thread of its own, so that it is recorded even if the browser goes away."""
    lines: SimpleQueue[dict[str, Any]] = SimpleQueue()
    known = vars(g).copy()

    def heard(name: str, text: str) -> None:
        lines.put({"name": name, "text": text})

    def queued() -> None:
        lines.put({"busy": True, "text": ""})

    @copy_current_request_context
    def run() -> None:
        vars(g).update(known)
        try:
            lines.put({"answer": work(heard=heard, queued=queued)})
        except Exception as error:
            problem = current_app.make_response(current_app.handle_user_exception(error))
            lines.put({"problem": problem.get_json()})

    def body() -> Iterator[str]:
        while "text" in (line := lines.get()):
            # Each line has all of the reply so far, so one that is already outdated is skipped.
            if lines.empty():
                yield json.dumps(line) + "\n"
        yield json.dumps(line) + "\n"

    threading.Thread(target=run, name="reply").start()
    # Or nginx would hold the lines back until the last.
    return Response(body(), mimetype=NDJSON, headers={"X-Accel-Buffering": "no"})
