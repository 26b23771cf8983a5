"""Every route of the Studio, tried by those who have no business there."""

import re
from uuid import uuid4

import pytest
from sqlalchemy import update

from engine.content import asset_id
from engine.files import dump
from lti_tool.store.base import now
from lti_tool.store.tables import Content, Visit
from tests.support.cases import case
from tests.support.site import Client, text_of
from tests.support.studio import Designer

SLUG = "private-day"


@pytest.fixture
def owner(site):
    owner = Designer(site)
    file = site.tool.assets.put(site.workspace, b"Answers")
    more = {"documents": [{"title": "Key", "text": "Quince"}], "id": SLUG, "title": "Private day"}
    owner.create(dump(case("open-day")) | more | {"references": [{"title": "A", "file": file}]})
    return owner


def routes(site, about=""):
    urls = site.flask.url_map.bind("localhost")
    known = {"slug": SLUG, "place": 0, "form": "json", "name": asset_id(b"Answers")}
    found = [
        (
            method,
            urls.build(rule.endpoint, {a: known.get(a, uuid4()) for a in rule.arguments}, method),
        )
        for rule in site.flask.url_map.iter_rules()
        if rule.rule.startswith("/studio") and about in rule.rule
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]
    assert len(found) > 20
    return [(method, site.settings.base_url + path) for method, path in found]


@pytest.mark.parametrize("who", ["nobody", "student", "instructor who has not entered"])
def test_every_route_turns_away_whoever_is_not_in_the_studio(site, owner, who):
    client = Client() if who == "nobody" else site.launch(who.split()[0])
    for method, url in routes(site):
        answer = client.request(method, url, allow_redirects=False)
        if method == "GET":
            assert answer.headers["Location"].endswith("/sign-in"), url
        else:
            assert answer.status_code == 401, url


@pytest.mark.parametrize(
    ("role", "workspace"),
    [("designer", None), ("reviewer", None), ("designer", "other"), ("admin", "other")],
)
def test_content_does_not_exist_for_whoever_was_not_given_it(site, owner, role, workspace):
    if workspace:
        owner.post(f"/content/{SLUG}/sharing", data={"everyone": "on"}).raise_for_status()
    stranger = Designer(site, role, workspace=workspace and site.tool.workspace(workspace))
    for method, url in routes(site, "<slug>"):
        assert stranger.request(method, url).status_code == 404, url
    assert "Private day" not in text_of(stranger.get("/"))
    assert "Private day" not in stranger.get("/briefing").text
    assert owner.draft(SLUG).revision == 1


def test_an_instructor_has_only_their_own_and_only_while_the_launch_lasts(site, owner):
    teacher, studio = site.launch("instructor"), f"{site.settings.base_url}/studio"
    ticket = {"pass": re.search(r'name="pass" value="([^"]+)"', teacher.page.text)[1]}
    own_page = {"Origin": site.settings.base_url}
    assert "Library" in teacher.post(f"{studio}/enter", ticket, headers=own_page).text
    assert teacher.get(f"{studio}/content/open-day/design").ok
    assert teacher.get(f"{studio}/content/{SLUG}/design").status_code == 404
    with site.tool.database.writing() as db:
        db.execute(update(Visit).values(expires_at=now()))
    assert teacher.get(f"{studio}/").url.endswith("/sign-in")
    assert teacher.post(f"{studio}/enter", ticket, headers=own_page).status_code == 401


def test_the_same_addresses_open_for_the_owner(site, owner):
    pages = [url for method, url in routes(site, "<slug>") if method == "GET"]
    closed = {url.split(SLUG)[1].split("/")[1] for url in pages if not owner.get(url).ok}
    # These also name an attempt, of which there is none.
    assert closed <= {"results", "test"}


def test_no_post_is_taken_without_its_token(site, owner):
    del owner.headers["X-CSRFToken"]
    posts = [url for method, url in routes(site) if method == "POST"]
    assert {owner.post(url).status_code for url in posts} == {401}


def test_the_owner_alone_shares_and_can_take_it_back(site, owner):
    friend, third = Designer(site), Designer(site)
    outsider = Designer(site, workspace=site.tool.workspace("other"))
    sharing = f"/content/{SLUG}/sharing"

    def opens():
        return [each.get(f"/content/{SLUG}/design").ok for each in (friend, third, outsider)]

    owner.post(sharing, data={"person": [friend.person.id.hex, outsider.person.id.hex]})
    assert opens() == [True, False, False]
    assert friend.post(sharing, data={"everyone": "on"}).status_code == 403
    assert not site.rows(Content, slug=SLUG)[0].is_shared
    owner.post(sharing, data={"everyone": "on"})
    assert opens() == [True, True, False]
    owner.post(sharing)
    assert opens() == [False, False, False]
    assert Designer(site, "admin").get(f"/content/{SLUG}/design").ok
