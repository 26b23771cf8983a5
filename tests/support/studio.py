"""Designers in the Studio, over HTTP and in a browser."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from lti_tool.store.tables import Person
from tests.support.site import Learner

PASSWORD = "a long enough phrase"


def _invitation(site, role, email, workspace=None):
    secret = site.tool.accounts.invite(workspace or site.workspace, email, role)
    return f"{site.settings.base_url}/staff/invitation/{secret}"


class Designer(Learner):
    """Signed in with an invited account. Addresses that begin with / are under /studio."""

    def __init__(self, site, role="designer", email=None, workspace=None):
        super().__init__()
        self.site, self.base = site, f"{site.settings.base_url}/studio"
        self.email = email or f"{uuid4().hex[:8]}@example.org"
        url = _invitation(site, role, self.email, workspace)
        self.post(url, data={"csrf_token": self._token(url), "password": PASSWORD})
        self.headers["X-CSRFToken"] = self._token("/")
        (self.person,) = site.rows(Person, subject=self.email)

    def _token(self, url):
        return re.search(r'name="csrf_token"[^>]*value="([^"]+)"', self.get(url).text)[1]

    def request(self, method, url, **options):
        return super().request(method, self.base + url if url[0] == "/" else url, **options)

    def create(self, document):
        """Gives the address of the new draft, such as /content/note."""
        return f"/content/{self.site.tool.drafts.create(self.person, document).row.slug}"

    def draft(self, slug):
        return self.site.tool.drafts.open(self.person, slug)


def signed_in(context, site, role="designer", email="designer@example.org"):
    """A browser's page, in the library. The account's Person is its `person`."""
    page = context.new_page()
    page.goto(_invitation(site, role, email))
    page.get_by_label("password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.goto(f"{site.settings.base_url}/studio/")
    (page.person,) = site.rows(Person, subject=email)
    return page


def enter_studio(tab):
    """As the practice LMS's instructor. Gives the Studio's own tab."""
    tab.open(person="Instructor")
    with tab.page.context.expect_page() as opened:
        tab.tool.get_by_role("button", name="Open the Studio").press("Enter")
    expect(opened.value.get_by_role("heading", name="Library")).to_be_visible()
    return opened.value


def assign(tab, site, title):
    """The instructor adds it to the course by deep linking. Gives the new link's id."""
    tab.page.goto(f"{site.lms}/add")
    tab.tool.get_by_role("checkbox", name=title, exact=True).press("Space")
    with tab.page.expect_response(lambda response: "JWT=" in (response.request.post_data or "")):
        tab.press("Add to the course")
    return site.control.links()[-1].id
