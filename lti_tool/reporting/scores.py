"""Sending an owed grade to its gradebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import isclose

from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade
from sqlalchemy import bindparam, select

from engine.errors import N_
from lti_tool.lti.advantage import Advantage, NoAccess
from lti_tool.lti.claims import RESULTS_SCOPE
from lti_tool.lti.quirks import quirks_of
from lti_tool.reporting.grades import UNREAD, WHOLE, found_earlier
from lti_tool.reporting.outbox import Undelivered, save_memo
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Delivery, Link, Platform

# Some eight minutes in which the LMS answers a read and fails each write.
STRIKES_FOR_LOCKED = 8

_DONE = "done"
_MAY_REPLACE = N_(
    "The gradebook may hold a grade for this student's earlier work, which is no longer kept, and "
    "the LMS does not let Greenroom look. Check it: sending again replaces it."
)
_DESTINATION = select(Platform, Link.scopes).join(Link).where(Link.id == bindparam("link"))


def same_grade(ours: float | None, theirs: float | None) -> bool:
    """An LMS keeps only so many decimals."""
    return ours == theirs if ours is None or theirs is None else isclose(ours, theirs, abs_tol=0.05)


@contextmanager
def in_plain_words(platform: Platform) -> Iterator[None]:
    try:
        yield
    except NoAccess as error:
        raise Undelivered(N_("The LMS would not give Greenroom access.")) from error
    except LtiServiceException as error:
        problem, lasting = quirks_of(platform.family).meaning(error.response)
        raise Undelivered(problem, strikes=1 if lasting else None) from error


class GradeSender:
    def __init__(self, database: Database, advantage: Advantage, base_url: str) -> None:
        self._database = database
        self._advantage = advantage
        self._base_url = base_url

    def __call__(self, delivery: Delivery) -> None:
        with self._database.reading() as db:
            platform, scopes = db.execute(_DESTINATION, {"link": delivery.link_id}).one()
        quirks, can_read = quirks_of(platform.family), RESULTS_SCOPE in scopes
        with in_plain_words(platform):
            if self._leaves_the_cell(delivery, platform, can_read):
                return
            try:
                if not (quirks.counts_submissions and self._announce(delivery, platform, can_read)):
                    self._post(delivery, platform, announce=False)
            except LtiServiceException as error:
                if not (can_read and quirks.may_be_locked(error.response)):
                    raise
                # In an outage this fails too.
                self._read(delivery, platform)
                locked = N_("The grade seems to be locked in the LMS.")
                raise Undelivered(locked, strikes=STRIKES_FOR_LOCKED) from error

    def _leaves_the_cell(self, delivery: Delivery, platform: Platform, can_read: bool) -> bool:
        """Whether to post nothing for now, because of a grade whose work is no longer kept."""
        earlier = delivery.payload.get("earlier")
        if earlier != UNREAD:
            stands = earlier is not None and delivery.payload["submitted_at"] is None
            return stands and can_read and same_grade(earlier, self._read(delivery, platform))
        # A new grade clears the problem, and only an instructor's "send again" keeps it.
        if not can_read and delivery.problem != _MAY_REPLACE:
            raise Undelivered(_MAY_REPLACE, strikes=1)
        found = self._read(delivery, platform) if can_read else None
        with self._database.writing() as db:
            found_earlier(db, delivery, found)
        return True

    def _post(self, delivery: Delivery, platform: Platform, announce: bool) -> None:
        owed = delivery.payload
        grade = Grade().set_user_id(owed["user"])
        if owed["score"] is None:
            grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
        else:
            grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
            grade.set_score_given(owed["score"]).set_score_maximum(100)
            # So that a delivery that was delayed is not marked late.
            if owed["submitted_at"]:
                grade.set_submitted_at(owed["submitted_at"])
        address = f"{self._base_url}/lti/launch?attempt={delivery.attempt_id}" if announce else None
        grade.set_extra_claims(quirks_of(platform.family).extensions(address, owed["submitted_at"]))
        # The time of sending, since Moodle refuses one from before its own last write.
        grade.set_timestamp(now().isoformat(timespec="milliseconds"))
        self._advantage.post_score(platform, owed["line_item"], grade)

    def _announce(self, delivery: Delivery, platform: Platform, can_read: bool) -> bool:
        """Posts the score as a new submission unless its attempt has had one. Says if it did.

        The memo holds, by attempt, `_DONE` or the score of a post whose fate is unknown.
        """
        self._settle_doubts(delivery, platform, can_read)
        owed, attempt, memo = delivery.payload, str(delivery.attempt_id), delivery.memo
        if owed["column"] != WHOLE or owed["submitted_at"] is None or attempt in memo:
            return False
        memo[attempt] = owed["score"]
        save_memo(self._database, delivery)
        try:
            self._post(delivery, platform, announce=True)
        except NoAccess:
            del memo[attempt]
            raise
        except LtiServiceException as error:
            if quirks_of(platform.family).is_out_of_submissions(error.response):
                memo[attempt] = _DONE
                return False
            # A server's error may have followed the write, and a refusal has not.
            if error.response.status_code < 500:
                del memo[attempt]
            raise
        memo[attempt] = _DONE
        return True

    def _settle_doubts(self, delivery: Delivery, platform: Platform, can_read: bool) -> None:
        """Before any post, since that would hide what became of the last.

        Where the gradebook cannot tell, it is better to miss a submission than to spend two.
        """
        doubts = {attempt: score for attempt, score in delivery.memo.items() if score != _DONE}
        for attempt, score in doubts.items():
            if not can_read or same_grade(score, self._read(delivery, platform)):
                delivery.memo[attempt] = _DONE
            else:
                del delivery.memo[attempt]
            save_memo(self._database, delivery)

    def _read(self, delivery: Delivery, platform: Platform) -> float | None:
        user = delivery.payload["user"]
        return self._advantage.results(platform, delivery.payload["line_item"], user).get(user)
