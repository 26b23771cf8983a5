"""The log: one JSON object a line, on standard error."""

import json
import logging
import traceback
from datetime import UTC, datetime

from flask import g, has_app_context


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if has_app_context() and "request_id" in g:
            line["request_id"] = g.request_id
        if record.exc_info and (error := record.exc_info[1]):
            # Not its message, which can quote a token or a learner's words.
            line["error"] = type(error).__name__
            line["traceback"] = "".join(traceback.format_tb(error.__traceback__))
        return json.dumps(line)


def start(level: str) -> None:
    """Libraries stay at warnings, since below that they log addresses and bodies."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for ours in ("lti_tool", "evaluators", "engine"):
        logging.getLogger(ours).setLevel(level.upper())
    granian = logging.getLogger("_granian")
    granian.handlers, granian.propagate = [], True
