"""The services of a tool that is serving people."""

from engine.ai.door import Models
from lti_tool.lti.ags import Ags
from lti_tool.lti.handshake import Handshake
from lti_tool.reporting.grades import GradeSender
from lti_tool.reporting.lrs import StatementSender
from lti_tool.reporting.outbox import Outbox, Sender
from lti_tool.reporting.worker import Worker
from lti_tool.services.attempts import Attempts
from lti_tool.services.claims import Claims
from lti_tool.services.classroom import Classroom
from lti_tool.services.plans import Plans
from lti_tool.services.reports import Reports
from lti_tool.services.results import Results
from lti_tool.services.sessions import Sessions
from lti_tool.services.submissions import Submissions
from lti_tool.services.tool import Tool
from lti_tool.services.turns import Turns
from lti_tool.services.visits import Visits


class Running:
    def __init__(self, tool: Tool, models: Models) -> None:
        database, settings = tool.database, tool.settings
        plans, claims = Plans(tool.library), Claims(database, models)
        senders: dict[str, Sender] = {"grade": GradeSender(database, Ags(tool.keys))}
        if settings.lrs_url:
            senders["statement"] = StatementSender(settings.lrs_url, settings)
        self.tool = tool
        self.worker = worker = Worker(settings, database, Outbox(database, senders))
        self.handshake = Handshake(database, settings.base_url)
        self.visits = Visits(database, tool.library)
        self.sessions = Sessions(database, tool.library)
        self.attempts = Attempts(database, settings, plans, self.sessions, worker)
        self.reports = Reports(database, plans)
        self.results = Results(database, settings, plans, self.reports, worker)
        self.turns = Turns(claims, plans, self.results, worker)
        self.submissions = Submissions(claims, plans, self.results, worker)
        self.classroom = Classroom(database, worker)
        senders["judging"] = self.submissions.judge_owed
