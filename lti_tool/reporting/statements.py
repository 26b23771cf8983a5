"""xAPI statements. Each is built once and stored, so that a resend is the very same."""

import json
from collections.abc import Iterable, Sequence
from datetime import timedelta
from functools import cached_property
from typing import Any
from uuid import uuid4

import tincan
from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.content import Content
from engine.play import Milestone
from engine.results import CriterionResult, Result
from evaluators.activity import Outcome
from lti_tool.reporting.lrs import Lrs
from lti_tool.store.base import now
from lti_tool.store.database import by_id
from lti_tool.store.tables import Attempt, Delivery, Workspace

Statement = dict[str, Any]

_ADL = "http://adlnet.gov/expapi"
_TYPES = {"scenario": "simulation", "evaluator": "assessment", "activity": "lesson"}
# An identifier, the same in every installation, so that one query serves them all.
_EXTENSION = "urn:greenroom:xapi:"


_MILESTONES = {"stage": "progressed", "choice": "responded"}
_VERDICT = "verdict:"
_SAID = (
    select(Delivery).filter_by(attempt_id=bindparam("attempt")).where(Delivery.slot.is_not(None))
)


class Statements:
    """Owes the LRS what there is to say about one attempt. Saying the same again adds nothing."""

    def __init__(self, db: Session, settings: Settings, attempt: Attempt) -> None:
        self._db = db
        self._settings = settings
        self._attempt = attempt
        self._said = {str(row.slot): row for row in db.scalars(_SAID, {"attempt": attempt.id})}

    def attempted(self, content: Content) -> None:
        self._once(f"attempted:{content.id}", self._about(content, "attempted"))

    def completed(self, content: Content, ending: str | None = None) -> None:
        seconds = max((now() - self._attempt.created_at).total_seconds(), 0)
        result = _result(
            {"ending": ending}, completion=True, duration=timedelta(seconds=round(seconds, 2))
        )
        self._once(f"completed:{content.id}", self._about(content, "completed", result))

    def evaluated(self, content: Content, *, success: bool) -> None:
        """Whether the evaluation itself worked, whatever the learner's result."""
        statement = self._about(content, "evaluated", _result({"succeeded": success}))
        self._once(f"evaluated:{content.id}:{success}", statement)

    def cancelled(self, content: Content) -> None:
        statement = self._about(
            content, "terminated", _result({"ending": "cancelled"}, completion=False)
        )
        self._once(f"terminated:{content.id}", statement)

    def passed_through(self, content: Content, milestones: Sequence[Milestone]) -> None:
        for place, each in enumerate(milestones):
            if (slot := f"milestone:{place}") not in self._said:
                result = _result({each.kind: each.id, "title": each.title}, response=each.response)
                self._once(slot, self._about(content, _MILESTONES[each.kind], result))

    def verdicts(self, finals: Iterable[tuple[Content, Result | Outcome]]) -> None:
        """All the final results that now stand. A statement that no longer does is voided."""
        standing: dict[str, tuple[Content, str, tincan.Result, CriterionResult | None]] = {}
        for content, final in ((c, final) for c, final in finals if final.score is not None):
            criteria = final.criteria if isinstance(final, Result) else ()
            facts = {"objective-met": final.objective_met if isinstance(final, Result) else None}
            overall = _result(facts, success=final.passed, score=_score(final.score or 0, 100))
            slot = f"{_VERDICT}{content.id}"
            standing[slot] = (content, "passed" if final.passed else "failed", overall, None)
            for each in criteria:
                standing[f"{slot}/{each.id}"] = (content, "scored", self._rated(each), each)
        for slot, row in list(self._said.items()):
            if slot.startswith(_VERDICT) and not (
                slot in standing and _says(row.payload, *standing[slot][1:3])
            ):
                self._said.pop(slot).slot = None
                self._owe(self._statement("voided", tincan.StatementRef(id=row.key)), None)
        for slot, verdict in standing.items():
            # A whole statement is slow to build, and a recount changes few of them.
            if slot not in self._said:
                self._once(slot, self._about(*verdict))

    @cached_property
    def _includes_quotes(self) -> bool:
        own = Lrs.own(by_id(self._db, Workspace, self._attempt.workspace_id))
        return own.include_quotes if own else self._settings.lrs_include_quotes

    def _rated(self, criterion: CriterionResult) -> tincan.Result:
        quotes = [item.quote for item in criterion.evidence if item.supports_credit]
        facts = {
            "role": criterion.role,
            "status": criterion.status,
            "rating": criterion.rating_id,
            "points": criterion.points,
            "assistance": None if criterion.assistance is None else list(criterion.assistance),
            "overruled": criterion.overruled,
            "quotes": quotes if self._includes_quotes else None,
        }
        if criterion.role != "criterion" or not criterion.possible:
            return _result(facts)
        score = _score(criterion.points or 0, criterion.possible)
        return _result(facts, success=criterion.status == "demonstrated", score=score)

    def _about(
        self,
        content: Content,
        verb: str,
        result: tincan.Result | None = None,
        criterion: CriterionResult | None = None,
    ) -> Statement:
        attempt = self._attempt
        base = f"{self._settings.base_url}/xapi/{attempt.workspace_id}"
        whole = _activity(f"{base}/activities/{content.id}", content.title, _TYPES[content.kind])
        part = criterion and _activity(
            f"{whole.id}/criteria/{criterion.id}", criterion.title, "objective"
        )
        placement = attempt.link_id and [tincan.Activity(id=f"{base}/links/{attempt.link_id}")]
        around = tincan.ContextActivities(parent=[whole] if part else None, grouping=placement)
        context = {
            "platform": "Greenroom",
            "context_activities": around if part or placement else None,
        }
        return self._statement(verb, part or whole, result, **context)

    def _statement(
        self, verb: str, about: object, result: tincan.Result | None = None, **context: object
    ) -> Statement:
        attempt, at = self._attempt, now()
        account = tincan.AgentAccount(
            home_page=self._settings.base_url, name=str(attempt.person_id or attempt.id)
        )
        statement = tincan.Statement(
            id=uuid4(),
            timestamp=at.replace(microsecond=at.microsecond // 1000 * 1000),
            actor=tincan.Agent(account=account),
            verb=tincan.Verb(
                id=f"{_EXTENSION}{verb}" if verb == "evaluated" else f"{_ADL}/verbs/{verb}",
                display={"en": verb},
            ),
            object=about,
            result=result,
            context=tincan.Context(registration=attempt.id, **context),
        )
        payload: Statement = json.loads(statement.to_json())
        # tincan always sets a version, which is the LRS's to set.
        del payload["version"]
        return payload

    def _once(self, slot: str, statement: Statement) -> None:
        if slot not in self._said:
            self._said[slot] = self._owe(statement, slot)

    def _owe(self, statement: Statement, slot: str | None) -> Delivery:
        attempt = self._attempt
        row = Delivery(
            workspace_id=attempt.workspace_id,
            kind="statement",
            key=statement["id"],
            attempt_id=attempt.id,
            slot=slot,
            payload=statement,
        )
        if not attempt.is_trial:
            self._db.add(row)
        return row


def _says(statement: Statement, verb: str, result: tincan.Result) -> bool:
    said = (statement["verb"]["id"], statement["result"])
    return said == (f"{_ADL}/verbs/{verb}", json.loads(result.to_json()))


def _result(facts: dict[str, Any], **standard: object) -> tincan.Result:
    known = {f"{_EXTENSION}{name}": value for name, value in facts.items() if value is not None}
    return tincan.Result(extensions=known or None, **standard)


def _activity(iri: str, title: str, kind: str) -> tincan.Activity:
    definition = tincan.ActivityDefinition(name={"und": title}, type=f"{_ADL}/activities/{kind}")
    return tincan.Activity(id=iri, definition=definition)


def _score(earned: float, possible: float) -> tincan.Score:
    return tincan.Score(scaled=earned / possible, raw=earned, min=0, max=possible)
