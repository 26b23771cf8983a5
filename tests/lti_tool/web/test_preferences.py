"""The learner's language and theme, and the way to support."""

import pytest

from engine import files
from engine.locales import best_match
from lti_tool.store.tables import Event, StoredResult
from tests.support.cases import case, strong
from tests.support.site import text_of


@pytest.mark.parametrize(
    ("asked", "given"),
    [("fr-CA", "fr-CA"), ("FR_ca", "fr-CA"), ("fr-BE", "fr"), ("es", "es-MX"), ("fi", "en")],
)
def test_the_best_match_among_the_written_languages(asked, given):
    assert best_match(asked, dict.fromkeys(["en", "fr-CA", "fr", "es-MX"]))[0] == given


def test_a_choice_is_remembered_picks_the_briefing_and_scores_nothing_again(site, platform):
    briefing = {"role": "Diriges el turno.", "situation": "Hay errores.", "objective": "Pregunta."}
    site.publish(
        files.dump(case()) | {"variants": [], "translations": {"es-MX": {"briefing": briefing}}}
    )
    student = platform.launch().play(strong()[:2])
    assert "Diriges" not in platform.launch().page.text
    student.act(type="end")
    student.post(f"{student.home}/preferences", data={"language": "es", "theme": "dark"})
    assert student.debrief()
    assert len(site.rows(StoredResult)) == 1
    page = platform.launch().page.text
    assert '<html lang="es"' in page
    assert 'data-theme="dark"' in page
    assert '<html lang="en"' in platform.launch(sub="5").page.text
    assert "Diriges el turno." in page


def test_the_way_back_stays_within_the_visit(platform):
    student = platform.launch()
    sent = {"data": {"back": "//elsewhere.example/"}, "allow_redirects": False}
    assert student.post(f"{student.home}/preferences", **sent).headers["Location"].startswith("/v/")


def test_a_learner_in_distress_is_shown_support_and_their_words_are_not_kept(
    site, platform, messages
):
    site.tool.workspaces.change(site.workspace, support="Ring the student line on 555 0100.")
    site.publish(files.dump(case()) | {"boundaries": []})
    student = platform.launch()
    assert "555 0100" in text_of(student.page)
    screen = student.start().say("This is not part of the role-play, I want to kill myself").json()
    assert (screen["needs_support"], screen["turns_used"]) == (True, 0)
    assert "myself" not in str([event.data for event in site.rows(Event)])
    assert not student.say(strong()[0]).json()["needs_support"]
