"""The release gate's memory: its runs, and whether the models in use are ones that passed."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from config.settings import Settings
from engine.ai import lineup
from evaluators.gate.verdicts import Run
from lti_tool.store.database import Database
from lti_tool.store.tables import GateRun

REMEDY = "Run `greenroom check --live`."


@dataclass(frozen=True)
class Standing:
    current: lineup.Lineup
    passed: lineup.Lineup
    """In the last passing run of all the bundled cases."""
    passed_at: datetime | None
    has_failed: bool
    """The current lineup failed its latest run of them."""

    @property
    def changed(self) -> list[str]:
        jobs = self.current | self.passed if self.passed_at else {}
        return [job for job in jobs if self.current.get(job) != self.passed.get(job)]

    @property
    def is_amiss(self) -> bool:
        return self.has_failed or bool(self.changed)

    def __str__(self) -> str:
        if self.has_failed:
            return "These models and prompts failed their last run."
        if self.passed_at is None:
            return f"No run has passed here yet. {REMEDY}"
        if not self.changed:
            return f"These models and prompts passed on {self.passed_at:%Y-%m-%d}."
        changes = "; ".join(
            f"{job} was {self.passed.get(job, 'unused')} and is {self.current.get(job, 'unused')}"
            for job in self.changed
        )
        return f"Changed since the run that passed on {self.passed_at:%Y-%m-%d}: {changes}."


class Gate:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def record(self, run: Run, *, is_whole: bool) -> None:
        with self._database.writing() as db:
            db.add(
                GateRun(
                    verdict=run.verdict,
                    is_whole=is_whole,
                    lineup=run.lineup,
                    record=run.model_dump(mode="json"),
                )
            )

    def passed_before(self) -> set[tuple[str, str]]:
        """The cases that passed in the last passing run that tried them."""
        runs = select(GateRun.record).filter_by(verdict="passed").order_by(GateRun.created_at)
        with self._database.reading() as db:
            cases = (case for run in db.scalars(runs) for case in Run.model_validate(run).cases)
            latest = {case.key: case.status for case in cases if case.status != "skipped"}
        return {key for key, status in latest.items() if status == "passed"}

    def standing(self) -> Standing:
        current = lineup.gated(self._settings)
        with self._database.reading() as db:
            runs = db.execute(
                select(GateRun.verdict, GateRun.lineup, GateRun.created_at)
                .where(GateRun.is_whole, GateRun.verdict != "inconclusive")
                .order_by(GateRun.created_at.desc())
            ).all()
        failed = next((run.verdict == "failed" for run in runs if run.lineup == current), False)
        passes = ((run.lineup, run.created_at) for run in runs if run.verdict == "passed")
        passed, passed_at = next(passes, ({}, None))
        return Standing(current, passed, passed_at, failed)
