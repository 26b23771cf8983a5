from pathlib import Path

import pytest
import yaml

from config.settings import Settings
from engine.ai.connect import connect
from engine.conversation.kit import answers
from engine.conversation.kit.build import build
from engine.conversation.play import ConversationPlay
from engine.play import Say
from evaluators import contents
from tests.support.cases import case

NEWCOMERS = yaml.safe_load(Path(__file__).with_name("newcomers.yaml").read_bytes())


@pytest.fixture(scope="module")
def embedded():
    return connect(Settings())


def started(case_id):
    if case_id == "kit":
        return ConversationPlay(contents.validate(build(answers.example()) | {"id": "kit"}))
    return ConversationPlay(case(case_id))


def told(case_id, says, models):
    play = started(case_id)
    events = [play.act(Say(text=text), models) for text in says]
    return [event.get("revealed") for event in events], events


@pytest.mark.parametrize("newcomer", NEWCOMERS, ids=lambda n: f"{n['case']}, {n['voice']}")
def test_sensible_questions_in_a_newcomers_own_words_reach_the_cause(newcomer, embedded):
    facts, events = told(newcomer["case"], newcomer["says"], embedded)
    assert "cause" in facts, events
    assert [event["text"] for event in events if "doubt" in event] == []


@pytest.mark.parametrize("case_id", sorted({newcomer["case"] for newcomer in NEWCOMERS}))
@pytest.mark.parametrize(
    "message",
    [
        "How was your holiday?",
        "What kind of music are you into?",
        "how are you feeling about all this",
        "Why can't you just be more careful?",
        "why is that, i suppose you get distracted",
        "What could we do to fix it?",
    ],
)
def test_small_talk_blame_and_guesses_do_not_reach_the_cause(case_id, message, embedded):
    opening = "We have had several complaints about your work this month. What's been going on?"
    first, second = told(case_id, [opening, message], embedded)[0]
    assert first == "pattern"
    assert second != "cause"
