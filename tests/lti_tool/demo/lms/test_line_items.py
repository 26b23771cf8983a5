import pytest

AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"


def test_a_created_column_takes_scores_and_shows_in_the_gradebook(either):
    assert either.create_column(scoreMaximum=7.5).status_code == 201
    column = either.control.columns()[-1].id
    either.score(column)
    assert either.cells()[f"student:{column}"] == "6 / 7.5"
    assert "Part one" in either.get("/gradebook").text


def test_a_repeated_request_makes_a_second_column(either):
    made = [either.create_column(resourceId="one").json for _ in range(2)]
    either.create_column(resourceId="two")
    assert list(either.pages(f"{either.url}/lti/lineitems?resource_id=one", "lineitem")) == [made]
    assert made[0]["id"] != made[1]["id"]


def test_creating_a_column_needs_the_scope_that_writes(either):
    assert either.create_column(scope="lineitem.readonly").status_code == 401


@pytest.mark.parametrize("change", [{"label": None}, {"scoreMaximum": None}, {"scoreMaximum": "x"}])
def test_a_column_needs_a_label_and_a_maximum(platform, change):
    assert platform.create_column(**change).status_code == 400


def test_a_column_cannot_belong_to_an_unknown_link(either):
    assert either.create_column(resourceLinkId="gone").status_code in (403, 404)


@pytest.mark.parametrize(("mode", "sent"), [("moodle", False), ("canvas", True)])
def test_a_second_column_takes_the_line_item_out_of_moodles_launches(start_platform, mode, sent):
    platform = start_platform(mode=mode)
    platform.create_column(resourceLinkId="talk")
    assert ("lineitem" in platform.launch()[AGS]) is sent
    assert platform.score().status_code == 200


def test_a_future_timestamp_blocks_a_moodle_column_that_the_tool_created(platform):
    platform.create_column()
    column = platform.control.columns()[-1].id
    platform.score(column, ahead=3600)
    assert platform.score(column, ahead=60).status_code == 409


def test_a_further_canvas_line_item_is_refused_once_the_links_attempts_are_spent(canvas):
    canvas.create_column(resourceLinkId="talk")
    canvas.control.set_attempt_limit("talk", 1)
    canvas.score()
    assert canvas.score(canvas.control.columns()[-1].id).status_code == 422


@pytest.mark.parametrize(("mode", "sizes"), [("moodle", [12]), ("canvas", [10, 2])])
def test_only_canvas_pages_results(start_platform, mode, sizes):
    platform = start_platform(mode=mode, students=14)
    for number in range(3, 15):
        platform.score(userId=f"student-{number}")
    url = f"{platform.url}/lti/lineitems/talk/lineitem/results"
    assert [len(page) for page in platform.pages(url, "result.readonly")] == sizes
