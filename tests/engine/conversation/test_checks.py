import pytest
from pydantic import ValidationError

from engine import files, formats
from evaluators import contents
from tests.support.cases import small


def problems(change):
    document = files.dump(small())
    change(document)
    findings = formats.check(contents.validate(document))
    return " ".join(problem for finding in findings for problem in finding.problems)


def test_a_sound_case_has_no_problems():
    assert problems(lambda case: None) == ""


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda c: c["facts"][1]["when"].update(open_questions=13), "release the fact door"),
        (lambda c: c["facts"][0]["when"].update(after=["door"]), "release the fact terrace"),
        (lambda c: c.update(max_turns=3), "does not demonstrate agrees"),
        (lambda c: c["facts"][1]["when"].pop("about"), "asks for no topic"),
        (lambda c: c["facts"][1]["when"].update(does=["open"]), "by guessing"),
        (lambda c: c["facts"][1]["when"].update(does=["interpretation"]), "by guessing"),
        (lambda c: c["facts"][2]["when"].update(does=["closed"]), "neither asks for a plan"),
        (lambda c: c["briefing"].update(situation="The side door sticks."), "briefing gives away"),
        (lambda c: c["character"].update(manner="Hates the terrace."), "character gives away"),
        (lambda c: c["support"]["hints"][1].update(text="What is locked?"), "hints gives away"),
        (lambda c: c["endings"]["closed"].update(text="It was locked."), "closed gives away"),
        (lambda c: c["criteria"][0].update(next_step="Try the side door."), "asks gives away"),
        (lambda c: c["facts"][0].update(say="It's outside."), "must_say"),
        (lambda c: c.update(opening="Where is my medication?"), "clinical check"),
        (lambda c: c.update(opening="Write to remy@example.org"), "remy@example.org"),
        (
            lambda c: c.update(
                behaviours=[
                    {"id": name, "label": name, "description": name}
                    for name in ("leading", "interpretation", "instruction")
                ]
            ),
            "raise the guard",
        ),
    ],
)
def test_each_fault_fails_a_check_that_names_it(change, named):
    assert named in problems(change)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda c: c["criteria"][1]["demonstrated"]["needs"].pop(0), "Credit needs a quote"),
        (lambda c: c["endings"].pop("closed"), "closed: This ending is missing"),
        (lambda c: c["replies"].pop(), "always a line"),
        (lambda c: c["facts"][1].update(id="terrace"), "used twice"),
        (lambda c: c["facts"][0].update(when={}), "behaviour that earns it"),
    ],
)
def test_a_case_that_could_not_be_played_fairly_is_not_valid(change, named):
    with pytest.raises(ValidationError, match=named):
        problems(change)
