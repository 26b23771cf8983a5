"""The services of a tool that is serving people."""

from engine.ai.door import Models
from lti_tool.lti.ags import Ags
from lti_tool.lti.handshake import Handshake
from lti_tool.reporting.grades import GradeSender
from lti_tool.reporting.lrs import StatementSender
from lti_tool.reporting.outbox import Outbox, Sender
from lti_tool.reporting.worker import Worker
from lti_tool.services.attempts import Attempts
from lti_tool.services.classroom import Classroom
from lti_tool.services.results import Results
from lti_tool.services.tool import Tool
from lti_tool.services.turns import Turns
from lti_tool.services.visits import Visits


def worker_for(tool: Tool) -> Worker:
    settings = tool.settings
    senders: dict[str, Sender] = {"grade": GradeSender(tool.database, Ags(tool.keys))}
    if settings.lrs_url:
        senders["statement"] = StatementSender(settings.lrs_url, settings)
    return Worker(settings, tool.database, Outbox(tool.database, senders))


class Running:
    def __init__(self, tool: Tool, models: Models) -> None:
        database, settings = tool.database, tool.settings
        self.tool = tool
        self.models = models
        self.worker = worker_for(tool)
        self.handshake = Handshake(database, settings.base_url)
        self.visits = Visits(database, tool.library)
        self.attempts = Attempts(database, settings, tool.library, self.worker)
        self.results = Results(database, settings, self.attempts, self.worker)
        self.turns = Turns(database, models, self.attempts, self.results, self.worker)
        self.classroom = Classroom(database, self.worker)
