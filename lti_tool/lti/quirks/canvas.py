"""Canvas, as its `scores_controller.rb` reads. Only the message tells its 422s apart."""

from typing import Any

from requests import Response

from engine.errors import N_
from lti_tool.lti.quirks.standard import BUSY, NOT_A_STUDENT, Answer, Quirks

# Every hosted tenant, and a self-hosted install by default, has one of these.
ISSUERS = {f"https://canvas.{stage}instructure.com" for stage in ("", "beta.", "test.")}
PRIVACY = "https://canvas.instructure.com/lti/privacy_level"
_SUBMISSION = "https://canvas.instructure.com/lti/submission"
_BY_WORD = {
    "unpublished": Answer(N_("The assignment is not published."), True),
    "concluded": Answer(N_("The course has concluded."), True),
    "student": NOT_A_STUDENT,
}


class Canvas(Quirks):
    counts_submissions = True

    def meaning(self, refusal: Response) -> Answer:
        if refusal.status_code == 400:
            return Answer(N_("The LMS's clock and Greenroom's disagree."))
        if refusal.status_code in (403, 429):
            return BUSY
        said = (answer for word, answer in _BY_WORD.items() if word in refusal.text.lower())
        usual = super().meaning(refusal)
        return next(said, usual) if refusal.status_code == 422 else usual

    def may_be_locked(self, refusal: Response) -> bool:
        return False

    def is_out_of_submissions(self, refusal: Response) -> bool:
        return refusal.status_code == 422 and "attempts" in refusal.text.lower()

    def extensions(self, attempt_url: str | None, submitted_at: str | None) -> dict[str, Any]:
        """Unless told otherwise, each post spends an attempt. SpeedGrader launches the address."""
        submission: dict[str, object] = {"new_submission": attempt_url is not None}
        if attempt_url:
            submission |= {"submission_type": "basic_lti_launch", "submission_data": attempt_url}
        if submitted_at:
            submission["submitted_at"] = submitted_at
        return {_SUBMISSION: submission}
