"""Results as a spreadsheet."""

from evaluators import sheets
from lti_tool.services import access
from lti_tool.services.reports import Report, Reports
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Visit


def results_csv(database: Database, reports: Reports, visit: Visit) -> bytes:
    with database.reading() as db:
        attempts = db.scalars(access.taught(visit).order_by(Attempt.created_at)).all()
        rows = [_row(report) for each in attempts if (report := reports.of(db, each)).results]
    return sheets.write(rows)


def _row(report: Report) -> dict[str, sheets.Cell]:
    attempt, person = report.attempt, report.person
    status = (
        "voided"
        if attempt.voided_at
        else "scored"
        if attempt.is_final
        else "needs_review"
        if attempt.ended_at
        else "in_progress"
    )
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
