"""Answering a design's messages in the background, one at a time, on whichever node is asked."""

import logging
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import update
from sqlalchemy.exc import OperationalError

from engine.ai.door import Asker, Errand, Question, Shape
from engine.errors import N_, Refusal
from lti_tool.authoring.changes import between
from lti_tool.authoring.designer import work
from lti_tool.authoring.designer.brief import Brief
from lti_tool.authoring.designer.places import GONE, locate
from lti_tool.authoring.designer.references import Source
from lti_tool.services import budget
from lti_tool.services.errors import NotFound
from lti_tool.services.studio.design_records import (
    RUNNING,
    Answer,
    Request,
    give_up,
    locked,
)
from lti_tool.services.studio.drafts import Conflict, Draft
from lti_tool.services.tool import Tool
from lti_tool.store.base import now
from lti_tool.store.tables import Content, Design, DesignTurn, Person

log = logging.getLogger(__name__)

CALL_SECONDS = 600
BEAT_SECONDS = 2
LEASE = timedelta(seconds=20)
REMEMBERED = 8

_NOTE = N_("Written by the AI designer")
_UNMENDED = N_("What the designer wrote did not pass the checks, so your draft is unchanged.")
_CLASHED = N_("The same part was edited by hand meanwhile, and that edit was kept.")
_INTERRUPTED = N_("The server stopped while this was being saved. Check the draft's history.")


class _Unwanted(Exception):
    """The run was stopped, or another node has taken it over."""


def wake(tool: Tool, asker: Asker, design_id: UUID) -> None:
    """Starts the next message, or one whose server has stopped."""
    with tool.database.writing() as db:
        design, turns = locked(db, design_id)
        if turn := next((each for each in turns if each.state in RUNNING), None):
            if not has_lapsed(turn):
                return
            if turn.state == "saving":
                give_up(turn, turns, "failed", Answer(failure=_INTERRUPTED))
                return
        elif not (turn := next((each for each in turns if each.state == "waiting"), None)):
            return
        turn.state, turn.runs, turn.leased_until = "thinking", turn.runs + 1, now() + LEASE
        author = db.get_one(Person, design.person_id)
        slug = db.get_one(Content, design.content_id).slug if design.content_id else None
    done = [each for each in turns if each.state == "done"]
    run = _Run(tool, asker, design, author, slug, turn, done, Errand(0))
    threading.Thread(target=run.finish, name="designer", daemon=True).start()


def has_lapsed(turn: DesignTurn) -> bool:
    return turn.state in RUNNING and (turn.leased_until or now()) <= now()


def save(tool: Tool, author: Person, design: Design, slug: str | None, answer: Answer) -> Answer:
    """Writes an answer's document as a checkpoint, making the draft if there is none yet."""
    document, base = answer.outcome.document or {}, answer.base
    if slug is None:
        is_copy = "title" in (design.seed or {})
        start = design.seed if design.seed and is_copy else document
        made = tool.drafts.create(author, start | {"id": None}, "" if is_copy else _NOTE)
        with tool.database.writing() as db:
            locked(db, design.id)[0].content_id = made.row.id
        slug, base = made.row.slug, made.revision
        if not is_copy:
            return Answer(outcome=_without_document(answer), revision=base)
    was = tool.drafts.as_it_was(author, slug, base)
    before = tool.drafts.open(author, slug).revision
    try:
        saved = tool.drafts.save(author, slug, document, base, _NOTE)
    except Conflict:
        raise Refusal(_CLASHED) from None
    return Answer(
        outcome=_without_document(answer),
        changes=tuple(between(was, document | {"id": slug})),
        before=before,
        revision=saved.revision,
    )


def _without_document(answer: Answer) -> work.Outcome:
    return answer.outcome.model_copy(update={"document": None})


