import pytest

AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"


def test_the_line_item_of_a_launch_is_out_of_100(platform):
    url = platform.launch()[AGS]["lineitem"]
    item = platform.browser.get(url, headers=platform.bearer("lineitem.readonly")).json
    assert (item["id"], item["scoreMaximum"]) == (url, 100)


def test_only_graded_links_have_line_items(platform):
    url = platform.launch()[AGS]["lineitems"]
    items = platform.browser.get(url, headers=platform.bearer("lineitem.readonly")).json
    assert [item["resourceLinkId"] for item in items] == ["talk", "note"]


def test_results_can_be_filtered_by_user(platform):
    platform.score()
    platform.score(userId="student-2")
    assert len(platform.results()) == 2
    assert [result["userId"] for result in platform.results("&user_id=student-2")] == ["student-2"]


def test_a_score_sent_as_plain_json_is_refused(platform):
    assert platform.score(content_type="application/json").status_code == 400


def test_the_content_type_may_name_a_charset(platform):
    content_type = "application/vnd.ims.lis.v1.score+json; charset=utf-8"
    assert platform.score(content_type=content_type).status_code == 200


@pytest.mark.parametrize("link", ["deleted", "warm-up"])
def test_a_score_for_a_missing_column_is_not_found(platform, link):
    assert platform.score(link).status_code == 404


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer made-up"}])
def test_a_score_needs_a_real_token(platform, headers):
    assert platform.score(headers=headers).status_code == 401


def test_a_score_needs_the_score_scope(platform):
    assert platform.score(headers=platform.bearer("result.readonly")).status_code == 401


@pytest.mark.parametrize("path", ["", "/talk/lineitem", "/talk/lineitem/results"])
def test_the_score_scope_reads_nothing(platform, path):
    url = f"{platform.url}/lti/lineitems{path}"
    assert platform.browser.get(url, headers=platform.bearer("score")).status_code == 401


@pytest.mark.parametrize(("age", "status"), [(3599, 200), (3601, 401)])
def test_a_token_lasts_an_hour(platform, clock, age, status):
    headers = platform.bearer("score")
    clock.now += age
    assert platform.score(headers=headers).status_code == status
