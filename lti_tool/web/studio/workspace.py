"""A workspace's settings, usage, LRS and people, for its admins alone."""

from functools import partial
from uuid import UUID

from flask import flash, redirect, render_template, request, url_for
from flask_babel import gettext
from pydantic import BaseModel
from werkzeug import Response

from engine.errors import Refusal
from engine.faults import Fault
from lti_tool.reporting.lrs import Lrs
from lti_tool.services.admin.workspaces import WorkspaceSettings
from lti_tool.services.errors import NotFound
from lti_tool.services.studio import usage as metered
from lti_tool.services.studio.people import Invitation, People, Role
from lti_tool.services.studio.record_store import RecordStore
from lti_tool.web.context import filled_in, parsed, services
from lti_tool.web.errors import translated
from lti_tool.web.studio.context import author, studio_blueprint
from lti_tool.web.studio.forms import ModelForm

blueprint = studio_blueprint("workspace", "/workspace")

Answer = Response | tuple[str, int]


class RoleChange(BaseModel):
    role: Role


@blueprint.before_request
def admins_only() -> None:
    if author().staff_role != "admin":
        raise NotFound


def _shown(name: str, *, refused: bool = False, **values: object) -> tuple[str, int]:
    return render_template(f"studio/workspace/{name}.html", **values), 422 if refused else 200


def _done(endpoint: str, what: str = "saved") -> Response:
    return redirect(url_for(endpoint, done=what), 303)


@blueprint.route("", methods=["GET", "POST"])
def page() -> Answer:
    tool, workspace = services().tool, author().workspace_id
    held = tool.workspaces.settings(workspace)
    form = ModelForm(WorkspaceSettings, held.model_dump(exclude_none=True))
    shown = partial(_shown, "settings", form=form, gate=tool.gate.standing())
    if request.method != "POST" or (wanted := form.validated()) is None:
        return shown(refused=request.method == "POST")
    days = wanted.retention_days
    if days and wanted.keeps_less_than(held) and request.form.get("confirmed", type=int) != days:
        return shown(days=days, doomed=tool.privacy.expiring(workspace, days))
    tool.workspaces.change(workspace, **dict(wanted))
    return _done(".page")


@blueprint.get("/usage")
def usage() -> Answer:
    tool, workspace = services().tool, author().workspace_id
    return _shown(
        "usage",
        months=metered.months(tool.database, workspace),
        budget=tool.workspaces.settings(workspace).monthly_tokens,
        has_model=tool.settings.has_claude,
    )


def _record_store() -> RecordStore:
    return RecordStore(services(), author().workspace_id)


@blueprint.route("/lrs", methods=["GET", "POST"])
def lrs() -> Answer:
    store = _record_store()
    form = ModelForm(Lrs, store.own.model_dump(exclude={"password"}) if store.own else {})
    if request.method == "POST" and (wanted := form.validated()):
        if not (faults := store.save(wanted)):
            return _done(".lrs")
        form.show(faults)
    return _shown(
        "lrs",
        form=form,
        address=store.own and store.own.url,
        has_servers=services().tool.settings.lrs_url is not None,
        refused=request.method == "POST",
    )


@blueprint.post("/lrs/test")
def test_lrs() -> Response:
    trouble = _record_store().trouble()
    flash(
        gettext(trouble) if trouble else gettext("The connection works."),
        "no" if trouble else "yes",
    )
    return redirect(url_for(".lrs"), 303)


@blueprint.post("/lrs/remove")
def remove_lrs() -> Response:
    _record_store().set(None)
    return _done(".lrs")


def _people() -> People:
    return People(services().tool, author())


@blueprint.route("/people", methods=["GET", "POST"])
def people() -> Answer:
    form = ModelForm(Invitation, {})
    if request.method == "POST" and (invitation := form.validated()):
        try:
            return _invited(invitation.email, _people().invite(invitation))
        except Refusal as refusal:
            form.show([Fault(("email",), "%(text)s", {"text": translated(refusal)})])
    return _shown("people", form=form, people=_people().all(), refused=request.method == "POST")


def _invited(email: str, secret: str) -> Answer:
    link = services().tool.settings.base_url + url_for("staff.invitation", secret=secret)
    return _shown("invited", email=email, link=link)


@blueprint.post("/people/<uuid:account_id>/link")
def invite_again(account_id: UUID) -> Answer:
    return _invited(*_people().invite_again(account_id))


@blueprint.post("/people/<uuid:account_id>/role")
def set_role(account_id: UUID) -> Response:
    _people().set_role(account_id, parsed(RoleChange, filled_in()).role)
    return _done(".people")


@blueprint.post("/people/<uuid:account_id>/revoke")
def revoke(account_id: UUID) -> Response:
    _people().revoke(account_id)
    return _done(".people", "revoked")
