"""Letting an operator watch a process that keeps running."""

import logging

from prometheus_client import REGISTRY, start_http_server
from prometheus_client.metrics import disable_created_metrics

from engine.errors import Refusal
from lti_tool.cli import logs
from lti_tool.reporting.backlog import Backlog
from lti_tool.services.admin.gate import REMEDY
from lti_tool.services.tool import Tool

log = logging.getLogger(__name__)


def start(tool: Tool) -> None:
    """Metrics have a port of their own, so that no proxy rule is needed to keep them private."""
    settings = tool.settings
    logs.start(settings.log_level)
    if (standing := tool.gate.standing()).is_amiss:
        log.warning("Release gate: %s %s", standing, REMEDY)
    if settings.metrics_port is None:
        return
    disable_created_metrics()  # type: ignore[no-untyped-call]
    REGISTRY.register(Backlog(tool.database, settings))
    try:
        start_http_server(settings.metrics_port, settings.metrics_host)
    except OSError as error:
        raise Refusal(f"Cannot listen on GREENROOM_METRICS_PORT: {error}") from error
