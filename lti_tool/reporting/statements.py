"""xAPI statements. Each is built once, with an id that follows from what it says, and stored."""

import json
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import uuid5

import tincan
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.content import Content
from engine.results import CriterionResult, Result
from evaluators.activity import Outcome
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery

_ADL = "http://adlnet.gov/expapi"
_TYPES = {"scenario": "simulation", "evaluator": "assessment", "activity": "lesson"}
# An identifier, the same in every installation, so that one query serves them all.
_EXTENSION = "urn:greenroom:xapi:"


@dataclass(frozen=True)
class Statements:
    """Owes the LRS what there is to say about one attempt and one piece of content."""

    db: Session
    settings: Settings
    attempt: Attempt
    content: Content

    def attempted(self) -> None:
        self._owe("attempted")

    def completed(self, ending: str | None = None) -> None:
        seconds = max((now() - self.attempt.created_at).total_seconds(), 0)
        duration = timedelta(seconds=round(seconds, 2))
        self._owe("completed", _result({"ending": ending}, completion=True, duration=duration))

    def verdict(self, final: Result | Outcome) -> None:
        """For a final result alone, as with a gradebook. One with no score has no verdict."""
        if final.score is None:
            return
        criteria = final.criteria if isinstance(final, Result) else ()
        facts = {"objective-met": final.objective_met if isinstance(final, Result) else None}
        overall = _result(facts, success=final.passed, score=_score(final.score, 100))
        self._owe("passed" if final.passed else "failed", overall)
        for criterion in criteria:
            self._owe("scored", self._rated(criterion), criterion)

    def _rated(self, criterion: CriterionResult) -> tincan.Result:
        quotes = [item.quote for item in criterion.evidence if item.supports_credit]
        facts = {
            "role": criterion.role,
            "status": criterion.status,
            "rating": criterion.rating_id,
            "points": criterion.points,
            "assistance": None if criterion.assistance is None else list(criterion.assistance),
            "overruled": criterion.overruled,
            "quotes": quotes if self.settings.lrs_include_quotes else None,
        }
        if criterion.role != "criterion" or not criterion.possible:
            return _result(facts)
        score = _score(criterion.points or 0, criterion.possible)
        return _result(facts, success=criterion.status == "demonstrated", score=score)

    def _owe(
        self,
        verb: str,
        result: tincan.Result | None = None,
        criterion: CriterionResult | None = None,
    ) -> None:
        attempt, content, home, at = self.attempt, self.content, self.settings.base_url, now()
        if attempt.is_trial:
            return
        base = f"{home}/xapi/{attempt.workspace_id}"
        whole = _activity(f"{base}/activities/{content.id}", content.title, _TYPES[content.kind])
        part = criterion and _activity(
            f"{whole.id}/criteria/{criterion.id}", criterion.title, "objective"
        )
        placement = attempt.link_id and [tincan.Activity(id=f"{base}/links/{attempt.link_id}")]
        context = tincan.Context(registration=attempt.id, platform="Greenroom")
        if part or placement:
            context.context_activities = tincan.ContextActivities(
                parent=[whole] if part else None, grouping=placement
            )
        pseudonym = str(attempt.person_id or attempt.id)
        statement = tincan.Statement(
            id=uuid5(attempt.id, f"{content.id}/{verb}/{criterion.id if criterion else ''}"),
            timestamp=at.replace(microsecond=at.microsecond // 1000 * 1000),
            actor=tincan.Agent(account=tincan.AgentAccount(home_page=home, name=pseudonym)),
            verb=tincan.Verb(id=f"{_ADL}/verbs/{verb}", display={"en": verb}),
            object=part or whole,
            result=result,
            context=context,
        )
        payload: dict[str, Any] = json.loads(statement.to_json())
        # tincan always sets a version, which is the LRS's to set.
        del payload["version"]
        self.db.add(
            Delivery(
                workspace_id=attempt.workspace_id,
                kind="statement",
                key=payload["id"],
                attempt_id=attempt.id,
                payload=payload,
            )
        )


def _result(facts: dict[str, Any], **standard: object) -> tincan.Result:
    known = {f"{_EXTENSION}{name}": value for name, value in facts.items() if value is not None}
    return tincan.Result(extensions=known or None, **standard)


def _activity(iri: str, title: str, kind: str) -> tincan.Activity:
    definition = tincan.ActivityDefinition(name={"und": title}, type=f"{_ADL}/activities/{kind}")
    return tincan.Activity(id=iri, definition=definition)


def _score(earned: float, possible: float) -> tincan.Score:
    return tincan.Score(scaled=earned / possible, raw=earned, min=0, max=possible)
