import json
from pathlib import Path

import pytest

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"


def from_moodle(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def test_login_posts_the_fields_that_moodle_posts(platform):
    form = platform.read(platform.get("/activities/talk/start"))
    assert form.action == platform.tool.login_url
    assert form.fields.keys() == from_moodle("login-initiation-launch.json")["params"].keys()


def test_every_claim_has_the_shape_of_moodles(platform):
    def shape(value):
        return set(value) if isinstance(value, dict) else type(value)

    real = from_moodle("id-token-student.json") | {LTI + "custom": {"activity": ""}}
    for name, value in platform.launch().items():
        assert shape(value) == shape(real[name]), name


@pytest.mark.parametrize(
    ("start", "recorded", "claim"),
    [
        ("/add/start", "id-token-deep-linking-request.json", LTI + "launch_presentation"),
        (
            "/activities/talk/review/start?user=student",
            "id-token-submission-review.json",
            LTI + "for_user",
        ),
    ],
)
def test_other_messages_have_only_claims_that_moodles_have(platform, start, recorded, claim):
    platform.switch("instructor")
    claims, real = platform.launch(start=start), from_moodle(recorded)
    assert claims.keys() <= real.keys()
    assert claims[LTI + "message_type"] == real[LTI + "message_type"]
    assert claims[claim].keys() == real[claim].keys()


def test_a_launch_names_its_activity_and_echoes_the_nonce(platform):
    claims = platform.launch("note")
    assert (claims[LTI + "custom"], claims["nonce"]) == ({"activity": "note-activity"}, "the-nonce")


def test_an_id_token_lives_a_minute(platform):
    claims = platform.launch()
    assert claims["exp"] - claims["iat"] == 60


@pytest.mark.parametrize(("who", "role"), [("student-2", "Learner"), ("instructor", "Instructor")])
def test_a_launch_is_for_whoever_is_signed_in(platform, who, role):
    platform.switch(who)
    claims = platform.launch()
    assert claims["sub"] == who
    assert claims[LTI + "roles"] == [f"http://purl.imsglobal.org/vocab/lis/v2/membership#{role}"]


@pytest.mark.parametrize(("query", "target"), [("", "iframe"), ("?window=1", "window")])
def test_a_launch_says_where_it_opens(platform, query, target):
    assert platform.launch(query=query)[LTI + "launch_presentation"]["document_target"] == target


def test_a_graded_link_sends_a_line_item_that_ends_in_a_query(platform):
    line_item = platform.launch()[AGS]["lineitem"]
    assert line_item == f"{platform.url}/lti/lineitems/talk/lineitem?type_id=1"


def test_an_ungraded_link_sends_no_line_item(platform):
    assert "lineitem" not in platform.launch("warm-up")[AGS]


@pytest.mark.parametrize("name", ["client_id", "redirect_uri"])
def test_an_unregistered_client_or_address_is_sent_nothing(platform, name):
    response = platform.authorise(platform.auth_request() | {name: "other"})
    assert (response.status_code, platform.read(response).action) == (400, None)


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"scope": "profile"}, "invalid_scope"),
        ({"response_type": "code"}, "unsupported_response_type"),
        ({"response_mode": "query"}, "invalid_request"),
        ({"nonce": ""}, "invalid_request"),
        ({"login_hint": "instructor"}, "access_denied"),
    ],
)
def test_a_faulty_request_sends_the_tool_an_error_and_no_token(platform, change, error):
    form = platform.read(platform.authorise(platform.auth_request() | change))
    assert form.action == platform.tool.launch_url
    assert form.fields == {"error": error, "state": "the-state"}


def test_a_message_hint_works_once(platform):
    params = platform.auth_request()
    assert [platform.authorise(params).status_code for _ in range(2)] == [200, 404]


def test_a_launch_cannot_be_finished_by_someone_else(platform):
    params = platform.auth_request()
    platform.switch("instructor")
    assert platform.read(platform.authorise(params)).fields["error"] == "access_denied"


def repost_of_a_request_without_cookies(platform):
    url = platform.registration["auth_url"]
    return platform.read(platform.new_browser().post(url, data=platform.auth_request()))


def test_a_request_whose_cookie_was_withheld_is_reposted_from_the_lms(platform):
    repost = repost_of_a_request_without_cookies(platform)
    answer = platform.browser.post(repost.action, data=repost.fields)
    assert "id_token" in platform.read(answer).fields


def test_a_browser_that_is_not_signed_in_gets_no_token(platform):
    repost = repost_of_a_request_without_cookies(platform)
    answer = platform.new_browser().post(repost.action, data=repost.fields)
    assert platform.read(answer).fields["error"] == "login_required"
