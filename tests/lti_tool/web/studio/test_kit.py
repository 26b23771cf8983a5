import html
import re

import pytest

from engine.conversation.kit import answers
from lti_tool.store.tables import Content
from tests.support.studio import Designer

EXAMPLE = answers.example().model_dump()
SLUG = "the-missing-library-books"


@pytest.fixture
def designer(site):
    return Designer(site)


def send(designer, **changes):
    return designer.post("/kit", data=EXAMPLE | changes, allow_redirects=False)


def beside(response, key):
    return re.search(rf'id="{key}-notes".*?</div>', response.text, re.S)[0]


def test_sound_answers_become_a_draft_with_no_model(designer, messages):
    assert send(designer, manner="", opening=" ").status_code == 303
    assert designer.draft(SLUG).content.opening == "You wanted to see me?"
    assert messages.calls == []


def test_every_refusal_is_beside_its_field_and_all_that_was_typed_comes_back(designer, site):
    typed = {"name": "", "cause": "</textarea> I took 5 mg.", "proposal": "I'll see to it."}
    refused = send(designer, **typed, anyway="")
    assert refused.status_code == 422
    for key, words in {"name": "needed", "cause": "medicine", "proposal": "Say when"}.items():
        assert words in beside(refused, key)
    assert "</textarea> I took" not in refused.text
    assert all(text in html.unescape(refused.text) for text in (EXAMPLE | typed).values())
    assert site.rows(Content, slug=SLUG) == []


def test_a_warning_stops_the_build_until_it_is_overruled(designer):
    situation = "Books go missing because of the volunteers."
    assert "may give away" in beside(send(designer, situation=situation), "situation")
    assert send(designer, situation=situation, anyway="").status_code == 303