@dataclass
class _Run:
    tool: Tool
    asker: Asker
    design: Design
    author: Person
    slug: str | None
    turn: DesignTurn
    done: list[DesignTurn]
    errand: Errand

    def finish(self) -> None:
        ended = threading.Event()
        threading.Thread(target=self._beat, args=[ended], daemon=True).start()
        try:
            answer = self._answer()
        except _Unwanted:
            return
        except Refusal as refusal:
            answer = Answer(failure=refusal.message, values=refusal.values)
        except Exception as error:
            frames = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s in the AI designer\n%s", type(error).__name__, frames)
            answer = Answer(failure=N_("Something went wrong here. The server's log says what."))
        finally:
            ended.set()
        with suppress(NotFound):
            self._record(answer)
            wake(self.tool, self.asker, self.design.id)

    def _answer(self) -> Answer:
        request = Request.model_validate(self.turn.request)
        draft = self.tool.drafts.open(self.author, self.slug) if self.slug else None
        job = self._job(request, draft)
        if request.mode == "plan" or not (draft or request.approved):
            return Answer(outcome=work.plan(job, self._ask))
        outcome = work.build(job, self._ask, lambda: self._go_on(state="repairing"))
        answer = Answer(outcome=outcome, base=draft.revision if draft else 0)
        if outcome.problems:
            return answer.model_copy(update={"failure": _UNMENDED})
        if outcome.document is None:
            return answer
        self._go_on(state="saving")
        return save(self.tool, self.author, self.design, self.slug, answer)

    def _job(self, request: Request, draft: Draft | None) -> work.Job:
        document = draft.document if draft else {"id": "new", **(self.design.seed or {})}
        if request.focus and locate(document, request.focus) is None:
            raise Refusal(GONE)
        is_first = not draft and "title" not in document
        remembered = self.done[:1] + self.done[1:][-REMEMBERED:]
        return work.Job(
            document=document,
            request=request.message,
            is_first=is_first,
            focus=request.focus,
            approved=request.approved,
            brief=Brief.model_validate(self.design.brief) if is_first else None,
            references=[Source(**each) for each in self.design.references],
            earlier=[_recalled(each) for each in remembered],
            model=request.using.model,
            effort=request.using.effort or "low",
        )

    def _ask(self, question: Question, shape: type[Shape]) -> Shape:
        self._go_on()
        workspace = self.design.workspace_id
        with self.tool.database.reading() as db:
            budget.check(db, workspace, None)
        self.errand = Errand(time.monotonic() + CALL_SECONDS)
        try:
            return self.asker.ask(question, shape, self.errand)
        finally:
            with self.tool.database.writing() as db:
                budget.charge(db, workspace, None, self.errand.usage)

    def _beat(self, ended: threading.Event) -> None:
        try:
            while not ended.wait(BEAT_SECONDS):
                # The database may be restarting.
                with suppress(OperationalError):
                    self._go_on()
        except _Unwanted:
            self.errand.deadline = 0

    def _go_on(self, **changes: str) -> None:
        """Renews the lease, if this run is still wanted."""
        ours = update(DesignTurn).filter_by(id=self.turn.id, runs=self.turn.runs)
        renewed = ours.where(DesignTurn.state.in_(RUNNING)).values(
            leased_until=now() + LEASE, **changes
        )
        with self.tool.database.writing() as db:
            db.get(Design, self.design.id, with_for_update=True)
            if db.scalar(renewed.returning(DesignTurn.id)) is None:
                raise _Unwanted

    def _record(self, answer: Answer) -> None:
        with self.tool.database.writing() as db:
            turns = locked(db, self.design.id)[1]
            for turn in turns:
                if (turn.id, turn.runs) != (self.turn.id, self.turn.runs):
                    continue
                if turn.state in RUNNING and answer.failure:
                    give_up(turn, turns, "failed", answer)
                elif turn.state in RUNNING:
                    turn.state, turn.answer = "done", answer.model_dump(mode="json")


def _recalled(turn: DesignTurn) -> dict[str, Any]:
    outcome = Answer.model_validate(turn.answer).outcome
    planned = {"plan": outcome.plan.steps} if outcome.plan else {}
    return {"request": turn.request["message"], "reply": outcome.reply, **planned}
