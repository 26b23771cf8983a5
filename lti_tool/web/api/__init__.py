"""The public API. An embed key admits a call, and a session id says whose work it is."""

from lti_tool.web.api import evaluators, scenarios
from lti_tool.web.api.routing import blueprint

__all__ = ["blueprint", "evaluators", "scenarios"]
