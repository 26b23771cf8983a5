"""Work that comes by an embed key and a session id: from a course, a hosted page or the API.

A key proves no identity. Only a session that an LTI launch gave out belongs to a known person.
"""

from typing import Annotated, Self
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session

from engine import content as authored
from engine.errors import N_, NotAllowedNow
from evaluators.activity import PartKind
from lti_tool.services import access
from lti_tool.services.content.library import Library
from lti_tool.services.errors import Forbidden, NotFound, SignedOut
from lti_tool.services.playing.plans import Plan
from lti_tool.store.base import now
from lti_tool.store.database import Database, by_id
from lti_tool.store.tables import Attempt, Content, Part, Visit

LAUNCH = "launch"
"""Stands for the key in a course that an LTI launch has opened."""

_KEYED = select(Content).filter_by(embed_key=bindparam("key"))
_LAUNCHED = (
    select(Attempt).filter_by(session_id=bindparam("session")).where(Attempt.link_id.is_not(None))
)

Label = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00]*$")]


class Try(BaseModel):
    """What may be said of a session when it begins."""

    learner: Label | None = Field(None, description="The course's own id for them. Unverified.")
    try_number: Annotated[int, Field(ge=1, le=10_000)] = Field(
        1, description="Counts fresh tries, so that each can meet another case."
    )
    test: bool = Field(False, description="A test run reaches no results, export, LMS or LRS.")


class Embed(Try):
    key: str = LAUNCH
    part: PartKind | None = None
    """The one part that a hosted page shows."""
    course_origin: str | None = None

    @classmethod
    def of(cls, visit: Visit) -> Self:
        return cls.model_validate(visit.embed or {})


class Sessions:
    def __init__(self, database: Database, library: Library) -> None:
        self._database = database
        self._library = library

    def content(self, key: str) -> authored.Content:
        with self._database.reading() as db:
            return self._keyed(db, key)[1]

    def visit(self, session_id: UUID, embed: Embed, origin: str | None) -> Visit:
        """Not stored. `origin` is the page that asks, where a browser names one."""
        with self._database.reading() as db:
            visit = Visit(
                session_id=session_id,
                embed=embed.model_dump(),
                role="guest" if embed.test else "learner",
            )
            attempt = db.scalar(_LAUNCHED, {"session": session_id})
            if embed.key != LAUNCH:
                row, content = self._keyed(db, embed.key)
                if origin and content.allowed_origins and origin not in content.allowed_origins:
                    raise Forbidden(
                        N_("Pages on %(origin).200s may not use this key."), origin=origin
                    )
                if embed.part and content.kind not in (embed.part, "activity"):
                    raise NotFound(
                        N_("This key is for content of the kind %(kind)s."), kind=content.kind
                    )
                visit.workspace_id, visit.content_id = row.workspace_id, row.id
                if attempt is None:
                    return visit
            if attempt is None:
                raise NotFound(
                    N_("This session did not come from an LMS. Please give an embed key.")
                )
            self._identify(db, visit, attempt)
            return visit

    def recheck(self, visit: Visit) -> None:
        """A hosted page stops when its key is switched off or replaced, or its launch has ended."""
        if visit.session_id:
            self.visit(visit.session_id, Embed.of(visit), None)

    def _identify(self, db: Session, visit: Visit, attempt: Attempt) -> None:
        """It holds while a launch of that person's does, and for that activity's parts alone."""
        launches = select(Visit).filter_by(link_id=attempt.link_id, person_id=attempt.person_id)
        launch = db.scalar(
            launches.filter_by(session_id=None).where(Visit.expires_at > now()).limit(1)
        )
        if launch is None:
            raise SignedOut
        if visit.content_id is None:
            visit.workspace_id, visit.content_id = attempt.workspace_id, attempt.content_id
        visit.link_id, visit.person_id, visit.locale = (
            attempt.link_id,
            attempt.person_id,
            launch.locale,
        )
        if db.scalar(access.own(visit)) is None:
            visit.link_id = visit.person_id = None

    def content_to_begin(self, db: Session, visit: Visit) -> UUID | None:
        """An evaluator's own key begins the activity that links it to a scenario, if one does."""
        if not visit.session_id:
            return visit.content_id
        slug = by_id(db, Content, visit.content_id).slug
        activities = self._library.linking(db, visit.workspace_id, slug)
        if len(activities) > 1:
            begun = set(db.scalars(self._conversations(visit).with_only_columns(Content.slug)))
            fitting = [(id_, each) for id_, each in activities if each.scenario in begun]
            if len(fitting) != 1:
                raise NotAllowedNow(
                    N_("Several activities link this evaluator (%(ids)s). Use the key of one."),
                    ids=", ".join(each.id for _, each in activities),
                )
            activities = fitting
        return activities[0][0] if activities else visit.content_id

    def conversation_to_join(self, db: Session, visit: Visit, plan: Plan) -> Attempt | None:
        """The attempt in which this session began the activity's scenario by its own key."""
        if not (visit.session_id and plan.activity and plan.scenario):
            return None
        asked = plan.part("scenario").content_id
        begun = self._conversations(visit).where(Part.content_id == asked)
        attempt = db.scalar(begun.with_for_update(of=Attempt, key_share=True))
        if attempt and (attempt.content_id != asked or not plan.is_linked):
            raise NotAllowedNow(N_("This session's conversation belongs to another activity."))
        if attempt and attempt.is_trial != (visit.role != "learner"):
            raise NotAllowedNow(N_("One session cannot be both a test run and real work."))
        return attempt

    def _conversations(self, visit: Visit) -> Select[Attempt]:
        return (
            select(Attempt)
            .filter_by(workspace_id=visit.workspace_id, session_id=visit.session_id, link_id=None)
            .join(Part, Part.attempt_id == Attempt.id)
            .join(Content, Content.id == Part.content_id)
            .where(Part.kind == "scenario")
        )

    def _keyed(self, db: Session, key: str) -> tuple[Content, authored.Content]:
        row = db.scalar(_KEYED, {"key": key}) if key.isalnum() else None
        if row is None:
            raise NotFound(N_("Nothing has this embed key."))
        if not row.embed_enabled:
            raise Forbidden(N_("This embed key has been switched off."))
        if (version := self._library.latest(db, row.id)) is None:
            raise NotFound(N_("This has not been published yet."))
        return row, self._library.parsed(db, version.id)
