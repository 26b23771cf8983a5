"""Each conversation version's prepared lines: made when it is first opened, and kept while
the models and prompts that made them are in use.
"""

from dataclasses import dataclass, field
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.ai import lineup
from engine.ai.door import Maker, Models, Prepared, makers
from engine.conversation.prepared import making
from engine.conversation.schema import Conversation
from engine.errors import N_
from lti_tool.reporting import outbox
from lti_tool.reporting.outbox import Undelivered
from lti_tool.services import budget
from lti_tool.services.content.library import Library
from lti_tool.services.errors import BudgetSpent
from lti_tool.services.playing.plans import Plan
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Delivery, Version, Voicing

KIND = "voicing"
_SECONDS = 120
_KEPT_IN_MEMORY = 200


@dataclass(frozen=True)
class Lines:
    prepared: Prepared = field(default_factory=dict)
    made_by: tuple[Maker, ...] = ()

    @classmethod
    def of(cls, row: Voicing | None) -> "Lines":
        if row is None:
            return cls()
        return cls(row.lines, tuple(map(Maker.model_validate, row.made_by or ())))


class Voicings:
    def __init__(
        self, database: Database, library: Library, models: Models, settings: Settings
    ) -> None:
        self._database = database
        self._library = library
        self._models = models
        self._on = settings.prepare_lines and models.asker is not None
        self._lineup = lineup.preparing(settings)
        self._ordered: set[UUID] = set()
        self._complete: dict[UUID, Lines] = {}

    def _version(self, plan: Plan) -> UUID | None:
        is_prepared = self._on and isinstance(plan.scenario, Conversation)
        return plan.part("scenario").version_id if is_prepared else None

    def order(self, plan: Plan) -> bool:
        """Says whether the worker may have something new to do."""
        version_id = self._version(plan)
        if version_id is None or version_id in self._ordered:
            return False
        with self._database.writing() as db:
            version = db.get_one(Version, version_id)
            # A draft's preview is voiced live, since the next edit would waste its lines.
            if version.number > 0:
                payload = {"version": version_id.hex, "lineup": self._lineup}
                outbox.owe(db, version.workspace_id, KIND, f"{KIND} {version_id}", payload)
        self._ordered.add(version_id)
        return True

    def lines(self, db: Session, plan: Plan) -> Lines:
        if (version_id := self._version(plan)) is None:
            return Lines()
        if (lines := self._complete.get(version_id)) is not None:
            return lines
        row = self._current(db, version_id)
        if row and row.is_complete:
            if len(self._complete) >= _KEPT_IN_MEMORY:
                self._complete.clear()
            self._complete[version_id] = Lines.of(row)
        return Lines.of(row)

    def _current(self, db: Session, version_id: UUID) -> Voicing | None:
        row = db.scalar(select(Voicing).filter_by(version_id=version_id))
        return row if row and row.lineup == self._lineup else None

    def __call__(self, delivery: Delivery) -> None:
        """The outbox's sender."""
        if self._models.asker is None:
            return
        key, workspace = {"version_id": UUID(delivery.payload["version"])}, delivery.workspace_id
        with self._database.reading() as db:
            case = self._library.parsed(db, key["version_id"], Conversation)
            so_far = Lines.of(self._current(db, key["version_id"]))
            try:
                budget.check(db, workspace, None)
            except BudgetSpent as spent:
                raise Undelivered(spent.message) from None
        errand = self._models.errand(_SECONDS)
        lines = making.prepare(case, so_far.prepared, self._models.asker, errand)
        with self._database.writing() as db:
            row = get_or_create(db, Voicing, key, workspace_id=workspace, lines={})
            row.lines, row.is_complete = dict(lines), not making.missing(case, lines)
            row.lineup = self._lineup
            row.made_by = [each.model_dump() for each in makers([*so_far.made_by, *errand.usage])]
            budget.charge(db, workspace, None, errand.usage)
        if not row.is_complete:
            raise Undelivered(N_("The AI service could not be reached."))
