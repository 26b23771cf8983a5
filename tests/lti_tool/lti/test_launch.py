import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import jwt
import pytest
from sqlalchemy import update

from lti_tool.lti.claims import AGS, role_from
from lti_tool.store.base import now
from lti_tool.store.tables import Link, Login, Visit
from tests.support.platform import Platform
from tests.support.site import Client, text_of


def assert_refused(site, response, words, visits=0):
    assert response.status_code == 400
    assert words in text_of(response)
    assert "What to do" in text_of(response)
    assert len(site.rows(Visit)) == visits


@pytest.mark.parametrize(
    ("sample", "lands_on"),
    [
        ("student", "Start the conversation"),
        ("teacher-switched-to-student", "Start the conversation"),
        ("teacher", "No student has started yet"),
        ("admin-in-copied-course", "No student has started yet"),
    ],
)
def test_a_real_moodle_message_opens_the_page_for_its_role(platform, sample, lands_on):
    assert lands_on in text_of(platform.launch(sample).page)


def test_a_replayed_launch_is_refused_even_with_its_cookie(site, platform):
    browser = Client()
    form = platform.message(browser)
    cookies = browser.cookies.copy()
    assert platform.post(browser, form).ok
    browser.cookies = cookies
    assert_refused(site, platform.post(browser, form), "used already", visits=1)


def test_of_simultaneous_replays_one_succeeds(site_on_each_database):
    with Platform(site_on_each_database) as platform, ThreadPoolExecutor(6) as pool:
        browser = Client()
        form, cookies = platform.message(browser), browser.cookies.get_dict()
        answers = pool.map(
            lambda _: platform.post(Client(), form, cookies=cookies, allow_redirects=False),
            range(6),
        )
        assert sorted(answer.status_code for answer in answers) == [303] + [400] * 5


def test_a_launch_from_another_browser_is_refused_and_spoils_nothing(site, platform):
    browser = Client()
    form = platform.message(browser)
    assert_refused(site, platform.post(Client(), form), "not the one that began")
    assert platform.post(browser, form).ok


def test_a_proof_counts_only_from_the_tools_own_page(site, platform):
    browser = Client()
    form = platform.message(browser) | {"proof": browser.cookies.values()[0]}
    elsewhere = platform.post(Client(), form, headers={"Origin": platform.url})
    assert_refused(site, elsewhere, "not the one that began")


def test_a_token_cannot_be_moved_to_another_login(site, platform):
    browser = Client()
    first, second = platform.message(browser), platform.message(browser)
    moved = platform.post(browser, second | {"id_token": first["id_token"]})
    assert_refused(site, moved, "another launch")


def test_a_login_expires(site, platform):
    browser = Client()
    form = platform.message(browser)
    with site.tool.database.writing() as db:
        db.execute(update(Login).values(expires_at=now() - timedelta(seconds=1)))
    assert_refused(site, platform.post(browser, form), "has expired")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"exp": 1_700_000_000}, "has expired"),
        ({"iat": 4_000_000_000}, "clocks"),
        ({"exp": None}, "could not be verified"),
        ({"signed_with": "stranger"}, "could not be verified"),
        ({"iss": "https://other.example"}, "could not be verified"),
        ({"aud": "other"}, "could not be verified"),
        ({"aud": ["client", "other"]}, "another tool"),
        ({"azp": "other"}, "another tool"),
        ({"deployment_id": "2"}, "deployment 2"),
        ({"target_link_uri": "https://other.example/"}, "points somewhere"),
        ({"version": "1.1"}, "version"),
        ({"sub": None}, "sub"),
        ({"roles": "Instructor"}, "roles"),
        ({"resource_link": None}, "faulty"),
        ({"message_type": "Unheard"}, "own link"),
        ({"custom": {}}, "which activity"),
        ({"custom": {"activity": "<b>nope</b>"}}, "<b>nope</b>"),
    ],
    ids=str,
)
def test_a_faulty_message_is_refused_with_the_cause(site, platform, changes, words):
    browser = Client()
    assert_refused(site, platform.post(browser, platform.message(browser, **changes)), words)


@pytest.mark.parametrize("token", ["", "a.b.c", jwt.encode({}, None, "none", {"kid": "first"})])
def test_an_unsigned_or_garbled_token_is_refused(site, platform, token):
    browser = Client()
    form = platform.message(browser) | {"id_token": token}
    assert_refused(site, platform.post(browser, form), "could not be verified")


def test_an_error_from_the_lms_is_shown(site, platform):
    assert_refused(site, platform.post(Client(), {"error": "login_required"}), "login_required")


def test_clocks_may_differ_by_half_a_minute(platform):
    assert platform.launch(iat=int(time.time()) + 30).page.ok
    assert platform.launch(exp=int(time.time()) - 30).page.ok


def test_keys_are_fetched_once_and_again_when_the_lms_rotates_them(platform):
    platform.launch()
    platform.launch()
    assert platform.requests == ["/jwks"]
    platform.kid = "second"
    assert platform.launch().page.ok


def test_a_platform_is_found_by_issuer_and_client_id(site, platform):
    assert platform.login(Client(), client_id="").status_code == 302
    with Platform(site, client_id="second") as second:
        assert second.login(Client()).headers["Location"].startswith(second.url)
        assert_refused(site, platform.login(Client(), client_id=""), "more than once")
        assert_refused(site, platform.login(Client(), client_id="third"), "not registered")


def test_the_redirect_address_is_never_taken_from_the_request(platform):
    location = platform.login(Client(), target_link_uri="https://other.example").headers["Location"]
    assert "other.example" not in location


def test_a_link_keeps_its_column_when_moodle_stops_naming_it(site, platform):
    platform.launch()
    platform.launch(**{AGS: {"scope": [], "lineitem": ""}})
    assert [link.line_item_url for link in site.rows(Link)] == [
        f"{platform.url}/lineitem?type_id=1"
    ]


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        (["membership#Learner", "institution/person#Instructor"], "learner"),
        (["membership#Learner", "system/person#Administrator"], "learner"),
        (["membership/Learner#Instructor"], "learner"),
        (["membership#Instructor", "institution/person#Student"], "instructor"),
        (["membership/Instructor#TeachingAssistant"], "instructor"),
        (["institution/person#Administrator"], "instructor"),
        (["membership#Mentor", "institution/person#Administrator"], "guest"),
        (["institution/person#Instructor"], "guest"),
        ([], "guest"),
    ],
)
def test_course_roles_outrank_institution_roles(roles, role):
    assert role_from([f"http://purl.imsglobal.org/vocab/lis/v2/{each}" for each in roles]) == role
