"""Sending an owed grade to its gradebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import isclose
from typing import Any

from pylti1p3.exception import LtiServiceException
from pylti1p3.grade import Grade

from engine.errors import N_
from lti_tool.lti.advantage import Advantage, NoAccess
from lti_tool.lti.claims import RESULTS_SCOPE
from lti_tool.lti.quirks import quirks_of
from lti_tool.reporting.grades import WHOLE
from lti_tool.reporting.outbox import Undelivered
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Delivery, Link, Platform

# Some eight minutes in which the LMS answers a read and fails each write.
STRIKES_FOR_LOCKED = 8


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
            link = db.get_one(Link, delivery.link_id)
            platform = db.get_one(Platform, link.platform_id)
        quirks, can_read = quirks_of(platform.family), RESULTS_SCOPE in link.scopes
        with in_plain_words(platform):
            announce = quirks.counts_submissions and self._announces(delivery, platform, can_read)
            try:
                self._post(delivery, platform, announce)
            except LtiServiceException as error:
                if announce and quirks.is_out_of_submissions(error.response):
                    self._post(delivery, platform, announce=False)
                elif can_read and quirks.may_be_locked(error.response):
                    self._read(delivery, platform)
                    locked = N_("The grade seems to be locked in the LMS.")
                    raise Undelivered(locked, strikes=STRIKES_FOR_LOCKED) from error
                else:
                    raise
        if announce:
            self._remember(delivery, "done")

    def _post(self, delivery: Delivery, platform: Platform, announce: bool) -> None:
        owed = delivery.payload
        grade = Grade().set_user_id(owed["user"])
        if owed["score"] is None:
            grade.set_activity_progress("Initialized").set_grading_progress("NotReady")
        else:
            grade.set_activity_progress("Completed").set_grading_progress("FullyGraded")
            grade.set_score_given(owed["score"]).set_score_maximum(100)
            # So that a delivery that was delayed is not marked late.
            grade.set_submitted_at(owed["submitted_at"])
        address = f"{self._base_url}/lti/launch?attempt={delivery.attempt_id}" if announce else None
        grade.set_extra_claims(quirks_of(platform.family).extensions(address, owed["submitted_at"]))
        # The time of sending, since Moodle refuses one from before its own last write.
        grade.set_timestamp(now().isoformat(timespec="milliseconds"))
        self._advantage.post_score(platform, owed["line_item"], grade)

    def _announces(self, delivery: Delivery, platform: Platform, can_read: bool) -> bool:
        """Each attempt is announced once. After a try with no answer, the gradebook is asked."""
        owed, tried = delivery.payload, delivery.memo.get(str(delivery.attempt_id))
        if owed["column"] != WHOLE or owed["score"] is None or tried == "done":
            return False
        if tried is not None and (
            not can_read or same_grade(tried, self._read(delivery, platform))
        ):
            self._remember(delivery, "done")
            return False
        self._remember(delivery, owed["score"])
        return True

    def _read(self, delivery: Delivery, platform: Platform) -> float | None:
        user = delivery.payload["user"]
        return self._advantage.results(platform, delivery.payload["line_item"], user).get(user)

    def _remember(self, delivery: Delivery, state: Any) -> None:
        with self._database.writing() as db:
            row = db.get_one(Delivery, delivery.id, with_for_update=True)
            row.memo = row.memo | {str(delivery.attempt_id): state}
