"""Keeping written work, and having it judged once."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import UUID

from sqlalchemy.orm import Session

from engine.ai.door import ModelBusy, ModelFailure, Models, Usage
from engine.ai.judging import Turn
from engine.errors import N_
from evaluators import evaluate, submission
from evaluators.evaluation import Evaluation
from evaluators.schema import Evaluator
from lti_tool.reporting import outbox
from lti_tool.reporting.outbox import Undelivered
from lti_tool.reporting.worker import Worker
from lti_tool.services import access, budget
from lti_tool.services.errors import BudgetSpent, NotFound
from lti_tool.services.playing import claims
from lti_tool.services.playing.claims import Claims
from lti_tool.services.playing.logs import Conversation, note_judging
from lti_tool.services.playing.plans import Plan, Plans
from lti_tool.services.playing.settlement import Settlement
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery, Part, Visit

TRIES_BEFORE_REVIEW = 10
"""About half an hour of a model failing, for work whose learner is no longer there to retry."""


@dataclass(frozen=True)
class _Job:
    part: Part
    evaluator: Evaluator
    turns: list[Turn]
    elapsed: int | None


class Submissions:
    def __init__(
        self, claims: Claims, plans: Plans, settlement: Settlement, worker: Worker
    ) -> None:
        self._claims = claims
        self._plans = plans
        self._settlement = settlement
        self._worker = worker

    def keep(
        self, visit: Visit, attempt_id: UUID, fields: Mapping[str, str], stage: str | None = None
    ) -> None:
        """Work that has been judged no longer changes."""

        def step(db: Session) -> None:
            if opened := self._unjudged(db, access.workable(db, access.own(visit), attempt_id)):
                _, part, evaluator = opened
                submission.check_stage(evaluator, stage)
                part.work = submission.merged(evaluator, part.work, fields)
                if part.handed_in:
                    submission.check_complete(evaluator, part.work)

        self._claims.when_free(step)

    def hand_in(self, visit: Visit, attempt_id: UUID, locale: str) -> None:
        """Judges what has been kept, unless it must wait for the conversation or a rate limit."""
        payer = budget.key_of(visit)

        def step(db: Session) -> _Job | None:
            attempt = access.workable(db, access.own(visit), attempt_id)
            if (opened := self._unjudged(db, attempt)) is None:
                return None
            plan, part, evaluator = opened
            submission.check_complete(evaluator, part.work)
            budget.check(db, visit.workspace_id, payer)
            if plan.judge_sees_transcript and plan.part("scenario").ended_at is None:
                part.handed_in = _receipt(payer, locale)
                return None
            return self._claim(db, plan, part, evaluator)

        if job := self._claims.when_free(step):
            self._judge(job, payer, locale)

    def judge_owed(self, delivery: Delivery) -> None:
        """The outbox's sender for work that waited for its conversation, or for a rate limit."""
        try:
            with self._claims.database.writing() as db:
                attempt = db.get_one(
                    Attempt, delivery.attempt_id, with_for_update={"key_share": True}
                )
                # Judged meanwhile and then reopened, it is a draft again.
                if not self._plans.of(db, attempt).part("evaluator").handed_in:
                    return
                payer = UUID(key) if (key := delivery.payload["payer"]) else None
                if not (give_up := delivery.tries >= TRIES_BEFORE_REVIEW):
                    budget.check(db, attempt.workspace_id, payer)
                job = (opened := self._unjudged(db, attempt)) and self._claim(db, *opened)
            if job:
                # Sitting out a pause keeps it from taking up and putting back all the other work.
                self._judge(job, payer, delivery.payload["locale"], give_up, queued=lambda: None)
        except (claims.StillBusy, ModelFailure, BudgetSpent) as error:
            raise Undelivered(N_("The AI service has not judged it yet.")) from error

    def _unjudged(self, db: Session, attempt: Attempt) -> tuple[Plan, Part, Evaluator] | None:
        plan = self._plans.of(db, attempt)
        if plan.evaluator is None:
            raise NotFound
        part = plan.part("evaluator")
        if claims.is_busy(part):
            raise claims.StillBusy
        claims.clear_if_lapsed(part)
        return None if part.ended_at else (plan, part, plan.evaluator)

    def _claim(self, db: Session, plan: Plan, part: Part, evaluator: Evaluator) -> _Job:
        claims.claim(part, "judging")
        seen = plan.judge_sees_transcript
        lines = Conversation.of(db, plan).replay().screen().standing if seen else []
        return _Job(
            part,
            evaluator,
            evaluate.sources(evaluator, part.work, lines),
            plan.part("scenario").elapsed_seconds if seen else None,
        )

    def _judge(
        self,
        job: _Job,
        payer: UUID | None,
        locale: str,
        give_up: bool = False,
        queued: Callable[[], None] | None = None,
    ) -> None:
        def work(models: Models) -> Evaluation:
            if give_up:
                return evaluate.unjudged(job.evaluator, job.turns, "model_unavailable")
            return evaluate.evaluate(
                job.evaluator,
                job.turns,
                replace(models, elapsed=job.elapsed, queued=queued),
                locale,
            )

        def record(db: Session, attempt: Attempt, result: Evaluation, usage: list[Usage]) -> None:
            note_judging(db, job.part, locale, [each.model_dump() for each in usage])
            self._settlement.record_end(db, attempt, "evaluator", result)

        def failed(db: Session, attempt: Attempt, error: ModelFailure) -> None:
            if isinstance(error, ModelBusy):
                _put_off(db, job.part, _receipt(payer, locale), error.seconds)
            else:
                self._settlement.statements(db, attempt).evaluated(job.evaluator, success=False)

        with suppress(ModelBusy):
            self._claims.run(job.part, payer, work, record, failed)
        self._worker.nudge()


def _receipt(payer: UUID | None, locale: str) -> dict[str, object]:
    return {"payer": payer and payer.hex, "locale": locale, "at": now().isoformat()}


def _put_off(db: Session, part: Part, receipt: dict[str, object], seconds: int) -> None:
    """It is owed afresh each time, so that a rate limit uses none of the tries before review."""
    db.get_one(Part, part.id).handed_in = queued = receipt | {"queued": True}
    key, due = f"judging:{part.id}", now() + timedelta(seconds=seconds)
    outbox.owe(db, part.workspace_id, "judging", key, queued, None, part.attempt_id, due)
