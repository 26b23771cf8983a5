import html
import json
import re
from datetime import timedelta

import pytest
from sqlalchemy import update
from werkzeug import Request, Response

from engine.ai import lineup
from engine.errors import Refusal
from evaluators.gate.verdicts import Run
from lti_tool.reporting.lrs import Lrs
from lti_tool.services.admin.doctor import Doctor
from lti_tool.services.studio.people import People
from lti_tool.store.base import now
from lti_tool.store.tables import Account, Attempt, Delivery, Spending, Workspace
from tests.support.cases import strong
from tests.support.serving import Served
from tests.support.site import Learner, Site, text_of
from tests.support.studio import PASSWORD, Designer
from tests.support.work import NOTE, Api


class Store(Served):
    """An LRS that keeps the password and body of each request."""

    def __init__(self):
        self.heard = []
        super().__init__(Request.application(self._answer))

    def _answer(self, request):
        password = request.authorization and request.authorization.password
        self.heard.append((password, request.get_data(as_text=True)))
        return Response(status=200 if password == "hunter2" else 401)

    @property
    def login(self):
        return {"url": self.url, "username": "greenroom", "password": "hunter2"}


@pytest.fixture
def admin(site):
    return Designer(site, "admin")


@pytest.fixture
def lrs():
    with Store() as lrs:
        yield lrs


def save(admin, tab="", **form):
    return admin.post(f"/workspace{tab}", data=form)


def account_of(designer):
    return designer.site.rows(Account, email=designer.email)[0]


@pytest.mark.parametrize("role", ["designer", "reviewer"])
def test_only_an_admin_finds_the_settings(site, admin, role):
    other, rules = Designer(site, role), site.flask.url_map.iter_rules()
    routes = [
        (method, re.sub("<.*>", str(account_of(admin).id), rule.rule).removeprefix("/studio"))
        for rule in rules
        if rule.endpoint.startswith("studio.workspace.")
        for method in rule.methods & {"GET", "POST"}
    ]
    assert {other.request(*route).status_code for route in routes} == {404}


def test_settings_are_saved_and_a_bad_one_is_refused_beside_its_field(site, admin):
    refused = save(admin, monthly_tokens=-5, support="Ring us")
    assert refused.status_code == 422
    assert re.search(r'id="monthly_tokens-error"[^>]*>Give a number', refused.text)
    assert site.tool.workspaces.support(site.workspace) is None
    save(admin, monthly_tokens=5000, support="Ring us")
    assert dict(site.tool.workspaces.settings(site.workspace)) == {
        "scores_allowed": False,
        "monthly_tokens": 5000,
        "retention_days": None,
        "support": "Ring us",
    }
    save(admin, scores_allowed="y", monthly_tokens="")
    held = site.tool.workspaces.settings(site.workspace)
    assert (held.scores_allowed, held.monthly_tokens) == (True, None)


def test_shortening_retention_says_what_will_go_and_waits_for_a_yes(site, admin):
    key = site.publish(NOTE)
    Api(site, key).submit()
    with site.tool.database.writing() as db:
        db.execute(update(Attempt).values(ended_at=now() - timedelta(days=40)))
    Api(site, key).submit()
    assert "1 attempt is already that old" in save(admin, retention_days=30).text
    assert "Delete work after 10 days?" in save(admin, retention_days=10, confirmed=30).text
    site.tool.privacy.expire()
    assert len(site.rows(Attempt)) == 2
    save(admin, retention_days=30, confirmed=30)
    site.tool.privacy.expire()
    assert len(site.rows(Attempt)) == 1
    assert "Saved." in save(admin, retention_days=60).text


def test_usage_is_shown_by_month_model_and_key_and_only_this_workspaces(site, admin):
    Api(site, site.publish(NOTE)).submit()
    (spent,) = site.rows(Spending)
    old = {"month": "2020-03", "payer": "signed-in", "input_tokens": 3_000_000}
    arts = site.tool.workspace("arts")
    with site.tool.database.writing() as db:
        db.add(Spending(workspace_id=site.workspace, model="claude-haiku-4-5", **old))
        db.add(Spending(workspace_id=arts, model="theirs", **old))
    shown = text_of(admin.get("/workspace/usage"))
    assert f"visit-note {spent.input_tokens + spent.output_tokens:,} under" in shown
    assert re.search(r"March 2020 · 3,000,000 tokens · \S*\$3\.00 .* claude-haiku-4-5", shown)
    assert "theirs" not in shown


def test_a_workspaces_own_lrs_gets_its_statements_and_no_others(site_on_each_database, lrs):
    site = site_on_each_database
    Api(site, site.publish(NOTE)).submit()
    arts = site.tool.workspace("arts")
    admin = Designer(site, "admin", workspace=arts)
    admin.create(NOTE | {"id": "sketch"})
    site.tool.drafts.publish(admin.person, "sketch", 1)
    Api(site, site.key("sketch")).submit()
    save(admin, "/lrs", **lrs.login)
    site.deliver()
    states = {
        (row.workspace_id, row.state, row.tries) for row in site.rows(Delivery, kind="statement")
    }
    assert states == {(arts, "sent", 1), (site.workspace, "owed", 0)}
    assert all("sketch" in body for _, body in lrs.heard)
    assert site.running.worker.outbox.kinds_due() == []


