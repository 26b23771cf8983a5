"""From an invitation to a copied course, in a real Moodle. See docs/reference/moodle.md."""

from contextlib import suppress
from secrets import token_hex

from playwright.sync_api import expect

from tests.moodle.pages import Account, Person, Teacher
from tests.support.cases import case, strong
from tests.support.serving import eventually

WHOLE = case("coach-and-record").title
PARTS = [f"{WHOLE}: {case(part).title}" for part in ("wrong-parcels", "coaching-record")]
HEARD = "Gift labels print out of order."


def install(admin, invitation):
    tool = admin.register(invitation)
    expect(admin.card(tool)).to_contain_text("Pending")
    admin.activate(tool)
    admin.show_in_chooser(tool)
    return tool


def assign(teacher, course, tool):
    picker = teacher.select_content(course, tool)
    picker.get_by_label("Search").fill("write it up")
    picker.get_by_label(WHOLE, exact=True).press("Space")
    picker.get_by_label("Weight of the conversation").fill("1")
    picker.get_by_label("Weight of the written work").fill("3")
    picker.get_by_label("a gradebook column for each part").press("Space")
    picker.get_by_role("button", name="Add to the course").press("Enter")
    teacher.save_activity(WHOLE)
    return teacher.activity_in(course)


def attempt(student, activity):
    student.launch(activity)
    student.press("Start")
    student.start("Talk to Nadia").say(*strong())
    student.press("Read your debrief")
    student.press("On to the other part")
    student.press("Write")
    student.tool.get_by_label("What you heard").fill(HEARD)
    student.tool.get_by_label("What you agreed").fill("We will meet on Friday.")
    student.press("Hand it in")
    student.press("See the combined result")
    student.sees("weighted 1 to 3")


def wait_for_grades(teacher, course, account, *grades):
    """The whole, the conversation and the written work, and no other column."""
    expected = dict(zip([WHOLE, *PARTS], grades, strict=True))
    # The assertion after it shows what the gradebook has instead.
    with suppress(AssertionError):
        eventually(lambda: teacher.grades(course, account) == expected, 60)
    assert teacher.grades(course, account) == expected


def roster(teacher, activity):
    teacher.launch(activity)
    rows = teacher.tool.locator(".roster tbody tr").all_inner_texts()
    return [" ".join(row.split()) for row in rows]


def review(teacher, course, account):
    teacher.open_from_gradebook(course, account, WHOLE)
    expect(teacher.tool.get_by_role("heading", name=account.name)).to_be_visible()
    teacher.sees(HEARD)
    teacher.press("Review this attempt")


def override(teacher):
    rating = teacher.tool.get_by_role("group", name="True to what was said")
    rating.get_by_label("Unfaithful").press("Space")
    teacher.tool.get_by_label("Your reason").fill("It leaves out what she said about the printer.")
    teacher.press("Confirm this result")
    teacher.sees("Result confirmed")


def void(teacher):
    teacher.tool.get_by_text("Void or reopen this attempt").press("Enter")
    teacher.tool.get_by_label("Why?").fill("The fire alarm went off.")
    teacher.press("Void it")
    teacher.sees("The attempt is voided")


def check(teacher, activity, finding):
    teacher.launch(activity)
    teacher.press("Check against the LMS")
    teacher.sees(finding)


def limit_attempts(teacher, activity, limit):
    teacher.launch(activity)
    teacher.press("Settings")
    teacher.tool.get_by_label("Attempts allowed").fill(str(limit))
    teacher.press("Save")
    teacher.sees("Saved.")


def test_from_an_invitation_to_a_copied_course(greenroom, admin, sign_in, messages):
    tool = install(admin, greenroom("platform", "invite"))

    # Moodle keeps what a run makes, so each run has names of its own.
    run = token_hex(3)
    tutor, one, two = (
        Account(f"{name.replace(' ', '.').lower()}.{run}", f"Aa-1{token_hex(12)}", name)
        for name in ("Teacher One", "Student One", "Student Two")
    )
    course = admin.add_course("Coaching skills", f"coaching-{run}")
    for account, role in [(tutor, "Teacher"), (one, "Student"), (two, "Student")]:
        admin.add_account(account)
        admin.enrol(course, account, role)
    teacher, student = sign_in(Teacher, tutor), sign_in(Person, one)
    activity = assign(teacher, course, tool)

    # The designer's weights, 3 to 1, would give 90.
    messages.unmet.add("matches")
    attempt(student, activity)
    wait_for_grades(teacher, course, one, 70, 100, 60)
    wait_for_grades(teacher, course, two, None, None, None)

    eventually(lambda: "Student Two Not started" in roster(teacher, activity))
    teacher.sees("1 of 2 have started")
    teacher.sees("70% sent to the gradebook")

    review(teacher, course, one)
    override(teacher)
    wait_for_grades(teacher, course, one, 40, 100, 20)
    check(teacher, activity, "The gradebook agrees")

    teacher.give_grade(course, one, WHOLE, 85)
    check(teacher, activity, "Greenroom has 40%, and the LMS has 85%.")
    wait_for_grades(teacher, course, one, 85, 100, 20)

    # A setting from after the deep link, of which Moodle's copy can know nothing.
    limit_attempts(teacher, activity, 2)
    copy = admin.copy_course(course, "Coaching skills, next year", f"coaching-{run}-copy")
    admin.enrol(copy, tutor, "Teacher")
    admin.enrol(copy, one, "Student")
    copied = teacher.activity_in(copy)
    eventually(lambda: roster(teacher, copied) == ["Student One Not started"])
    wait_for_grades(teacher, copy, one, None, None, None)
    student.launch(copied)
    student.sees("Attempts left: 2 of 2")
    messages.unmet.add("follow_up")
    attempt(student, copied)
    wait_for_grades(teacher, copy, one, 55, 100, 40)
    wait_for_grades(teacher, course, one, 85, 100, 20)

    # Moodle keeps a teacher's own grade over the tool's until the teacher withdraws it.
    review(teacher, course, one)
    void(teacher)
    wait_for_grades(teacher, course, one, 85, None, None)
    teacher.withdraw_grade(course, one, WHOLE)
    wait_for_grades(teacher, course, one, None, None, None)
    wait_for_grades(teacher, copy, one, 55, 100, 40)
