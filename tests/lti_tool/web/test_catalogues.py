"""The catalogues that ship are complete, and a learner gets the right one.

docs/reference/translating.md says how to bring them up to date.
"""

import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import read_po

from tests.support.cases import case, strong
from tests.support.site import text_of

ROOT = Path(__file__).parents[3]
TRANSLATIONS = ROOT / "lti_tool" / "web" / "translations"
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[\d.]*[a-z%]?|\{\w*\}")
HEADING = {"en": "Before you begin", "es": "Antes de empezar", "fr": "Avant de commencer"}

each_language = pytest.mark.parametrize(
    "language", sorted(path.parents[1].name for path in TRANSLATIONS.rglob("messages.po"))
)


def file_of(language, suffix):
    return BytesIO((TRANSLATIONS / language / "LC_MESSAGES" / f"messages.{suffix}").read_bytes())


def messages_in(catalogue):
    return {message.id: message for message in catalogue if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def launched_in(platform, locale):
    return platform.launch(launch_presentation={"locale": locale})


def assert_is_in(language, page):
    assert f'<html lang="{language}"' in page.text
    assert [tag for tag, heading in HEADING.items() if heading in text_of(page)] == [language]


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    template = tmp_path_factory.mktemp("extracted") / "messages.pot"
    packages = [path.parent.name for path in ROOT.glob("*/__init__.py")]
    extract = ["extract", "-F", "pyproject.toml", "-o", template, *packages]
    subprocess.run(
        [sys.executable, "-m", "babel.messages.frontend", "-q", *extract], cwd=ROOT, check=True
    )
    return messages_in(read_po(BytesIO(template.read_bytes())))


def test_text_is_extracted_from_wherever_it_is_kept(extracted):
    marked, lazy, for_a_script, in_yaml = "Met", "Password", "Turns left: {count}", "Open question"
    assert {marked, lazy, for_a_script, in_yaml} <= extracted.keys()


@each_language
def test_every_message_is_translated(extracted, language):
    messages = messages_in(read_po(file_of(language, "po"))).values()
    done = {message.id for message in messages if all(forms(message.string)) and not message.fuzzy}
    assert extracted.keys() - done == set()


@each_language
def test_a_translation_keeps_its_placeholders(language):
    for message in messages_in(read_po(file_of(language, "po"))).values():
        wanted = sorted(PLACEHOLDER.findall(forms(message.id)[-1]))
        for form in filter(None, forms(message.string)):
            assert sorted(PLACEHOLDER.findall(form)) == wanted, form


@each_language
def test_the_compiled_catalogue_matches_its_source(language):
    def contents(file):
        catalogue = read_mo(file)
        return catalogue.plural_forms, [(each.id, each.string) for each in catalogue if each.id]

    write_mo(compiled := BytesIO(), read_po(file_of(language, "po")))
    assert contents(file_of(language, "mo")) == contents(BytesIO(compiled.getvalue()))


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es", "es"), ("es_MX", "es"), ("fr-CA", "fr"), ("ja", "en"), ("not a locale", "en")],
)
def test_pages_follow_the_launch_and_fall_back_to_english(platform, locale, language):
    assert_is_in(language, launched_in(platform, locale).page)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_language_switch_overrides_the_launch(platform, language):
    student = launched_in(platform, "es")
    assert f'<option value="{language}"' in student.page.text
    assert_is_in(language, student.post(f"{student.home}/preferences", data={"language": language}))
    assert_is_in("es", student.post(f"{student.home}/preferences", data={"language": ""}))


def test_the_debrief_translates_the_labels_of_turns(platform):
    debrief = launched_in(platform, "fr").play(strong()).debrief()
    assert "Question ouverte" in debrief
    assert case().repertoire["open"].label not in debrief
