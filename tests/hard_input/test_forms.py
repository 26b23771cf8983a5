"""Each form and link that the pages offer, with junk in one place at a time."""

from random import Random
from urllib.parse import parse_qsl, quote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from werkzeug.exceptions import HTTPException

from engine import files
from lti_tool.lti.claims import AGS, LTI, NRPS
from tests.lti_tool.web.test_every_format import example  # noqa: F401
from tests.support.cases import case, strong
from tests.support.junk import EFFORT, TEXTS, VALUES, places
from tests.support.platform import Platform
from tests.support.site import Learner
from tests.support.studio import Designer
from tests.support.work import NOTE, PAIR, WRITTEN

# These would end the walk, or call an address that was typed.
LEFT_ALONE = ("sign-out", "/lrs/", "/revoke", "/role", "/hide", "/discard", "/lms")
EXAMPLES = ["handover-note", "open-day", "not-presenting", "wrong-parcels", "stomach-pain"]
WORST = TEXTS[:2]


def offers(site, user, *starts):
    """Each kind of request once: its method, address and fields."""
    routes = site.flask.url_map.bind("localhost")
    waiting, seen = [("GET", url, {}) for url in starts], set()
    for method, url, fields in waiting:
        parts = urlsplit(url)
        if not url.startswith(site.settings.base_url) or any(w in url for w in LEFT_ALONE):
            continue
        try:
            endpoint, arguments = routes.match(parts.path, method)
        except HTTPException:
            continue
        query = dict(parse_qsl(parts.query))
        kind = (endpoint, method, *query, *sorted(fields)[:4])
        if kind in seen or endpoint == "static":
            continue
        seen.add(kind)
        yield method, url.partition("?")[0].partition("#")[0], arguments, query, fields
        if method == "GET" and "html" in (page := user.get(url)).headers["Content-Type"]:
            soup = BeautifulSoup(page.text, "html.parser")
            waiting += [("GET", urljoin(page.url, a["href"]), {}) for a in soup.select("a[href]")]
            for form in soup.select("form"):
                held = {c["name"]: _value(c) for c in form.select("[name]")}
                actions = [b["formaction"] for b in form.select("[formaction]")]
                for action in (form.get("action", ""), *actions):
                    waiting += [
                        (form.get("method", "get").upper(), urljoin(page.url, action), held)
                    ]


def _value(control):
    if control.name == "select":
        control = control.select_one("[selected]") or control.option or control
    return control.get("value") or ("x" if control.has_attr("required") else control.string or "")


def send_junk(site, user, *starts):
    random, sent = Random(0), 0
    for method, url, arguments, query, fields in list(offers(site, user, *starts)):
        if method == "GET":
            query, fields = query | fields, {}
        names = [name for name in fields if name != "csrf_token"]
        spots = [*query, *random.sample(names, min(len(names), 3 * EFFORT))]
        for name in [*spots, *(name for name in arguments if name != "token")]:
            for junk in [*WORST, *random.sample(TEXTS[2:], min(EFFORT - 1, len(TEXTS) - 2))]:
                spoilt = url
                if name not in spots:
                    spoilt = url.replace(f"/{arguments[name]}", f"/{quote(junk, safe='')}")
                params, data = (
                    held | {name: junk} if name in held else held for held in (query, fields)
                )
                user.request(method, spoilt, params=params, data=data, allow_redirects=False)
                sent += 1
    print(sent, "requests")
    return sent


def test_junk_from_a_student_or_a_teacher_breaks_no_page(site, platform, crashes):
    site.publish(NOTE, PAIR)
    pair = {"custom": {"activity": "pair"}}
    done = platform.launch(**pair).play(strong())
    done.post(f"{done.attempt}/writing", data={"note": WRITTEN})
    writing = platform.launch(sub="5", **pair).play(strong())
    teacher, picker = platform.launch("teacher", **pair), platform.launch("deep-linking-request")
    for user, starts in (
        (done, [f"{done.attempt}/debrief"]),
        (writing, [f"{writing.attempt}/writing"]),
        (teacher, [teacher.page.url]),
        (picker, [picker.page.url]),
    ):
        assert send_junk(site, user, *starts)
    assert crashes == {}


@pytest.mark.parametrize("name", EXAMPLES[:EFFORT])
def test_junk_from_a_designer_breaks_no_page(site, crashes, name):
    designer = Designer(site, "admin")
    draft = designer.create(files.dump(case(name)))
    assert send_junk(site, designer, f"{designer.base}{draft}/design", f"{designer.base}/")
    assert crashes == {}


def test_junk_from_a_stranger_breaks_no_page(site, platform, crashes):
    base, stranger = site.settings.base_url, Learner()
    stranger.headers["Origin"] = base
    assert send_junk(site, stranger, f"{base}/staff/sign-in")
    for rule in site.flask.url_map.iter_rules():
        for junk in WORST if rule.arguments else ():
            path = "/".join(quote(junk) if "<" in step else step for step in rule.rule.split("/"))
            stranger.request(min(rule.methods - {"HEAD", "OPTIONS"}), base + path)
    for junk in TEXTS:
        for name in ("iss", "client_id", "login_hint", "lti_message_hint", "target_link_uri"):
            platform.login(stranger, **{name: junk})
        for name in ("state", "id_token", "error"):
            platform.post(stranger, platform.message(stranger) | {name: junk})
        headers = dict.fromkeys(("Accept-Language", "Origin", "Referer"), quote(junk, "/[%"))
        stranger.get(f"{base}/lti/register", params={"invitation": junk}, headers=headers)
    assert crashes == {}


@pytest.mark.parametrize("sample", ["student", "deep-linking-request", "submission-review"])
def test_junk_in_a_signed_claim_is_taken_or_refused(site, crashes, sample):
    random = Random(0)
    with Platform(site) as platform:
        claims = platform.claims(sample) | {f"{LTI}custom": {"activity": "", "settings": ""}}
        claims[AGS] |= dict.fromkeys(("lineitem", "lineitems"), f"{platform.url}/lineitem")
        claims[NRPS] |= {"context_memberships_url": f"{platform.url}/members"}
        everywhere = [at for at in places(claims) if len(at) < 3]
        for _ in range(25 * EFFORT):
            (name, *inside), junk = random.choice(everywhere), random.choice(VALUES)
            value = junk
            if inside:
                value = claims[name] | {inside[0]: junk} if isinstance(inside[0], str) else [junk]
            if name == "iss":
                continue
            browser = Learner()
            platform.post(browser, platform.message(browser, sample, **{name: value}))
    assert crashes == {}


def test_junk_in_an_action_breaks_no_format(site, platform, crashes, example):  # noqa: F811
    student = platform.launch(custom={"activity": example}).start()
    commands = student.get(f"{student.attempt}/screen").json()["commands"]
    for junk in ["a\0b", "\ud800", *Random(0).sample(TEXTS, min(2 * (EFFORT - 1), len(TEXTS)))]:
        student.act(junk, type="hint")
        student.act(type="pick", move=junk)
        student.say(junk)
        for command in commands:
            student.act(type="do", command=command["id"], text=junk, target=junk)
    student.act(type="end")
    assert student.get(student.attempt).ok
    assert crashes == {}


def test_a_crash_would_be_noticed(site, crashes):
    site.flask.view_functions["public.health"] = lambda: 1 / 0
    assert Learner().get(f"{site.url}/healthz").status_code == 500
    assert ["ZeroDivisionError" in each for each in crashes.values()] == [True]
