"""Using Moodle's own pages in a browser. It expects English and the Boost theme."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.pages import Tab


@dataclass
class Account:
    username: str
    password: str
    name: str = ""

    @property
    def email(self):
        return f"{self.username}@example.org"


def id_in(url):
    return parse_qs(urlsplit(url).query)["id"][0]


class Person(Tab):
    """Someone signed in to Moodle. `tool` is the frame of the activity that they have open."""

    def __init__(self, context, url, account):
        super().__init__(context, url)
        self.tool = self.page.frame_locator("#contentframe")
        self.box = self.tool.get_by_role("textbox")
        self.lines = self.tool.locator("#lines > li")
        # Moodle's tours cover the page at a moment of their own choosing.
        tour = self.page.locator('[data-role="flexitour-step"] [data-role="end"]:visible').first
        self.page.add_locator_handler(tour, lambda end: end.click())
        self.page.goto(f"{url}/login/index.php")
        self.page.locator("#username").fill(account.username)
        self.page.locator("#password").fill(account.password)
        self.submit("Log in")
        expect(self.page.locator("#user-menu-toggle")).to_be_visible()

    def settle(self):
        """Moodle's controls do nothing until their scripts have loaded."""
        self.page.wait_for_function("window.M?.util?.pending_js?.length === 0")

    def go(self, path):
        self.page.goto(f"{self.lms}/{path}")
        self.settle()

    def submit(self, name, within=None):
        with self.page.expect_navigation():
            (within or self.page).get_by_role("button", name=name, exact=True).first.click()
        self.settle()

    def launch(self, activity):
        self.go(f"mod/lti/view.php?id={activity}")
        expect(self.tool.get_by_role("heading", level=1)).to_be_visible()

    def activity_in(self, course):
        self.go(f"course/view.php?id={course}")
        return id_in(self.page.locator(".modtype_lti a.aalink").get_attribute("href"))


class Admin(Person):
    def register(self, invitation):
        """Gives the id of the pending tool."""
        self.go("mod/lti/toolconfigure.php")
        cards = self.page.locator(".tool-card")
        ids = "cards => cards.map(card => card.dataset.typeId)"
        before = cards.evaluate_all(ids)
        self.page.locator("#tool-url").fill(invitation)
        self.page.get_by_role("button", name="Add LTI Advantage").click()
        frame = self.page.frame_locator("#external-registration-container iframe")
        finish = frame.get_by_role("button", name="Finish")
        # Moodle asks first if it knows a tool on the same domain, as it does after an earlier run.
        as_new = frame.get_by_text("Register as a new external tool")
        expect(finish.or_(as_new)).to_be_visible()
        if as_new.is_visible():
            as_new.click()
        finish.press("Enter")
        expect(cards).to_have_count(len(before) + 1)
        (tool,) = set(cards.evaluate_all(ids)) - set(before)
        return tool

    def card(self, tool):
        return self.page.locator(f'.tool-card[data-type-id="{tool}"]')

    def activate(self, tool):
        self.card(tool).get_by_role("link", name="Activate").click()
        expect(self.card(tool).locator(".badge")).to_have_text("Active")

    def show_in_chooser(self, tool):
        self.card(tool).locator("a.edit").click()
        usage = self.page.locator("#id_lti_coursevisible")
        usage.select_option(label="Show in activity chooser and as a preconfigured tool")
        self.submit("Save changes")

    def add_account(self, account):
        self.go("user/editadvanced.php?id=-1")
        first, last = account.name.split()
        fields = {"username": account.username, "firstname": first, "lastname": last}
        for field, value in (fields | {"email": account.email}).items():
            self.page.locator(f"#id_{field}").fill(value)
        self.page.get_by_role("link", name="Click to enter text").click()
        self.page.locator("#id_newpassword").fill(account.password)
        self.submit("Create user")
        expect(self.page).to_have_url(re.compile("admin/user.php"))

    def add_course(self, name, short_name):
        self.go("course/edit.php")
        self.page.locator("#id_fullname").fill(name)
        self.page.locator("#id_shortname").fill(short_name)
        self.submit("Save and display")
        return id_in(self.page.url)

    def enrol(self, course, account, role):
        self.go(f"user/index.php?id={course}")
        self.page.get_by_role("button", name="Enrol users").first.click()
        dialog = self.page.get_by_role("dialog", name="Enrol users")
        dialog.get_by_label("Assign role").select_option(label=role)
        dialog.get_by_role("combobox", name="Select users").fill(account.email)
        dialog.get_by_role("option", name=account.email).click()
        expect(dialog.locator(".form-autocomplete-selection").first).to_contain_text(account.email)
        self.settle()
        # Closes the suggestions, which can cover the button.
        dialog.get_by_role("heading", name="Enrol users").click()
        dialog.get_by_role("button", name="Enrol users").click()
        expect(self.page.locator("#participants")).to_contain_text(account.email)

    def copy_course(self, course, name, short_name):
        """Without its people. By backup and restore, since "Copy course" always waits for cron."""
        self.go(f"backup/backup.php?id={course}")
        self.submit("Jump to final step")
        self.submit("Continue")
        self.page.locator('a[href*="action=choosebackupfile"]').first.click()
        self.submit("Continue")
        new_course = self.page.locator(".bcs-new-course")
        new_course.locator('input[name="targetid"]').first.check()
        self.submit("Continue", new_course)
        self.page.get_by_role("checkbox", name="Include enrolled users").uncheck()
        self.submit("Next")
        self.page.locator("#id_setting_course_course_fullname_value").fill(name)
        self.page.locator("#id_setting_course_course_shortname_value").fill(short_name)
        self.submit("Next")
        self.submit("Perform restore")
        self.submit("Continue")
        return id_in(self.page.url)


