"""The benches that the Studio and a course have, and the work that each purpose takes."""

from evaluators.activity import Activity
from evaluators.schema import Evaluator
from lti_tool.services.calibration.bench import Bench, Piece, Purpose
from lti_tool.services.errors import NotFound
from lti_tool.services.running import Running
from lti_tool.services.studio.drafts import Draft
from lti_tool.services.studio.results import Results
from lti_tool.store.tables import Person, Visit


def in_studio(running: Running, author: Person, draft: Draft) -> Bench:
    """The draft, its samples, and the attempts from outside any LMS."""
    row, visit = draft.row, Results(running, author, draft.row).visit
    evaluator = draft.content if isinstance(draft.content, Evaluator) else None
    keeps_for = row.id if row.kind == "evaluator" else None
    return Bench(row.workspace_id, f"studio:{row.id}", evaluator, visit, keeps_for)


def in_course(running: Running, visit: Visit) -> Bench:
    """The published rubric, and one link's attempts."""
    if visit.link_id is None:
        raise NotFound
    library = running.tool.library
    content = library.current(visit.content_id)
    if isinstance(content, Activity) and content.evaluator:
        with running.tool.database.reading() as db:
            version = library.published(db, visit.workspace_id, content.evaluator)
            content = library.parsed(db, version.id) if version else content
    evaluator = content if isinstance(content, Evaluator) else None
    return Bench(visit.workspace_id, f"link:{visit.link_id}", evaluator, visit)


def pieces(running: Running, bench: Bench, purpose: Purpose) -> list[Piece]:
    if purpose == "samples":
        return running.tool.samples.kept(bench)
    return (running.collected if purpose == "reviews" else running.regrading).pieces(bench)
