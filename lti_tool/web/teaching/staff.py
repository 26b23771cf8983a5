"""Signing in with an invited account, and choosing whose results to look at."""

from typing import cast

from flask import Blueprint, g, redirect, render_template, request, session, url_for
from flask_babel import gettext, lazy_gettext
from flask_wtf import FlaskForm
from werkzeug import Response
from wtforms import EmailField, PasswordField
from wtforms.validators import InputRequired, Length

from lti_tool.services.errors import SignedOut
from lti_tool.store.tables import Account
from lti_tool.web import rates
from lti_tool.web.context import enter, services

blueprint = Blueprint("staff", __name__, url_prefix="/staff")

_OPEN_TO_ALL = {"staff.sign_in", "staff.invitation"}


class SignIn(FlaskForm):  # type: ignore[misc]
    email = EmailField(lazy_gettext("Email address"), [InputRequired(), Length(max=320)])
    password = PasswordField(lazy_gettext("Password"), [InputRequired(), Length(max=1000)])


class NewPassword(FlaskForm):  # type: ignore[misc]
    password = PasswordField(
        lazy_gettext("A password of 12 characters or more"), [InputRequired(), Length(12, 1000)]
    )


@blueprint.before_request
def signed_in_only() -> Response | None:
    g.policy = {"frame-ancestors": ["'none'"]}
    if request.endpoint in _OPEN_TO_ALL:
        return None
    g.account = services().tool.accounts.signed_in(session.get("stamp", ""))
    if g.account is None:
        return redirect(url_for(".sign_in"), 303)
    if not _reviews(g.account) and request.endpoint != "staff.sign_out":
        return redirect(url_for("studio.library.page"), 303)
    if request.method == "POST" and not FlaskForm().validate():
        raise SignedOut
    return None


def _account() -> Account:
    return cast(Account, g.account)


def _reviews(account: Account) -> bool:
    person = services().tool.authors.recognise(account.stamp, None)
    return person is not None and person.staff_role in ("reviewer", "admin")


def _admit(account: Account) -> Response:
    # The CSRF token stays, so that a page left open with unsaved edits can still save them.
    session.pop("visit", None)
    session["stamp"] = account.stamp
    return redirect(url_for(".home"), 303)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> Response | str:
    form = SignIn()
    if form.validate_on_submit():
        rates.limit(rates.SIGN_INS_BY_ADDRESS)
        rates.limit(rates.SIGN_INS, (request.remote_addr, form.email.data.strip().casefold()))
        if account := services().tool.accounts.sign_in(form.email.data, form.password.data):
            return _admit(account)
        form.password.errors.append(gettext("That address and password do not match."))
    return render_template("sign_in.html", form=form, invited=None)


@blueprint.route("/invitation/<secret>", methods=["GET", "POST"])
def invitation(secret: str) -> Response | str:
    accounts, form = services().tool.accounts, NewPassword()
    invited = accounts.invited(secret)
    if form.validate_on_submit():
        return _admit(accounts.accept(secret, form.password.data))
    return render_template("sign_in.html", form=form, invited=invited)


@blueprint.get("/")
def home() -> str:
    tool, workspace = services().tool, _account().workspace_id
    return render_template(
        "staff.html",
        form=FlaskForm(),
        catalogue=tool.library.catalogue(workspace),
        waiting=tool.workspaces.waiting(workspace),
    )


@blueprint.post("/results/<slug>")
def results(slug: str) -> Response:
    visit = services().visits.reviewing(_account().workspace_id, slug, _account().person_id)
    return enter(visit, "instructor.attempts", has_cookies=True)


@blueprint.post("/sign-out")
def sign_out() -> Response:
    services().tool.accounts.sign_out(_account())
    session.clear()
    return redirect(url_for(".sign_in"), 303)
