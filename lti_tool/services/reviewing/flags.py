"""A learner's ways to question a result: a flag, or a link for a facilitator."""

from datetime import timedelta
from uuid import UUID

from itsdangerous import BadData, URLSafeTimedSerializer

from engine.errors import N_, NotAllowedNow
from lti_tool.services import access
from lti_tool.services.errors import NotFound
from lti_tool.services.reviewing.reports import Report, Reports
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Flag, Visit

MOST_FLAGS = 20
LINK_LIFETIME = timedelta(days=7)


class Flags:
    def __init__(self, database: Database, reports: Reports, secret: str) -> None:
        self._database = database
        self._reports = reports
        self._signer = URLSafeTimedSerializer(secret, salt="review link")

    def raise_one(self, visit: Visit, attempt_id: UUID, about: str, comment: str) -> None:
        with self._database.writing() as db:
            report = self._reports.of(db, access.workable(db, access.own(visit), attempt_id))
            if not report.results or len(report.flags) >= MOST_FLAGS:
                raise NotAllowedNow(N_("No more can be flagged on this attempt."))
            if (about, comment) not in {(flag.about, flag.comment) for flag in report.flags}:
                db.add(
                    Flag(
                        workspace_id=visit.workspace_id,
                        attempt_id=attempt_id,
                        about=about,
                        comment=comment,
                    )
                )

    def link_for(self, visit: Visit, attempt_id: UUID) -> str:
        if visit.is_preview or not self._reports.own(visit, attempt_id).can_be_shared:
            raise NotFound
        return self._signer.dumps(attempt_id.hex)

    def shared(self, token: str) -> Report:
        expired = NotFound(N_("This review link has expired. Please ask the learner for another."))
        try:
            attempt_id = UUID(self._signer.loads(token, max_age=int(LINK_LIFETIME.total_seconds())))
        except BadData as error:
            raise expired from error
        with self._database.reading() as db:
            attempt = db.get(Attempt, attempt_id)
            if attempt is None or not (report := self._reports.of(db, attempt)).can_be_shared:
                raise expired
            return report
