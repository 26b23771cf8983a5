"""How an LMS is taken to behave unless it has a module of its own. Moodle behaves so."""

from typing import Any, ClassVar, NamedTuple

from requests import Response

from engine.errors import N_


class Answer(NamedTuple):
    """What a refusal means, in words for an instructor."""

    problem: str
    lasting: bool = False


BUSY = Answer(N_("The LMS is busy or down."))
NOT_A_STUDENT = Answer(N_("This person has left the course, or is not a student on it."), True)


class Quirks:
    counts_submissions: ClassVar[bool] = False
    """Whether a posted score can spend one of the student's attempts in the LMS."""
    _ANSWERS: ClassVar[dict[int, Answer]] = {
        400: NOT_A_STUDENT,
        401: Answer(N_("The LMS does not allow Greenroom to do this.")),
        404: Answer(N_("The LMS no longer has a grade column for this activity."), True),
        # Moodle compares in whole seconds with its own last write, so this proves no delivery.
        409: Answer(N_("The LMS had only just changed this grade.")),
        412: Answer(N_("The LMS says that the grade column belongs to another tool."), True),
        422: Answer(N_("The LMS refused the grade."), True),
    }

    def meaning(self, refusal: Response) -> Answer:
        return self._ANSWERS.get(refusal.status_code, BUSY)

    def may_be_locked(self, refusal: Response) -> bool:
        """Moodle answers 500 for a locked column, just as it does when it is in trouble."""
        return refusal.status_code == 500

    def is_out_of_submissions(self, refusal: Response) -> bool:
        return False

    def extensions(self, attempt_url: str | None, submitted_at: str | None) -> dict[str, Any]:
        """To add to a score. With an address, the score also announces a new attempt."""
        return {}
