import pytest

NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"


def roster(platform):
    url = platform.launch()[NRPS + "claim/namesroleservice"]["context_memberships_url"]
    pages = platform.pages(url, NRPS + "scope/contextmembership.readonly")
    return [page["members"] for page in pages]


def test_the_roster_comes_in_pages_of_fifty(start_platform):
    pages = roster(start_platform(students=120))
    assert [len(page) for page in pages] == [50, 50, 21]
    assert len({member["user_id"] for page in pages for member in page}) == 121


@pytest.mark.parametrize(
    ("mode", "role"),
    [
        ("moodle", "Learner"),
        ("canvas", "http://purl.imsglobal.org/vocab/lis/v2/membership#Learner"),
    ],
)
def test_only_moodle_shortens_role_names(start_platform, mode, role):
    assert roster(start_platform(mode=mode))[0][0]["roles"] == [role]


def test_someone_who_has_left_is_not_listed(either):
    either.control.unenrol("student-2")
    assert [member["user_id"] for member in roster(either)[0]] == ["student", "instructor"]


def test_the_roster_needs_its_own_scope(either):
    url = f"{either.url}/lti/memberships"
    assert either.browser.get(url, headers=either.bearer("score")).status_code == 401


def test_an_added_student_can_launch_but_is_not_in_the_header(start_platform):
    platform = start_platform(students=300)
    platform.switch("student-300")
    assert platform.launch()["sub"] == "student-300"
    assert platform.get("/").text.count('<button name="person"') == 3
