"""Doing a run, one judgement at a time. Each is saved and charged as it arrives."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from engine.ai.door import ModelFailure, Models, Usage
from engine.errors import N_
from evaluators.calibration.samples import Sample
from evaluators.evaluation import Evaluation
from evaluators.schema import Evaluator
from lti_tool.reporting import outbox
from lti_tool.services import budget
from lti_tool.services.calibration import runs
from lti_tool.services.calibration.bench import Bench
from lti_tool.services.errors import BudgetSpent
from lti_tool.store.database import Database
from lti_tool.store.tables import Calibration, CalibrationCase, Delivery

KIND = "calibration"
LANES = 4
"""A case belongs to one lane and a lane to one thread, so that no two judge the same work."""
_HEX = "0123456789abcdef"
TRIES_BEFORE_PAUSE = 8
NO_ANSWER = N_("The AI service is not answering. What has been judged so far is kept.")
_OTHER_MODEL = N_("This server's model has changed since the run began. Please start a new one.")


class Judging:
    def __init__(self, database: Database, models: Models) -> None:
        self._database = database
        self._models = models

    def step(self, run: Calibration, lane: int) -> bool:
        """False if the lane has nothing left. Work that has failed waits behind the rest."""
        # By its key, so that copies of the same work share a lane and are judged as one.
        in_lane = func.substr(CalibrationCase.key, 1, 1).in_(list(_HEX[lane::LANES]))
        due = select(CalibrationCase).filter_by(calibration_id=run.id)
        due = due.where(CalibrationCase.judged < run.repeats, in_lane)
        due = due.order_by(CalibrationCase.failures, CalibrationCase.number)
        with self._database.writing() as db:
            if (case := db.scalar(due.limit(1))) is None:
                return False
            # Another run may have judged it while this one was paused.
            known = runs.paid_for(db, run.workspace_id, [case.key]).get(case.key)
            if known and len(known.results) > case.judged:
                case.results, case.usage = known.results, known.usage
                case.judged = min(len(known.results), run.repeats)
                return True
            budget.check(db, run.workspace_id, None)
        usage: list[Usage] = []
        result = None
        try:
            # Sitting out a rate limit is better than failing, since nobody waits on a page.
            models = replace(self._models, meter=usage, queued=lambda: None)
            result = Sample.model_validate(case.sample).judged(_evaluator(run), models)
        finally:
            with self._database.writing() as db:
                _record(db, run.id, case, result, usage)
                budget.charge(db, run.workspace_id, None, usage)
        return True

    def carry_on(self, bench: Bench, run_id: UUID) -> None:
        """Hands the run to the workers."""
        with self._database.writing() as db:
            run = runs.one(db, bench, run_id, lock=True)
            budget.check(db, run.workspace_id, None)
            run.is_running, run.problem = True, None
            for lane in range(LANES):
                _owe(db, run, lane)

    def pause(self, bench: Bench, run_id: UUID) -> None:
        with self._database.writing() as db:
            run = runs.one(db, bench, run_id, lock=True)
            run.is_running, run.problem = False, None

    def __call__(self, delivery: Delivery) -> None:
        """The outbox's sender. A lane owes itself again after each step, so runs take turns."""
        lane = delivery.payload["lane"]
        with self._database.reading() as db:
            run = db.get(Calibration, UUID(delivery.payload["run"]))
        if not (run and run.is_running):
            return
        if (run.model == runs.EMBEDDED) != (self._models.asker is None):
            self._report(run, _OTHER_MODEL, is_running=False)
            return
        try:
            if not self.step(run, lane):
                return
        except BudgetSpent as spent:
            self._report(run, spent.message, is_running=False)
        except ModelFailure as failure:
            if delivery.tries >= TRIES_BEFORE_PAUSE:
                self._report(run, NO_ANSWER, is_running=False)
                return
            self._report(run, NO_ANSWER)
            raise outbox.Undelivered(NO_ANSWER) from failure
        else:
            with self._database.writing() as db:
                _owe(db, run, lane)

    def expire(self) -> None:
        with self._database.writing() as db:
            db.execute(delete(Delivery).filter_by(kind=KIND, state="sent"))

    def _report(self, run: Calibration, problem: str, **more: bool) -> None:
        with self._database.writing() as db:
            db.execute(update(Calibration).filter_by(id=run.id).values(problem=problem, **more))


def _owe(db: Session, run: Calibration, lane: int) -> None:
    payload = {"run": run.id.hex, "lane": lane, "round": uuid4().hex}
    outbox.owe(db, run.workspace_id, KIND, f"{KIND}:{run.id}:{lane}", payload)


def _evaluator(run: Calibration) -> Evaluator:
    """With the model that was quoted for, whatever this node's own setting."""
    evaluator = Evaluator.model_validate(run.document)
    grading = evaluator.grading.model_copy(update={"model": run.model})
    return evaluator.model_copy(update={"grading": grading})


def _record(
    db: Session, run_id: UUID, case: CalibrationCase, result: Evaluation | None, usage: list[Usage]
) -> None:
    """The case may have been erased meanwhile, and then nothing of it is kept."""
    if (run := db.get(Calibration, run_id, with_for_update={"key_share": True})) is None:
        return
    run.usage = _added(run.usage, usage)
    same = update(CalibrationCase).filter_by(
        calibration_id=run_id, key=case.key, judged=case.judged
    )
    if result is None:
        db.execute(same.values(failures=case.failures + 1))
        return
    results = [*case.results, result.model_dump(mode="json")]
    first = case.usage or [each.model_dump() for each in usage]
    db.execute(same.values(results=results, usage=first, judged=case.judged + 1))
    if run.is_running:
        run.problem = None


def _added(totals: Iterable[dict[str, Any]], usage: Iterable[Usage]) -> list[dict[str, Any]]:
    by_model = defaultdict[str, Counter[str]](Counter)
    for each in [*totals, *(call.model_dump() for call in usage if call.tokens)]:
        by_model[each["model"]].update({name: each[name] for name in budget.COUNTS})
    return [{"model": model, **counts} for model, counts in by_model.items()]
