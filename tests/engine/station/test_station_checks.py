import pytest

from engine import files
from evaluators import contents
from tests.support.station import station


def changed(section, item_id, **changes):
    document = files.dump(station())
    next(each for each in document[section] if each["id"] == item_id).update(changes)
    return contents.validate(document)


@pytest.mark.parametrize(
    ("section", "item_id", "changes", "problem"),
    [
        ("facts", "complaint", {"after": ["impact"]}, "earn the fact “complaint”"),
        (
            "facts",
            "site",
            {"text": "Under the breastbone, after ibuprofen."},
            "gives away the fact “self_",
        ),
        ("facts", "stools", {"topic": "His black stools"}, "topic: “His black stools” says"),
        ("facts", "home", {"text": "Life at home."}, "topic: This holds the fact itself"),
        ("facts", "home", {"text": "One. Two. Three."}, "more sentences"),
        ("facts", "home", {"must_say": [["husband"]]}, "words that it must say"),
        ("facts", "home", {"examples": []}, "“home” has no examples"),
        ("facts", "home", {"text": "Write to jo@example.org"}, "jo@example.org"),
        ("criteria", "pain", {"within": 2}, "the 5 facts that"),
        ("criteria", "plan", {"within": 1}, "needs in 1 turns"),
        (
            "criteria",
            "plan",
            {"next_step": "Stop the ibuprofen."},
            "next_step: “Stop the ibuprofen.” says",
        ),
    ],
)
def test_a_rule_check_names_what_is_wrong(section, item_id, changes, problem):
    found = contents.check(changed(section, item_id, **changes))
    assert problem in " ".join(each for finding in found for each in finding.problems)


@pytest.mark.parametrize(
    ("section", "item_id", "changes", "problem"),
    [
        ("facts", "site", {"after": ["absent"]}, "No fact is called “absent”"),
        ("facts", "site", {"reveal": "reaction"}, "what it reacts to"),
        ("facts", "home", {"id": "site"}, "“site” is used twice"),
        ("criteria", "plan", {"at_least": 2}, "more than the facts"),
        ("criteria", "plan", {"partial": 1}, "partial: This must be less"),
    ],
)
def test_a_file_whose_parts_do_not_fit_is_refused(section, item_id, changes, problem):
    with pytest.raises(ValueError, match=problem):
        changed(section, item_id, **changes)
