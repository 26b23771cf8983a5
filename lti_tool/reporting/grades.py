"""Which grade a gradebook is owed, and sending it."""

from collections.abc import Iterable
from uuid import UUID

from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from engine.errors import N_
from lti_tool.lti.ags import Ags, NoAccess
from lti_tool.reporting.outbox import Undelivered
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Delivery, Link, Person, Platform

_REFUSALS = {
    400: N_("The LMS refused the grade. This person may not be a student on the course."),
    404: N_("The LMS no longer has a grade column for this activity."),
    412: N_("The LMS says that the grade column belongs to another tool."),
    422: N_("The LMS refused the grade. The activity may be unpublished or closed."),
}
_DELAYS = {
    401: N_("The LMS does not allow Greenroom to send grades."),
    # Moodle compares in whole seconds with its own last write, so this proves no delivery.
    409: N_("The LMS had only just changed this grade."),
}


def cell(link_id: UUID, person_id: UUID) -> str:
    return f"grade:{link_id}:{person_id}"


def students_attempts(link: Link) -> Select[Attempt]:
    return select(Attempt).filter_by(link_id=link.id, is_trial=False)


def counting(attempts: Iterable[Attempt]) -> Attempt | None:
    """The best final attempt, and the earliest of equals."""
    final = (
        attempt
        for attempt in attempts
        if attempt.is_final and attempt.score is not None and not attempt.is_trial
    )
    return max(final, key=lambda attempt: (attempt.score, -attempt.number), default=None)


def owe(db: Session, link: Link, person_id: UUID) -> None:
    """Brings one gradebook cell's delivery up to date. A worse attempt changes nothing."""
    if link.line_item_url is None:
        return
    person = db.get_one(Person, person_id, with_for_update={"key_share": True})
    attempt = counting(db.scalars(students_attempts(link).filter_by(person_id=person_id)))
    if attempt is None or attempt.ended_at is None:
        return
    payload = {
        "line_item": link.line_item_url,
        "user": person.subject,
        "score": attempt.score,
        "submitted_at": attempt.ended_at.isoformat(timespec="milliseconds"),
    }
    key = cell(link.id, person_id)
    delivery = db.scalar(select(Delivery).filter_by(key=key).with_for_update())
    if delivery is None:
        delivery = Delivery(workspace_id=link.workspace_id, kind="grade", key=key, revision=0)
        db.add(delivery)
    elif delivery.payload == payload:
        return
    delivery.attempt_id, delivery.payload = attempt.id, payload
    delivery.revision += 1
    delivery.state, delivery.tries, delivery.problem, delivery.due_at = "owed", 0, None, now()


def owe_all(db: Session, link: Link) -> None:
    """For a link that has gained a grade column, or a different one."""
    for person_id in sorted(
        {a.person_id for a in db.scalars(students_attempts(link)) if a.person_id}
    ):
        owe(db, link, person_id)


class GradeSender:
    def __init__(self, database: Database, ags: Ags) -> None:
        self._database = database
        self._ags = ags

    def __call__(self, delivery: Delivery) -> None:
        with self._database.reading() as db:
            query = (
                select(Platform).join(Link).join(Attempt).where(Attempt.id == delivery.attempt_id)
            )
            platform = db.scalars(query).one()
        owed = delivery.payload
        grade = Grade().set_user_id(owed["user"]).set_submitted_at(owed["submitted_at"])
        grade.set_score_given(owed["score"]).set_score_maximum(100)
        # Anything less than a final score erases the grade that is there.
        grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
        # The time of sending, since Moodle refuses one from before its own last write.
        grade.set_timestamp(now().isoformat(timespec="milliseconds"))
        try:
            self._ags.post_score(platform, owed["line_item"], grade)
        except NoAccess as error:
            raise Undelivered(N_("The LMS would not give Greenroom access.")) from error
        except LtiServiceException as error:
            status = error.response.status_code
            if status in _REFUSALS:
                raise Undelivered(_REFUSALS[status], lasting=True) from error
            busy = N_("The LMS is busy or down, or the grade is locked.")
            raise Undelivered(_DELAYS.get(status, busy)) from error
