"""The editor. A page saves itself as it is typed in, and its buttons save it too."""

from typing import Any

from flask import g, redirect, render_template, request, url_for
from flask_babel import gettext
from werkzeug import Response

from engine.content import MAX_ASSET_BYTES
from engine.errors import Refusal
from evaluators import contents
from lti_tool.authoring import changes, paths, shapes, staleness
from lti_tool.authoring.paths import Document, Path
from lti_tool.services.studio.drafts import Conflict, Draft
from lti_tool.web.context import services
from lti_tool.web.errors import status_of, translated
from lti_tool.web.studio import outline, words
from lti_tool.web.studio.context import author, content_blueprint, draft, takes_files
from lti_tool.web.studio.editing import Editing

blueprint = content_blueprint("design", "/design")

_SIDES: dict[str | None, changes.Side] = {"mine": "mine", "theirs": "theirs"}


@blueprint.app_template_global()
def place_of(at: Path, document: Document | None = None) -> str:
    """Where something is in a draft, in the words of its forms."""
    document = document or draft().document
    root = shapes.of(contents.schema_of(document))
    return " › ".join(words.trail(root, document, at)) or gettext("The whole")


def _at() -> Path:
    return paths.parse(request.args.get("at", "")[:200])


def _stale() -> list[staleness.Stale]:
    return services().tool.shelf.stale(author(), g.slug)


def _page(editing: Editing, base: int, **more: Any) -> str:
    editing.form.show([*editing.refused, *(draft().faults if base == draft().revision else ())])
    return render_template(
        "studio/design.html",
        editing=editing,
        base=base,
        most_bytes=MAX_ASSET_BYTES,
        sections=outline.sections(editing.root),
        stale=_stale(),
        **more,
    )


@blueprint.get("")
def page() -> str:
    return _page(Editing(draft().document, _at()), draft().revision)


@blueprint.post("")
@takes_files(MAX_ASSET_BYTES + 3_000_000)
def save() -> Response | tuple[str, int] | dict[str, Any]:
    drafts, slug, base = services().tool.drafts, g.slug, request.form.get("revision", 0, type=int)
    editing = Editing(drafts.as_it_was(author(), slug, base), _at())
    command = request.form.get("do", "")
    try:
        document, onward = editing.done(editing.typed(), command, draft().document)
        saved = drafts.save(
            author(), slug, document, base, prefer=_SIDES.get(request.form.get("prefer"))
        )
        onward = changes.followed(onward, document, saved.document)
        if command in ("undo", "redo"):
            stepped = drafts.step(author(), slug, command == "undo", saved.base)
            onward = next((c.at for c in changes.between(saved.document, stepped.document)), onward)
    except Refusal as refusal:
        if request.accept_mimetypes.best == "application/json":
            raise
        clashes = refusal.clashes if isinstance(refusal, Conflict) else []
        return _page(editing, base, problem=translated(refusal), clashes=clashes), status_of(
            refusal
        )
    if request.accept_mimetypes.best == "application/json":
        return _progress(editing, saved, document)
    return redirect(url_for(".page", at=paths.spell(onward)), 303)


def _progress(editing: Editing, saved: Draft, mine: Document) -> dict[str, Any]:
    g.draft, is_behind = saved, saved.base != saved.revision
    editing.form.show([*editing.refused, *(contents.faults(mine) if is_behind else saved.faults)])
    nodes = (node for node in editing.form.root.all() if node.faults)
    return {
        "revision": saved.base,
        "isBehind": is_behind,
        "canUndo": saved.can_undo,
        "canRedo": saved.can_redo,
        "title": saved.row.title,
        "errors": {n.name: {"text": " ".join(n.errors), "mild": n.is_only_empty} for n in nodes},
        "outline": render_template(
            "studio/outline.html", editing=editing, sections=outline.sections(editing.root)
        ),
        "stale": render_template("studio/stale.html", editing=editing, stale=_stale()),
        "state": render_template("studio/state.html"),
    }


@blueprint.post("/documented")
def documented() -> Response:
    services().tool.shelf.mark_documented(author(), g.slug)
    return redirect(url_for(".page", at="documents"), 303)
