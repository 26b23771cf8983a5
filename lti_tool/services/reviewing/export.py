"""Results as a spreadsheet."""

from engine.errors import N_, NotAllowedNow
from evaluators import sheets
from lti_tool.services import access
from lti_tool.services.reviewing.reports import Report, Reports
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Visit


def results_csv(database: Database, reports: Reports, visit: Visit) -> bytes:
    with database.reading() as db:
        attempts = db.scalars(access.taught(visit).order_by(Attempt.created_at)).all()
        if any(attempt.outdated == "score" for attempt in attempts):
            raise NotAllowedNow(N_("Finished work is being counted again. Please try in a minute."))
        all_ = reports.results_of_all(db, attempts)
        rows = [_row(r) for r in all_ if r.results or r.attempt.ended_at or r.attempt.is_cancelled]
    return sheets.write(rows)


def _row(report: Report) -> dict[str, sheets.Cell]:
    attempt, person = report.attempt, report.person
    states = {
        "voided": attempt.voided_at,
        "cancelled": attempt.is_cancelled,
        "reopened": attempt.is_open and attempt.ended_at,
        "scored": attempt.is_final,
        "needs_review": attempt.ended_at,
    }
    status = next((name for name, holds in states.items() if holds), "in_progress")
    row: dict[str, sheets.Cell] = {
        "attempt_id": str(attempt.id),
        "learner_id": person.subject if person else attempt.learner,
        "name": person.name if person else None,
        "attempt": attempt.number,
        "started_utc": f"{attempt.created_at:%Y-%m-%d %H:%M:%S}",
        "ended_utc": f"{attempt.ended_at:%Y-%m-%d %H:%M:%S}" if attempt.ended_at else None,
        "status": status,
        "score": attempt.score,
        "passed": attempt.passed,
    }
    for kind, result in report.results.items():
        row[kind] = report.plan.content_of(kind).id
        row |= {f"{kind} {name}": cell for name, cell in sheets.result_cells(result).items()}
    written = report.work if "evaluator" in report.results else {}
    return row | {f"field {key}": text for key, text in written.items()}
