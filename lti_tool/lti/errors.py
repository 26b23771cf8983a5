"""Why a launch failed, and what the person in front of it can do."""

from engine.errors import N_, Refusal

TRY_AGAIN = N_("Go back to your course and open the activity again.")
TELL_ADMIN = N_("Show this page to the person who looks after your LMS.")


class LaunchRefused(Refusal):
    def __init__(self, message: str, advice: str = TRY_AGAIN, **values: object) -> None:
        super().__init__(message, **values)
        self.advice = advice


class BrowserNotRecognised(LaunchRefused):
    def __init__(self) -> None:
        super().__init__(
            N_("This browser is not the one that began the launch, or it keeps no site data."),
            N_(
                "Open the activity again from your course. If this comes back, allow cookies for "
                "this site, or ask your instructor to have the activity open in a new window."
            ),
        )
