"""The Publish stage: what stands between a draft and learners, and what its published key opens."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy.orm import Session

from engine import content as authored
from engine.errors import N_, NotAllowedNow
from engine.play import Finding
from evaluators import contents
from evaluators.activity import Activity
from lti_tool.authoring import changes, cost
from lti_tool.authoring.integration.offer import Offer
from lti_tool.services.errors import NotFound
from lti_tool.services.playing.plans import Plans
from lti_tool.services.studio import rights
from lti_tool.services.studio.drafts import Draft
from lti_tool.services.tool import Tool
from lti_tool.store.tables import Content, Person, Version

PartState = Literal["published", "changed", "with_it", "not_ready", "not_yours"]


@dataclass(frozen=True)
class Piece:
    """One part of an activity's draft."""

    slug: str
    state: PartState
    content: authored.Content | None = None
    """What learners would be given."""
    title: str | None = None
    """Only of one that the author may open."""


@dataclass(frozen=True)
class Readiness:
    findings: list[Finding]
    pieces: list[Piece]
    changes: list[changes.Change]
    is_ready: bool


@dataclass(frozen=True)
class Publication:
    version: Version
    offer: Offer
    case: Version | None
    """Of its scenario, if that needs a sign-off."""
    linking: list[Activity]
    """Of an evaluator: the activities that its key begins."""
    openable: set[str]
    estimate: cost.Estimate

    @property
    def is_linked(self) -> bool:
        return self.offer.is_linked or bool(self.linking)


class Publishing:
    def __init__(self, tool: Tool, author: Person, draft: Draft) -> None:
        self._tool = tool
        self._library = tool.library
        self._author = author
        self._draft = draft

    def readiness(self) -> Readiness:
        draft, content = self._draft, self._draft.content
        with self._tool.database.reading() as db:
            version = self._library.latest(db, draft.row.id)
            was = version.document if version else {}
        named = content.parts.values() if isinstance(content, Activity) else ()
        linked = (was.get("scenario"), was.get("evaluator"))
        pieces = [self._piece(slug, slug in linked) for slug in named]
        known = {each.slug: each.content for each in pieces if each.content}
        findings = contents.check(content, known) if content and was != draft.document else []
        return Readiness(
            findings=findings,
            pieces=pieces,
            changes=list(changes.between(was, draft.document)) if was else [],
            is_ready=bool(content) and _pass(findings) and all(each.content for each in pieces),
        )

    def _piece(self, slug: str, was_linked: bool) -> Piece:
        with self._tool.database.reading() as db:
            version = self._library.published(db, self._author.workspace_id, slug)
            published = self._library.parsed(db, version.id) if version else None
        try:
            part = self._tool.drafts.open(self._author, slug)
        except NotFound:
            return Piece(slug, "published", published) if was_linked else Piece(slug, "not_yours")
        if published:
            state: PartState = "changed" if part.row.status == "changed" else "published"
            return Piece(slug, state, published, part.row.title)
        if part.content and _pass(contents.check(part.content)):
            return Piece(slug, "with_it", part.content, part.row.title)
        return Piece(slug, "not_ready", None, part.row.title)

    def publication(self) -> Publication | None:
        row, settings = self._draft.row, self._tool.settings
        if row.status == "draft":
            return None
        with self._tool.database.reading() as db:
            plan = Plans(self._library).next(db, row.id)
            signed = plan.scenario and plan.scenario.needs_sign_off
            case = db.get(Version, plan.part("scenario").version_id) if signed else None
            version = db.get_one(Version, plan.version_id)
            linking = [each for _, each in self._library.linking(db, row.workspace_id, row.slug)]
            named = [*linking, *filter(None, [plan.evaluator, plan.scenario])]
            openable = self._openable(db, [each.id for each in named])
        offer = Offer(settings.base_url, row.embed_key, plan.content, plan.scenario, plan.evaluator)
        estimate = cost.estimate(
            plan.scenario,
            plan.evaluator,
            settings,
            judge_sees_transcript=plan.judge_sees_transcript,
        )
        return Publication(version, offer, case, linking, openable, estimate)

    def _openable(self, db: Session, slugs: list[str]) -> set[str]:
        among = rights.editable(self._author).where(Content.slug.in_(slugs))
        return set(db.scalars(among.with_only_columns(Content.slug)))

    def turn_form_on(self, slug: str) -> bool:
        """Publishes that one change, and says so. Among other edits, it waits with them."""
        drafts = self._tool.drafts
        form = drafts.open(self._author, slug)
        if form.row.kind != "evaluator":
            raise NotFound
        saved = drafts.save(
            self._author, slug, form.document | {"hosted_form": True}, form.revision
        )
        alone = form.row.status == "published" and saved.base == saved.revision
        if alone:
            drafts.publish(self._author, slug, saved.revision)
        return alone

    def sign_off(self, number: int) -> None:
        """Of the version that the page showed, since a name goes on it."""
        publication, author = self.publication(), self._author
        if not (publication and publication.case and publication.offer.scenario):
            raise NotFound
        if publication.case.number != number:
            raise NotAllowedNow(N_("A newer version has been published. Please look at it first."))
        name = author.name or author.subject
        self._library.sign_off(author.workspace_id, publication.offer.scenario.id, name)


def _pass(findings: list[Finding]) -> bool:
    return not any(each.problems for each in findings)
