"""Using the practice LMS and the tool in a browser, by the words on the screen."""

from playwright.sync_api import expect

from tests.support.serving import eventually

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LOOKS = {"desktop": {"color_scheme": "light"}, "phone": PHONE | {"color_scheme": "dark"}}

expect.set_options(timeout=15_000)


class Tab:
    def __init__(self, context, lms):
        self.lms = lms
        self.page = context.new_page()
        self.tool = self.page.frame_locator("iframe[name=tool]")
        self.box = self.tool.get_by_role("textbox")
        self.lines = self.tool.locator("#lines > li")

    @property
    def frame(self):
        return self.page.frame("tool")

    def open(self, activity="wrong-parcels", person=None):
        if person:
            self.page.goto(f"{self.lms}/")
            with self.page.expect_navigation():
                self.page.get_by_role("button", name=person).click()
        self.page.goto(f"{self.lms}/activities/{activity}")
        expect(self.tool.get_by_role("heading", level=1)).to_be_visible()
        return self

    def press(self, name):
        control = self.tool.get_by_role("button", name=name, exact=True)
        # By key, because Chromium can drop a click on a cross-site frame that has just scrolled.
        control.or_(self.tool.get_by_role("link", name=name, exact=True)).press("Enter")

    def reach(self, control, key="Tab"):
        """By that key alone, so that a control which the keyboard cannot get to fails the test."""
        expect(control).to_be_visible()
        for _ in range(80):
            if control.evaluate("it => it === document.activeElement && document.hasFocus()"):
                return self.page.keyboard
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {control}")

    def start(self, button="Start the conversation"):
        self.press(button)
        expect(self.lines.first).to_be_attached()
        return self

    def answered(self, do):
        before = self.lines.count()
        do()
        expect(self.lines.nth(before)).to_be_attached()

    def say(self, *messages):
        for message in messages:
            self.box.fill(message)
            self.answered(lambda: self.box.press("Enter"))
            if (moves := self.tool.locator("#moves button")).count():
                self.answered(moves.first.click)

    def sees(self, text):
        expect(self.tool.get_by_text(text).filter(visible=True).first).to_be_visible()

    def gradebook(self, cell="student:wrong-parcels"):
        self.page.goto(f"{self.lms}/gradebook")
        return self.page.locator(f'[data-cell="{cell}"]').inner_text()

    def wait_for_grade(self, grade, cell="student:wrong-parcels"):
        return eventually(lambda: f"{grade} / 100" in self.gradebook(cell))
