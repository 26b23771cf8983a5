"""The Results stage: some content's work from outside any LMS, as far as its author may see it."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import Select, func, select

from lti_tool.services import access
from lti_tool.services.running import Running
from lti_tool.store.tables import Attempt, Content, Link, Person, Visit


@dataclass(frozen=True)
class Elsewhere:
    """What is counted and not shown."""

    links: int
    launched: int
    closed: int
    """Attempts that include content which the author may not open."""


class Results:
    def __init__(self, running: Running, author: Person, row: Content) -> None:
        self._database = running.tool.database
        self._row = row
        self.visit = running.visits.reviewing(row.workspace_id, row.slug, author.id)
        self.visit.preferences = author.preferences

    def elsewhere(self) -> Elsewhere:
        real = select(Attempt).filter_by(is_trial=False).where(access.of_content(self.visit))
        launched = real.where(Attempt.link_id.is_not(None))
        placed = Link.id.in_(launched.with_only_columns(Attempt.link_id))
        links = select(Link).where((Link.content_id == self._row.id) | placed)
        unlaunched = self._count(real.filter_by(link_id=None))
        return Elsewhere(
            self._count(links),
            self._count(launched),
            unlaunched - self._count(access.taught(self.visit)),
        )

    def _count(self, rows: Select[Attempt] | Select[Link]) -> int:
        with self._database.reading() as db:
            return db.scalars(select(func.count()).select_from(rows.subquery())).one()

    def to_review(self, launch_id: UUID | None) -> Visit:
        """From an LMS's launch, it ends as that does when someone else uses the browser."""
        with self._database.reading() as db:
            if launch := launch_id and db.get(Visit, launch_id):
                self.visit.browser_hash, self.visit.locale = launch.browser_hash, launch.locale
        return self.visit
