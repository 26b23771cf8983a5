"""xAPI statements. Each is built once, with an id that follows from what it says, and stored."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid5

import tincan
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.results import CriterionResult, Result
from engine.scenario import Scenario
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery

_ADL = "http://adlnet.gov/expapi"
# An identifier, the same in every installation, so that one query serves them all.
_EXTENSION = "urn:greenroom:xapi:"


@dataclass(frozen=True)
class Statements:
    """What there is to say about one attempt."""

    settings: Settings
    attempt: Attempt
    scenario: Scenario

    def owe_attempted(self, db: Session) -> None:
        self._owe(db, self._statement("attempted", self.attempt.created_at))

    def owe_completed(self, db: Session, ended_at: datetime, ending: str) -> None:
        seconds = max((ended_at - self.attempt.created_at).total_seconds(), 0)
        result = tincan.Result(
            completion=True,
            duration=timedelta(seconds=round(seconds, 2)),
            extensions={f"{_EXTENSION}ending": ending},
        )
        self._owe(db, self._statement("completed", ended_at, result))

    def owe_verdict(self, db: Session, result: Result) -> None:
        """For a final result alone, as with a gradebook."""
        for statement in self._verdict(result, now()):
            self._owe(db, statement)

    def _verdict(self, result: Result, at: datetime) -> Iterator[tincan.Statement]:
        overall = tincan.Result(
            success=result.passed,
            score=_score(result.score, 100),
            extensions={f"{_EXTENSION}objective-met": result.objective_met},
        )
        yield self._statement("passed" if result.passed else "failed", at, overall)
        for criterion in result.criteria:
            yield self._statement("scored", at, self._rated(criterion), criterion)

    def _rated(self, criterion: CriterionResult) -> tincan.Result:
        facts: dict[str, object] = {
            "status": criterion.status,
            "rating": criterion.rating_id,
            "assistance": list(criterion.assistance),
            "overruled": criterion.overruled,
        }
        if self.settings.lrs_include_quotes:
            facts["quotes"] = [item.quote for item in criterion.evidence if item.supports_credit]
        return tincan.Result(
            success=criterion.status == "demonstrated",
            score=_score(criterion.points or 0, criterion.possible),
            extensions={f"{_EXTENSION}{name}": value for name, value in facts.items()},
        )

    def _statement(
        self,
        verb: str,
        at: datetime,
        result: tincan.Result | None = None,
        criterion: CriterionResult | None = None,
    ) -> tincan.Statement:
        attempt, home = self.attempt, self.settings.base_url
        activities = f"{home}/xapi/{attempt.workspace_id}/activities"
        whole = _activity(f"{activities}/{self.scenario.id}", self.scenario.title, "simulation")
        part = criterion and _activity(
            f"{whole.id}/criteria/{criterion.id}", criterion.title, "objective"
        )
        placement = tincan.Activity(
            id=f"{home}/xapi/{attempt.workspace_id}/links/{attempt.link_id}"
        )
        return tincan.Statement(
            id=uuid5(attempt.id, f"{verb}/{criterion.id if criterion else ''}"),
            timestamp=at.replace(microsecond=at.microsecond // 1000 * 1000),
            actor=tincan.Agent(
                account=tincan.AgentAccount(home_page=home, name=str(attempt.person_id))
            ),
            verb=tincan.Verb(id=f"{_ADL}/verbs/{verb}", display={"en": verb}),
            object=part or whole,
            result=result,
            context=tincan.Context(
                registration=attempt.id,
                platform="Greenroom",
                context_activities=tincan.ContextActivities(
                    parent=[whole] if part else None, grouping=[placement]
                ),
            ),
        )

    def _owe(self, db: Session, statement: tincan.Statement) -> None:
        if self.attempt.is_trial:
            return
        payload: dict[str, Any] = json.loads(statement.to_json())
        # tincan always sets a version, which is the LRS's to set.
        del payload["version"]
        db.add(
            Delivery(
                workspace_id=self.attempt.workspace_id,
                kind="statement",
                key=payload["id"],
                link_id=self.attempt.link_id,
                attempt_id=self.attempt.id,
                payload=payload,
            )
        )


def _activity(iri: str, title: str, kind: str) -> tincan.Activity:
    definition = tincan.ActivityDefinition(name={"und": title}, type=f"{_ADL}/activities/{kind}")
    return tincan.Activity(id=iri, definition=definition)


def _score(earned: float, possible: float) -> tincan.Score:
    return tincan.Score(scaled=earned / possible, raw=earned, min=0, max=possible)