def test_it_overrides_the_servers_lrs_for_statements_and_the_notice(tmp_path, with_claude, lrs):
    with (
        Store() as servers,
        Site(
            data_dir=tmp_path,
            **with_claude,
            **{f"lrs_{name}": value for name, value in servers.login.items()},
        ) as site,
    ):
        admin = Designer(site, "admin")
        save(admin, "/lrs", **lrs.login, include_quotes="y")
        student = site.launch()
        assert "and the quotes behind them" in student.page.text
        student.play(strong())
        site.deliver()
        assert (servers.heard, strong()[1] in json.dumps(lrs.heard)) == ([], True)
        save(admin, "/lrs/remove")
        student = site.launch("student-2")
        assert "without your words" in student.page.text
        student.play(strong())
        site.deliver()
        assert (len(servers.heard), strong()[1] in json.dumps(servers.heard)) == (7, False)


def test_the_password_is_never_shown_nor_sent_to_a_changed_address(site, admin, lrs):
    pages = [save(admin, "/lrs", **lrs.login)]
    pages.append(save(admin, "/lrs", **lrs.login | {"password": ""}, include_quotes="y"))
    pages.append(save(admin, "/lrs/test"))
    assert "The connection works." in pages[-1].text
    with Store() as other:
        pages.append(refused := save(admin, "/lrs", **other.login | {"password": ""}))
        assert (refused.status_code, "Type the password" in refused.text) == (422, True)
        pages.append(save(admin, "/lrs", **other.login | {"url": "nowhere"}))
        save(admin, "/lrs", url=other.url, username="", password="")
        assert "user name or password is wrong" in save(admin, "/lrs/test").text
        assert other.heard == [(None, "")]
    assert "Nothing answered" in save(admin, "/lrs/test").text
    assert not any("hunter2" in page.text for page in pages)


def test_the_password_is_left_out_of_what_a_log_would_print():
    assert "hunter2" not in repr(Lrs(url="https://lrs.example.edu", password="hunter2"))


def test_the_doctor_tries_a_workspaces_own_lrs(site, admin, lrs):
    save(admin, "/lrs", **lrs.login | {"password": "wrong"})
    check = next(c for c in Doctor(site.tool).checks() if c.name == "Workspace default: LRS")
    assert (check.ok, "password is wrong" in check.found) == (False, True)


def test_a_server_in_service_takes_no_lrs_on_its_own_machine(site, admin, lrs, monkeypatch):
    public = site.settings.model_copy(update={"base_url": "https://greenroom.example"})
    monkeypatch.setattr(site.tool, "settings", public)
    assert "on this server itself" in save(admin, "/lrs", **lrs.login).text
    assert site.rows(Workspace)[0].lrs is None


def test_an_invitation_gives_its_role_and_takes_over_no_account(site, admin):
    invited = save(admin, "/people", email=" Kit@Example.org", role="admin")
    link = html.unescape(re.search(r'id="invitation"[^>]*>([^<]+)', invited.text)[1])
    kit = Learner()
    token = re.search(r'name="csrf_token"[^>]*value="([^"]+)"', kit.get(link).text)[1]
    kit.post(link, data={"csrf_token": token, "password": PASSWORD})
    assert "You, an admin" in kit.get(f"{admin.base}/workspace/people").text
    elsewhere = Designer(site, workspace=site.tool.workspace("arts"))
    for email in ("kit@example.org", admin.email, elsewhere.email, "no address"):
        assert save(admin, "/people", email=email, role="designer").status_code == 422


def test_a_role_changes_at_once_and_revoking_signs_them_out(site, admin):
    other = Designer(site)
    address = f"/people/{account_of(other).id}"
    save(admin, f"{address}/role", role="admin")
    assert other.get("/workspace").status_code == 200
    assert save(admin, f"{address}/role", role="owner").status_code == 422
    assert "/staff/invitation/" in save(admin, f"{address}/link").text
    assert "Revoked" in save(admin, f"{address}/revoke").text
    assert other.get("/").url.endswith("/sign-in")


def test_an_admin_can_remove_neither_themselves_nor_anyone_of_another_workspace(site, admin):
    stranger = Designer(site, workspace=site.tool.workspace("arts"))
    for action in ("role", "revoke"):
        tries = (f"/people/{account_of(who).id}/{action}" for who in (admin, stranger))
        assert [save(admin, each, role="designer").status_code for each in tries] == [409, 404]
    assert save(admin, f"/people/{account_of(stranger).id}/link").status_code == 404


def test_two_admins_cannot_remove_each_other(site, admin):
    other = Designer(site, "admin")
    first, second = People(site.tool, admin.person), People(site.tool, other.person)
    first.revoke(account_of(other).id)
    with pytest.raises(Refusal):
        second.revoke(account_of(admin).id)
    assert admin.get("/workspace").status_code == 200


def test_the_settings_page_says_whether_the_models_in_use_are_ones_that_passed(site, admin):
    def after(verdict, **changes):
        ran = lineup.gated(site.settings) | changes
        run = Run(lineup=ran, verdict=verdict, reasons=(), regressions=(), cases=())
        site.tool.gate.record(run, is_whole=True)
        return text_of(admin.get("/workspace"))

    assert "has not been checked" in after("inconclusive")
    changed = after("passed", judge="an earlier one")
    assert "has changed since" in changed
    assert ("judge: claude-sonnet-5" in changed, "reader: " in changed) == (True, False)
    assert "failed its checks" in after("failed")
    assert "passed its checks" in after("passed")
    assert "passed its checks" in after("failed", judge="a candidate")