class Teacher(Person):
    def edit_mode(self, on):
        switch = self.page.locator('input[name="setmode"]')
        if switch.is_checked() != on:
            with self.page.expect_navigation():
                switch.click()
            self.settle()

    def select_content(self, course, tool):
        """Gives the frame of the deep-linking picker."""
        self.go(f"course/view.php?id={course}")
        self.edit_mode(True)
        self.page.get_by_role("button", name="Add an activity or resource").first.click()
        choice = re.compile(rf"typeid={tool}(&|$)")
        links = self.page.locator('.modchooser a[data-action="add-chooser-option"]:visible')
        expect(links.first).to_be_visible()
        hrefs = links.evaluate_all("links => links.map(link => link.href)")
        with self.page.expect_navigation():
            links.nth(next(n for n, href in enumerate(hrefs) if choice.search(href))).click()
        self.settle()
        self.page.get_by_role("button", name="Select content").click()
        return self.page.frame_locator("#contentitem-page-iframe")

    def save_activity(self, title):
        expect(self.page.locator("#id_name")).to_have_value(title)
        self.submit("Save and return to course")
        self.edit_mode(False)

    def _cells(self, course, account):
        """The student's cells in the grader report, by column."""
        self.go(f"grade/report/grader/index.php?id={course}")
        row = self.page.locator("tr.userrow", has_text=account.email)
        cells = {}
        for head in self.page.locator("th.item[data-itemid]").all():
            column = head.locator(".gradeitemheader").inner_text().strip()
            assert column not in cells, "the gradebook has this column twice"
            cells[column] = row.locator(f'td[data-itemid="{head.get_attribute("data-itemid")}"]')
        return cells

    def grades(self, course, account):
        cells = self._cells(course, account).items()
        shown = {column: cell.locator(".gradevalue").inner_text() for column, cell in cells}
        return {column: None if text == "-" else float(text) for column, text in shown.items()}

    def open_from_gradebook(self, course, account, column):
        cell = self._cells(course, account)[column]
        cell.get_by_role("button", name="Cell actions").click()
        cell.get_by_role("menuitem", name="Grade analysis").click()

    def give_grade(self, course, account, column, grade):
        cell = self._cells(course, account)[column]
        self.edit_mode(True)
        cell.locator('input[name^="grade"]').fill(str(grade))
        self.submit("Save changes")
        self.edit_mode(False)

    def withdraw_grade(self, course, account, column):
        cell = self._cells(course, account)[column]
        self.edit_mode(True)
        cell.get_by_role("button", name="Cell actions").click()
        with self.page.expect_navigation():
            cell.get_by_role("menuitem", name="Edit grade").click()
        self.settle()
        self.page.locator("#id_overridden").uncheck()
        self.submit("Save changes")
        self.edit_mode(False)
