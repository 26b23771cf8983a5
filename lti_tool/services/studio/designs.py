"""What an author can do with the AI designer. Its state is all in the database."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine.ai.door import Asker
from engine.content import Grading
from engine.errors import N_, NotAllowedNow
from lti_tool.authoring.designer.brief import Brief
from lti_tool.authoring.designer.references import Source, within_limits
from lti_tool.authoring.paths import Document
from lti_tool.services import budget
from lti_tool.services.errors import NotFound
from lti_tool.services.studio import design_runs
from lti_tool.services.studio.design_records import (
    QUEUED,
    RUNNING,
    STOPPABLE,
    UNFINISHED,
    Answer,
    Request,
    give_up,
    locked,
    turns_of,
)
from lti_tool.services.studio.drafts import Draft
from lti_tool.services.tool import Tool
from lti_tool.store.base import now
from lti_tool.store.database import get_or_create
from lti_tool.store.tables import Content, Design, DesignTurn, Person

MOST_TURNS = 300

_TOO_LATE = N_("The designer has moved on since this page was loaded. Please look again.")


@dataclass(frozen=True)
class Turn:
    number: int
    state: str
    request: Request
    answer: Answer

    @classmethod
    def of(cls, row: DesignTurn) -> "Turn":
        answer = Answer.model_validate(row.answer or {})
        return cls(row.number, row.state, Request.model_validate(row.request), answer)


@dataclass(frozen=True)
class Chat:
    design: Design
    draft: Draft | None
    turns: list[Turn]

    @property
    def document(self) -> Document:
        return self.draft.document if self.draft else self.design.seed or {}

    @property
    def using(self) -> Grading:
        return self.turns[-1].request.using if self.turns else Grading()

    @property
    def is_busy(self) -> bool:
        return any(turn.state in (*RUNNING, "waiting") for turn in self.turns)

    @property
    def stamp(self) -> str:
        """Changes whenever there is something new to show."""
        return " ".join(f"{turn.number}:{turn.state}" for turn in self.turns[-3:])

    @property
    def last(self) -> Turn | None:
        return next((turn for turn in reversed(self.turns) if turn.state not in QUEUED), None)

    @property
    def proposal(self) -> Turn | None:
        """The newest plan, until it is approved."""
        for turn in reversed(self.turns):
            if turn.request.approved:
                break
            if turn.answer.outcome.plan:
                return turn
        return None


@dataclass(frozen=True)
class Designs:
    tool: Tool
    asker: Asker | None

    def start(
        self,
        author: Person,
        brief: Brief,
        request: Request,
        sources: Sequence[Source],
        slug: str = "",
        *,
        as_copy: bool = False,
    ) -> UUID:
        """`slug` names content to take as a reference, or as a working copy."""
        existing = self.tool.drafts.open(author, slug) if slug else None
        seed = (
            {"title": existing.row.title} | existing.document
            if existing and as_copy
            else brief.seed()
        )
        if existing and not as_copy:
            text = json.dumps(existing.document, ensure_ascii=False)
            sources = [*sources, Source(name=existing.row.title, text=text)]
        design = Design(
            workspace_id=author.workspace_id,
            person_id=author.id,
            brief=brief.model_dump(),
            seed=seed,
            references=[each.model_dump() for each in within_limits(list(sources))],
        )
        with self.tool.database.writing() as db:
            db.add(design)
            db.flush()
            self._add(db, design, [], request)
        self._wake(design.id)
        return design.id

    def of(self, author: Person, draft: Draft) -> UUID:
        with self.tool.database.writing() as db:
            key = {"content_id": draft.row.id, "person_id": author.id}
            return get_or_create(db, Design, key, workspace_id=author.workspace_id).id

    def unbuilt(self, author: Person) -> list[tuple[UUID, str]]:
        """Designs that have no draft yet, newest first, with what was first asked."""
        query = select(Design.id, DesignTurn.request).join(DesignTurn).filter_by(number=1)
        mine = query.where(Design.person_id == author.id, Design.content_id.is_(None))
        with self.tool.database.reading() as db:
            found = db.execute(mine.order_by(Design.created_at.desc()).limit(20))
            return [(id_, request["message"]) for id_, request in found]

    def open(self, author: Person, design_id: UUID) -> Chat:
        """Looking is enough to resume what a stopped server left unfinished."""
        with self.tool.database.reading() as db:
            design = db.get(Design, design_id)
            if design is None or design.person_id != author.id:
                raise NotFound
            slug = db.get_one(Content, design.content_id).slug if design.content_id else None
            rows = turns_of(db, design_id)
        draft = self.tool.drafts.open(author, slug) if slug else None
        chat = Chat(design, draft, [Turn.of(row) for row in rows])
        if chat.is_busy and all(design_runs.has_lapsed(r) for r in rows if r.state in RUNNING):
            self._wake(design_id)
        return chat

    def send(self, design_id: UUID, request: Request, sources: Sequence[Source] = ()) -> None:
        with self._changing(design_id) as (db, design, turns):
            attached = [*(Source(**each) for each in design.references), *sources]
            design.references = [each.model_dump() for each in within_limits(attached)]
            self._add(db, design, turns, request)

    def approve(self, design_id: UUID, number: int) -> None:
        with self._changing(design_id) as (db, design, turns):
            chat = Chat(design, None, [Turn.of(each) for each in turns])
            if not (turn := chat.proposal) or turn.number != number or chat.is_busy:
                raise NotAllowedNow(_TOO_LATE)
            changes = {"mode": "build", "approved": turn.answer.outcome.plan}
            self._add(db, design, turns, turn.request.model_copy(update=changes))

    def stop(self, design_id: UUID) -> None:
        with self._changing(design_id) as (_, _, turns):
            for turn in (each for each in turns if each.state in STOPPABLE):
                give_up(turn, turns, "stopped", Answer())

    def retry(self, design_id: UUID, number: int) -> None:
        """What was held behind it follows."""
        with self._changing(design_id) as (db, design, turns):
            turn = _one(turns, number, UNFINISHED)
            self._check_affordable(db, design)
            turn.answer = None
            for each in turns:
                if each is turn or each.state == "held":
                    each.state = "waiting"

    def withdraw(self, design_id: UUID, number: int) -> Request:
        with self._changing(design_id) as (db, _, turns):
            db.delete(turn := _one(turns, number, QUEUED))
            return Request.model_validate(turn.request)

    def keep(self, author: Person, chat: Chat, number: int) -> None:
        """Takes what failed the checks into the draft, to be mended by hand."""
        with self._changing(chat.design.id) as (_, _, turns):
            turn = Turn.of(row := _one(turns, number, ["failed"]))
            if turn.answer.outcome.document is None or any(t.state in RUNNING for t in turns):
                raise NotAllowedNow(_TOO_LATE)
            row.state, row.leased_until = "saving", now() + design_runs.LEASE
        state, answer = "failed", turn.answer
        try:
            answer = design_runs.save(
                self.tool, author, chat.design, chat.draft.row.slug if chat.draft else None, answer
            )
            state = "done"
        finally:
            with self._changing(chat.design.id) as (db, _, _):
                row = db.get_one(DesignTurn, row.id)
                row.state, row.answer = state, answer.model_dump(mode="json")

    def detach(self, design_id: UUID, name: str) -> None:
        with self._changing(design_id) as (_, design, _):
            design.references = [each for each in design.references if each["name"] != name]

    def discard(self, design_id: UUID) -> None:
        """The chat and its references go. A draft stays."""
        with self.tool.database.writing() as db:
            db.delete(locked(db, design_id)[0])

    @contextmanager
    def _changing(self, design_id: UUID) -> Iterator[tuple[Session, Design, list[DesignTurn]]]:
        with self.tool.database.writing() as db:
            yield db, *locked(db, design_id)
        self._wake(design_id)

    def _add(self, db: Session, design: Design, turns: list[DesignTurn], request: Request) -> None:
        self._check_affordable(db, design)
        if any(each.state == "waiting" for each in turns):
            raise NotAllowedNow(N_("A message is already waiting. Edit it or cancel it first."))
        if len(turns) >= MOST_TURNS:
            raise NotAllowedNow(N_("This chat is full. Clear it to go on: your draft is kept."))
        number = turns[-1].number + 1 if turns else 1
        place = {"workspace_id": design.workspace_id, "design_id": design.id, "number": number}
        db.add(DesignTurn(**place, request=request.model_dump(mode="json")))

    def _check_affordable(self, db: Session, design: Design) -> None:
        if self.asker is None:
            raise NotAllowedNow(N_("The AI designer needs an Anthropic API key."))
        budget.check(db, design.workspace_id, None)

    def _wake(self, design_id: UUID) -> None:
        if self.asker:
            design_runs.wake(self.tool, self.asker, design_id)


def _one(turns: list[DesignTurn], number: int, states: Sequence[str]) -> DesignTurn:
    for turn in turns:
        if turn.number == number and turn.state in states:
            return turn
    raise NotAllowedNow(_TOO_LATE)
