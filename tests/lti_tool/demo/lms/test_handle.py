import pytest


@pytest.mark.parametrize(("mode", "status"), [("moodle", 500), ("canvas", 200)])
def test_a_lock_stops_scores_only_in_moodle(start_platform, mode, status):
    platform = start_platform(mode=mode)
    platform.control.lock("talk")
    assert platform.score().status_code == status


def test_moodle_takes_scores_for_an_unpublished_activity(platform):
    platform.control.unpublish("talk")
    assert platform.score().status_code == 200


def test_someone_who_is_enrolled_again_can_be_graded_again(either):
    either.control.unenrol("student")
    assert either.score().status_code in (400, 422)
    either.control.enrol("student")
    assert either.score().status_code == 200


@pytest.mark.parametrize(("person", "column"), [("nobody", "talk"), ("student", "nothing")])
def test_a_mistyped_id_is_not_taken_for_an_empty_cell(platform, person, column):
    with pytest.raises(KeyError):
        platform.control.grade(person, column)
