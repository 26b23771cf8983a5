"""What a run of cases found, and whether that lets a model through."""

from collections.abc import Collection
from typing import Literal

from engine.ai.door import Maker
from engine.ai.lineup import Lineup
from engine.data import Data

LEAST_SHARE = 80
"""Percent. It is all that a first run can be held to, but for its critical cases."""

Status = Literal["passed", "failed", "unanswered", "skipped"]


class Outcome(Data):
    id: str
    digest: str
    part: str
    tags: tuple[str, ...]
    critical: bool
    status: Status
    problems: tuple[str, ...] = ()
    tries: int = 0
    made_by: tuple[Maker, ...] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.id, self.digest


class Run(Data):
    lineup: Lineup
    verdict: Literal["passed", "failed", "inconclusive"]
    reasons: tuple[str, ...]
    """Why it did not pass, or what was accepted."""
    regressions: tuple[str, ...]
    cases: tuple[Outcome, ...]


def decide(
    lineup: Lineup,
    outcomes: Collection[Outcome],
    passed_before: Collection[tuple[str, str]],
    *,
    accept: bool = False,
) -> Run:
    """An outage is no verdict, and hides none that the answered cases had already settled."""
    asked = [each for each in outcomes if each.status != "skipped"]
    failed = [each for each in asked if each.status == "failed"]
    critical = [each.id for each in failed if each.critical]
    regressions = [each.id for each in failed if each.key in passed_before]
    too_few = (len(asked) - len(failed)) * 100 < len(asked) * LEAST_SHARE
    unanswered = sum(each.status == "unanswered" for each in asked)
    reasons = {
        f"Critical cases failed: {', '.join(critical)}.": critical,
        f"Cases that last passed now fail: {', '.join(regressions)}.": regressions,
        f"Fewer than {LEAST_SHARE}% of the cases passed.": too_few,
        f"The model did not answer {unanswered} of the cases.": unanswered,
        "None of the cases is for this model.": not asked,
    }
    fails = critical or (not accept and (regressions or too_few))
    return Run(
        lineup=lineup,
        verdict="failed" if fails else "inconclusive" if unanswered or not asked else "passed",
        reasons=tuple(reason for reason, holds in reasons.items() if holds),
        regressions=tuple(regressions),
        cases=tuple(outcomes),
    )
