"""Trying a draft on the learner's own pages. An author has one preview of each piece of content."""

from contextlib import suppress
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from sqlalchemy import Select, delete, exists, select
from sqlalchemy.orm import Session

from engine.content import Content as Authored
from engine.errors import N_, NotAllowedNow
from engine.faults import Fault
from evaluators.activity import Activity
from lti_tool.lti.tokens import digest
from lti_tool.services import access
from lti_tool.services.access import IS_PREVIEW, WHOLE
from lti_tool.services.admin.privacy import erase_attempts
from lti_tool.services.content.library import Library
from lti_tool.services.errors import NotFound, SignedOut
from lti_tool.services.playing import claims
from lti_tool.services.studio import rights
from lti_tool.services.studio.drafts import Draft, Drafts
from lti_tool.services.visits import VISIT_LIFETIME
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Attempt, Content, Event, Part, Person, Version, Visit

_ENDED = N_("This preview has ended. Please open the Test page again.")
_NO_PART = N_("“%(name)s” cannot be used here. Choose something of yours, or something published.")


@dataclass
class Sources:
    """What a preview is made from, by `WHOLE` and by the kinds of the parts."""

    drafts: dict[str, Draft]
    published: dict[str, UUID] = field(default_factory=dict)
    """The versions of an activity's parts that its author may not open."""
    contents: dict[str, Authored] = field(default_factory=dict)
    """Those that are valid, by id."""
    faults: list[tuple[Draft, Fault]] = field(default_factory=list)

    def may_open(self, content: Authored) -> bool:
        return any(draft.row.slug == content.id for draft in self.drafts.values())


def token_of(visit: Visit) -> str:
    """It need be no secret, since a preview answers only to its author's own sign-in."""
    return visit.id.hex


class Previews:
    def __init__(self, database: Database, library: Library, drafts: Drafts) -> None:
        self._database = database
        self._library = library
        self._drafts = drafts

    def sources(self, author: Person, draft: Draft) -> Sources:
        sources = Sources({WHOLE: draft})
        if not isinstance(draft.content, Activity):
            sources.drafts[draft.row.kind] = draft
        for kind, slug in (
            draft.content.parts.items() if isinstance(draft.content, Activity) else ()
        ):
            if not self._find_part(author, sources, kind, slug):
                sources.faults.append((draft, Fault((kind,), _NO_PART, {"name": slug})))
        for each in {each.row.id: each for each in sources.drafts.values()}.values():
            sources.faults += [(each, fault) for fault in each.faults]
            sources.contents |= {each.row.slug: each.content} if each.content else {}
        return sources

    def _find_part(self, author: Person, sources: Sources, kind: str, slug: str) -> bool:
        with suppress(NotFound):
            if (part := self._drafts.open(author, slug)).row.kind == kind:
                sources.drafts[kind] = part
                return True
        with self._database.reading() as db:
            version = self._library.published(db, author.workspace_id, slug)
            if not version or (content := self._library.parsed(db, version.id)).kind != kind:
                return False
            sources.published[kind], sources.contents[slug] = version.id, content
        return True

    def open(self, author: Person, sources: Sources, *, afresh: bool = False) -> Visit:
        """A preview in which something has been said or written is kept, if it may go on."""
        row = sources.drafts[WHOLE].row
        with self._database.writing() as db:
            exclusively(db, "previews")
            visit = db.scalar(_live(author, row))
            if visit is None:
                afresh, id_ = True, uuid4()
                visit = Visit(id=id_, workspace_id=row.workspace_id, role="guest", is_preview=True)
                visit.person_id, visit.content_id = author.id, row.id
                visit.token_hash = digest(token_of(visit))
            visit.expires_at, visit.preferences = now() + VISIT_LIFETIME, author.preferences
            if (
                afresh
                or not _may_see(db, author, visit)
                or (_differs(db, visit, sources) and not _was_used(db, visit))
            ):
                self._begin(db, visit, sources)
        return visit

    def _begin(self, db: Session, visit: Visit, sources: Sources) -> None:
        ids = [each.id for each in db.scalars(access.previews(visit).with_for_update())]
        if any(map(claims.is_busy, db.scalars(select(Part).where(Part.attempt_id.in_(ids))))):
            raise NotAllowedNow(claims.BUSY)
        erase_attempts(db, ids)
        frozen = {name: self._library.snapshot(db, d.row).id for name, d in sources.drafts.items()}
        visit.embed = {"versions": {n: id_.hex for n, id_ in (frozen | sources.published).items()}}
        db.add(visit)
        _drop_snapshots(db)

    def current(self, author: Person, draft: Draft) -> Visit:
        with self._database.reading() as db:
            if (visit := db.scalar(_live(author, draft.row))) and _may_see(db, author, visit):
                return visit
        raise NotFound(_ENDED)

    def is_behind(self, visit: Visit, sources: Sources) -> bool:
        with self._database.reading() as db:
            return _differs(db, visit, sources)

    def recheck(self, visit: Visit, author: Person | None) -> None:
        """`author` is whoever the browser is signed in to the Studio as."""
        with self._database.reading() as db:
            if not (author and author.id == visit.person_id and _may_see(db, author, visit)):
                raise SignedOut(_ENDED)

    def expire(self) -> None:
        live = exists().where(
            Visit.is_preview,
            Visit.person_id == Attempt.person_id,
            Visit.content_id == Attempt.content_id,
            Visit.expires_at > now(),
        )
        with self._database.writing() as db:
            exclusively(db, "previews")
            erase_attempts(db, db.scalars(select(Attempt.id).where(IS_PREVIEW, ~live)).all())
            _drop_snapshots(db)


def _live(author: Person, row: Content) -> Select[Visit]:
    theirs = select(Visit).filter_by(is_preview=True, person_id=author.id, content_id=row.id)
    return theirs.where(Visit.expires_at > now())


def _may_see(db: Session, author: Person, visit: Visit) -> bool:
    shown = Version.id.in_(access.previewed(visit).values())
    theirs = rights.editable(author).with_only_columns(Content.id)
    barred = select(Version.id).where(shown, Version.number < 0, Version.content_id.not_in(theirs))
    return db.scalar(barred) is None


def _differs(db: Session, visit: Visit, sources: Sources) -> bool:
    shown = access.previewed(visit)
    if shown.keys() != {*sources.drafts, *sources.published}:
        return True
    return any(shown[name] != id_ for name, id_ in sources.published.items()) or any(
        db.get_one(Version, shown[name]).document != draft.document
        for name, draft in sources.drafts.items()
    )


def _was_used(db: Session, visit: Visit) -> bool:
    attempts = access.own(visit).with_only_columns(Attempt.id)
    spoken = exists().where(Event.part_id == Part.id)
    parts = db.execute(select(Part, spoken).where(Part.attempt_id.in_(attempts)))
    return any(has_events or part.work or claims.is_busy(part) for part, has_events in parts)


def _drop_snapshots(db: Session) -> None:
    """Those that no preview shows. Authors who try the same revision share one."""
    visits = db.scalars(select(Visit).filter_by(is_preview=True).where(Visit.expires_at > now()))
    shown = {id_ for visit in visits for id_ in access.previewed(visit).values()}
    tried = select(Attempt.id).where(Attempt.is_trial, IS_PREVIEW)
    shown.update(db.scalars(tried.with_only_columns(Attempt.version_id)))
    shown.update(db.scalars(select(Part.version_id).where(Part.attempt_id.in_(tried))))
    db.execute(delete(Version).where(Version.number < 0, Version.id.not_in(shown)))
