"""A chat with the AI designer, which begins before there is a draft."""

from uuid import UUID

from flask import g, redirect, render_template, request, url_for
from werkzeug import Response

from engine.errors import Refusal
from lti_tool.authoring import paths
from lti_tool.authoring.designer import places
from lti_tool.services.errors import NotFound
from lti_tool.services.studio.design_records import Request
from lti_tool.services.studio.designs import Chat
from lti_tool.web import errors
from lti_tool.web.context import services
from lti_tool.web.studio.context import author, studio_blueprint, takes_files
from lti_tool.web.studio.design_forms import MAX_UPLOAD, Composer, count_request

blueprint = studio_blueprint("designing", "/designs/<uuid:design_id>")


def opened(design_id: UUID) -> Chat:
    chat = services().designs.open(author(), design_id)
    if chat.draft:
        g.draft, g.slug = chat.draft, chat.draft.row.slug
    return chat


def _address(chat: Chat) -> str:
    if chat.draft:
        return url_for("studio.designer.page", slug=chat.draft.row.slug)
    return url_for("studio.designing.page", design_id=chat.design.id)


def _back(design_id: UUID) -> Response:
    return redirect(_address(opened(design_id)), 303)


def _composer(chat: Chat, like: Request | None, message: str = "") -> Composer:
    """With the settings of an earlier message."""
    if like is None:
        return Composer()
    focus = like.focus and places.locate(chat.document, like.focus)
    settings = like.using.model_dump(exclude_none=True) | {"mode": like.mode}
    data = settings | {"focus": paths.spell(focus or ()), "message": message}
    return Composer(formdata=None, data=data) if message else Composer(data=data)


def shown(chat: Chat, form: Composer | None = None, problem: str | None = None) -> str:
    form = form or _composer(chat, chat.turns[-1].request if chat.turns else None)
    if "focus" in request.args:
        form.focus.data = request.args["focus"]
    return render_template(
        "studio/designer.html",
        chat=chat,
        form=form,
        problem=problem,
        address=_address(chat),
        has_model=services().designs.asker is not None,
    )


def _number() -> int:
    return request.form.get("number", 0, type=int)


@blueprint.get("")
def page(design_id: UUID) -> Response | str:
    chat = opened(design_id)
    return redirect(_address(chat), 303) if chat.draft else shown(chat)


@blueprint.get("/progress")
def progress(design_id: UUID) -> dict[str, str]:
    chat = opened(design_id)
    return {"stamp": chat.stamp, "address": _address(chat)}


@blueprint.post("/send")
@takes_files(MAX_UPLOAD)
def send(design_id: UUID) -> Response | tuple[str, int]:
    chat = opened(design_id)
    form = Composer(data=chat.using.model_dump(exclude_none=True))
    try:
        if (sources := form.sources()) is None:
            return shown(chat, form), 422
        focus = places.focus_of(chat.document, form.focus.data, form.message.data)
        asked = Request(
            message=form.message.data, mode=form.mode.data, focus=focus, using=form.using
        )
        services().designs.send(design_id, asked, sources)
    except Refusal as refusal:
        return shown(chat, form, errors.translated(refusal)), errors.status_of(refusal)
    return _back(design_id)


@blueprint.post("/approve")
def approve(design_id: UUID) -> Response:
    count_request()
    services().designs.approve(opened(design_id).design.id, _number())
    return _back(design_id)


@blueprint.post("/stop")
def stop(design_id: UUID) -> Response:
    services().designs.stop(opened(design_id).design.id)
    return _back(design_id)


@blueprint.post("/retry")
def retry(design_id: UUID) -> Response:
    count_request()
    services().designs.retry(opened(design_id).design.id, _number())
    return _back(design_id)


@blueprint.post("/withdraw")
def withdraw(design_id: UUID) -> Response | str:
    """To edit a queued message is to take it back into the box, so it cannot start meanwhile."""
    taken = services().designs.withdraw(opened(design_id).design.id, _number())
    if "edit" not in request.args:
        return _back(design_id)
    chat = opened(design_id)
    return shown(chat, _composer(chat, taken, taken.message))


@blueprint.post("/keep")
def keep(design_id: UUID) -> Response:
    services().designs.keep(author(), opened(design_id), _number())
    return _back(design_id)


@blueprint.post("/restore")
def restore(design_id: UUID) -> Response:
    if (draft := opened(design_id).draft) is None:
        raise NotFound
    services().tool.drafts.restore(author(), draft.row.slug, _number())
    return redirect(url_for("studio.designer.page", done="restored"), 303)


@blueprint.post("/detach")
def detach(design_id: UUID) -> Response:
    services().designs.detach(opened(design_id).design.id, request.form.get("name", ""))
    return _back(design_id)


@blueprint.post("/discard")
def discard(design_id: UUID) -> Response:
    chat = opened(design_id)
    services().designs.discard(design_id)
    return redirect(_address(chat) if chat.draft else url_for("studio.briefing.page"), 303)
