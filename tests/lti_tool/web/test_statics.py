import re
from pathlib import Path

import pytest
import requests

import lti_tool.web

STYLES = Path(lti_tool.web.__file__).with_name("static").joinpath("base.css").read_bytes()


@pytest.fixture
def linked(site):
    return site.url + re.search(r'href="([^"]*base\.css)"', site.launch().page.text)[1]


def test_a_file_that_a_page_links_is_compressed_and_kept_for_a_year(linked):
    answer = requests.get(linked)
    assert answer.content == STYLES
    assert int(answer.headers["Content-Length"]) < len(STYLES) / 2
    assert "max-age=31536000" in answer.headers["Cache-Control"]


@pytest.mark.parametrize("accepted", ["identity", "gzip;q=0"])
def test_a_browser_that_cannot_unpack_gets_the_file_as_it_is(linked, accepted):
    answer = requests.get(linked, headers={"Accept-Encoding": accepted}, stream=True)
    assert answer.raw.read() == STYLES
    assert answer.headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize("edition", ["", "~0123456789/"])
def test_a_file_asked_for_by_another_edition_or_none_is_checked_each_time(site, edition):
    answer = requests.get(f"{site.url}/static/{edition}base.css")
    assert answer.content == STYLES
    assert "max-age=0" in answer.headers["Cache-Control"]
    again = requests.get(answer.url, headers={"If-None-Match": answer.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("name", ["none.css", "formats", "%2e%2e/app.py", "~x/%2e%2e/app.py"])
def test_nothing_else_is_served(site, name):
    assert requests.get(f"{site.url}/static/{name}").status_code == 404
