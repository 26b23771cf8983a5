"""Interface text goes through gettext: in a made-up language, none of it is left in English."""

import re
import subprocess
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from flask_babel import get_babel

from engine import files
from lti_tool.store.tables import Event
from tests.support.cases import case, strong
from tests.support.site import text_of

ROOT = Path(__file__).parents[3]


def words(text):
    return set(re.findall(r"[A-Za-z]{3,}", text))


def test_every_page_is_translated_by_a_catalogue(site, platform, tmp_path):
    template = tmp_path / "messages.pot"
    extract = ["extract", "-F", "pyproject.toml", "-o", template, "engine", "lti_tool"]
    subprocess.run(
        [sys.executable, "-m", "babel.messages.frontend", "-q", *extract], cwd=ROOT, check=True
    )
    with template.open("rb") as file:
        catalogue = read_po(file, locale="fi")
    for message in filter(lambda message: message.id, catalogue):
        message.string = ("§", "§") if message.pluralizable else "§"
    (folder := tmp_path / "fi" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "messages.mo").open("wb") as file:
        write_mo(file, catalogue)
    get_babel(site.flask).translation_directories[:] = [str(tmp_path)]
    site.flask.config["LANGUAGES"].append("fi")

    finnish = {"launch_presentation": {"locale": "fi-FI"}}
    student = platform.launch(**finnish)
    pages = [student.page, student.play(["jo@example.org", *strong()]).page]
    teacher = platform.launch("teacher", **finnish)
    pages += [
        teacher.page,
        student.get(f"{student.attempt}/debrief"),
        student.get(f"{student.home}/class/"),
        teacher.get(f"{teacher.home}/class/attempts/{student.attempt_id}"),
    ]
    labels = " ".join(behaviour.label for behaviour in case().repertoire.values())
    names = "Well Sam English Suomi Español Français Student Communication Skills Greenroom"
    models = [event.data.get("usage") for event in site.rows(Event)]
    content = f"{files.dump(case())} {strong()} {labels} {names} {models}"
    for page in pages:
        assert '<html lang="fi"' in page.text
        assert words(text_of(page)) - words(content) == set()
