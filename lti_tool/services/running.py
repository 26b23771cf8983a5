"""The services of a tool that is serving people."""

from engine.ai.door import Models
from evaluators.grading import with_grader
from lti_tool.lti.advantage import Advantage
from lti_tool.lti.handshake import Handshake
from lti_tool.reporting.lrs import StatementSender
from lti_tool.reporting.outbox import Outbox, Sender
from lti_tool.reporting.scores import GradeSender
from lti_tool.reporting.worker import Worker
from lti_tool.services.allowances import Allowances
from lti_tool.services.calibration.collected import Collected
from lti_tool.services.calibration.judging import Judging
from lti_tool.services.calibration.regrading import Regrading
from lti_tool.services.lms.courses import Courses
from lti_tool.services.lms.launches import Launches
from lti_tool.services.lms.links import Links
from lti_tool.services.playing.attempts import Attempts
from lti_tool.services.playing.claims import Claims
from lti_tool.services.playing.plans import Plans
from lti_tool.services.playing.sessions import Sessions
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.playing.submissions import Submissions
from lti_tool.services.playing.turns import Turns
from lti_tool.services.playing.voicings import Voicings
from lti_tool.services.reviewing.agreement import Agreement
from lti_tool.services.reviewing.classroom import Classroom
from lti_tool.services.reviewing.flags import Flags
from lti_tool.services.reviewing.recounts import Recounts
from lti_tool.services.reviewing.reports import Reports
from lti_tool.services.reviewing.reviews import Reviews
from lti_tool.services.studio.designs import Designs
from lti_tool.services.studio.previews import Previews
from lti_tool.services.studio.suggestions import Suggestions
from lti_tool.services.tool import Tool
from lti_tool.services.visits import Visits


class Running:
    def __init__(self, tool: Tool, models: Models) -> None:
        database, settings = tool.database, tool.settings
        plans, claims = Plans(tool.library), Claims(database, with_grader(models))
        advantage, settlement = Advantage(tool.keys), Settlement(settings, plans)
        senders: dict[str, Sender] = {"grade": GradeSender(database, advantage, settings.base_url)}
        senders["statement"] = statements = StatementSender(database, settings)
        outbox = Outbox(database, senders, {"statement": statements.workspaces})
        self.tool = tool
        self.designs = Designs(tool, models.asker)
        self.worker = worker = Worker(settings, database, outbox)
        self.allowances = Allowances(database)
        self.handshake = Handshake(database, settings.base_url)
        self.launches = Launches(database, tool.library, settlement, worker)
        self.visits = Visits(database, tool.library)
        self.sessions = Sessions(database, tool.library)
        voicings = Voicings(database, tool.library, models, settings)
        self.attempts = Attempts(
            database,
            plans,
            self.sessions,
            settlement,
            worker,
            voicings,
            has_model=models.asker is not None,
        )
        self.reports = Reports(database, plans)
        self.turns = Turns(claims, plans, settlement, worker, voicings)
        self.submissions = Submissions(claims, plans, settlement, worker)
        self.reviews = Reviews(database, self.reports, settlement, worker)
        self.agreement = Agreement(database, self.reports)
        self.flags = Flags(database, self.reports, tool.secret("review links"))
        self.links = Links(tool, settlement, worker)
        self.courses = Courses(database, advantage, plans)
        self.classroom = Classroom(database, worker)
        self.previews = Previews(database, tool.library, tool.drafts)
        self.suggestions = Suggestions(database, models)
        self.collected = Collected(database, self.reports)
        self.calibrating = Judging(database, models)
        self.regrading = Regrading(database, tool.library, self.reports, settlement)
        senders |= {
            "calibration": self.calibrating,
            "judging": self.submissions.judge_owed,
            "course": self.courses,
            "recount": Recounts(database, settlement),
            "clock": self.turns.close_abandoned,
            "voicing": voicings,
        }
        worker.chores.append(tool.privacy.expire)
        worker.chores += [tool.samples.expire, self.calibrating.expire]
        worker.chores.append(self.previews.expire)
        worker.chores.append(self.allowances.expire)
