import pytest

LTI = "https://purl.imsglobal.org/spec/lti/claim/"


def titles(platform):
    return [link.title for link in platform.control.links()[3:]]


@pytest.mark.parametrize("picked", [[], ["One"], ["One", "Two"]])
def test_each_item_becomes_a_link(either, picked):
    assert either.pick(*({"title": title} for title in picked)).status_code == 200
    assert titles(either) == picked


def test_a_link_launches_its_own_address(either):
    link = either.add(url=(url := f"{either.tool.launch_url}?one"))
    assert either.launch(link)[LTI + "target_link_uri"] == url


def test_course_history_is_substituted_and_an_unknown_variable_is_not(either):
    link = either.add(custom={"course": "$Context.id.history", "link": "$ResourceLink.id.history"})
    assert either.launch(link)[LTI + "custom"] == {"course": "", "link": "$ResourceLink.id.history"}


def test_moodle_sends_a_mixed_case_name_twice(platform):
    link = platform.add(custom={"MixedCase-Key": "a"})
    assert platform.launch(link)[LTI + "custom"] == {"mixedcase_key": "a", "MixedCase-Key": "a"}


def test_an_item_without_a_line_item_has_no_column(either):
    assert either.add() not in [column.id for column in either.control.columns()]


@pytest.mark.parametrize(
    "change",
    [
        {"aud": "another-lms"},
        {"iss": "another-tool"},
        {"exp": 1},
        {"nonce": None},
        {LTI + "deployment_id": "2"},
        {LTI + "message_type": "LtiResourceLinkRequest"},
    ],
    ids=str,
)
def test_an_answer_with_a_wrong_claim_adds_nothing(platform, change):
    assert (platform.pick({}, **change).status_code, titles(platform)) == (400, [])


def test_an_answer_signed_with_another_key_adds_nothing(platform, tool_keys):
    assert (platform.pick({}, key=tool_keys[1]).status_code, titles(platform)) == (400, [])


def test_a_return_address_works_once(platform):
    url = platform.return_url()
    assert [platform.pick({}, url=url).status_code for _ in range(2)] == [200, 404]


@pytest.mark.parametrize(("mode", "name"), [("moodle", "Title"), ("canvas", "Label")])
def test_moodle_names_the_column_by_the_title_and_canvas_by_the_label(start_platform, mode, name):
    platform = start_platform(mode=mode)
    platform.add(title="Title", lineItem={"label": "Label", "scoreMaximum": 20})
    assert platform.control.columns()[-1].label == name


def test_a_score_is_rescaled_to_the_maximum_of_the_item(either):
    link = either.add(lineItem={"scoreMaximum": 20})
    either.control.publish(link)
    either.score(link)
    assert either.cells()[f"student:{link}"].startswith("16 / 20")


@pytest.mark.parametrize("maximum", [0, 7.5, 250])
def test_moodle_refuses_a_single_item_with_a_maximum_it_cannot_hold(platform, maximum):
    assert platform.pick({"lineItem": {"scoreMaximum": maximum}}).status_code == 400


def test_among_several_items_such_a_column_accepts_scores_and_keeps_none(platform):
    platform.pick({}, {"lineItem": {"scoreMaximum": 250}})
    link = platform.control.links()[-1].id
    assert platform.score(link).status_code == 200
    assert platform.control.grade("student", link) is None


def test_canvas_needs_a_maximum(canvas):
    assert canvas.pick({"lineItem": {}}).status_code == 400


def test_a_canvas_assignment_is_closed_to_students_until_it_is_published(canvas):
    link = canvas.add(lineItem={"scoreMaximum": 7.5})
    canvas.switch("student")
    assert canvas.get(f"/activities/{link}/start").status_code == 403
    canvas.switch("instructor")
    canvas.post(f"/activities/{link}/publish")
    assert canvas.score(link).status_code == 200


def test_the_end_of_submissions_is_canvass_due_date(canvas):
    ended = {"endDateTime": "2020-01-01T00:00:00Z"}
    link = canvas.add(lineItem={"scoreMaximum": 10}, submission=ended)
    canvas.control.publish(link)
    canvas.score(link)
    assert canvas.control.is_late("student", link)


def test_links_and_their_columns_survive_a_restart(start_platform):
    before = start_platform()
    before.add(custom={"a": "b"}, lineItem={"scoreMaximum": 20, "tag": "main"})
    after = start_platform().control
    assert (after.links(), after.columns()) == (before.control.links(), before.control.columns())
