import pytest

SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"


def refusal(response):
    assert response.status_code == 400
    return response.json["error"]


def test_a_signed_assertion_earns_a_token_labelled_as_html_as_moodle_does(platform):
    response = platform.request_token()
    grant = response.get_json(force=True)
    assert response.mimetype == "text/html"
    assert (grant["token_type"], grant["expires_in"], grant["scope"]) == ("Bearer", 3600, SCORE)


def test_scopes_not_on_offer_are_left_out(platform):
    assert platform.request_token(scope=f"{SCORE} other").get_json(force=True)["scope"] == SCORE


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"grant_type": "password"}, "unsupported_grant_type"),
        ({"client_assertion_type": "other"}, "invalid_request"),
        ({"client_assertion": "not a jwt"}, "invalid_client"),
        ({"scope": "other"}, "invalid_scope"),
    ],
)
def test_a_malformed_request_is_refused_by_name(platform, change, error):
    assert refusal(platform.request_token(**change)) == error


@pytest.mark.parametrize(
    "change",
    [
        {"kid": None},
        {"kid": "unknown"},
        {"iss": "another-tool"},
        {"sub": "another-tool"},
        {"aud": "another-lms"},
        {"exp": 1},
        {"exp": None},
        {"iat": 2**33},
    ],
    ids=str,
)
def test_an_assertion_with_a_wrong_claim_or_kid_is_refused(platform, change):
    response = platform.request_token(client_assertion=platform.assertion(**change))
    assert refusal(response) == "invalid_client"


def test_an_assertion_signed_with_another_key_is_refused(platform, tool_keys):
    response = platform.request_token(client_assertion=platform.assertion(tool_keys[1]))
    assert refusal(response) == "invalid_client"


def test_a_newly_published_key_works_at_once(platform, tool_keys, published_keys):
    platform.request_token()
    published_keys["second"] = tool_keys[1]
    assertion = platform.assertion(tool_keys[1], kid="second")
    assert platform.request_token(client_assertion=assertion).status_code == 200
