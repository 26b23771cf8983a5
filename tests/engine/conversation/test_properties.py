"""What holds for any sequence of readings, on every bundled case."""

import json
from contextlib import suppress
from dataclasses import asdict

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.ai.door import Doubt, Models, Reading
from engine.conversation.play import ConversationPlay
from engine.errors import NotAllowedNow
from engine.play import AskForHint, End, Pick, Say
from engine.results import Result
from tests.support.cases import CASE_IDS, Told, case, scripts

TELLING = {"leading", "interpretation", "instruction"}
PLANNING = {"ask_options", "way_forward", "check_in"}


@st.composite
def attempts(draw):
    """Random steps mixed into a scripted conversation, so that the deep facts are reached too."""
    case_id = draw(st.sampled_from(CASE_IDS))
    scenario = case(case_id)
    behaviours = st.lists(
        st.sampled_from([*scenario.repertoire, "agrees", "valid_open"]), max_size=3
    )
    topics = st.lists(st.sampled_from([topic.id for topic in scenario.topics]), max_size=2)
    other = st.sampled_from(["hint", "hint", "boundary", "doubt", "pick", "end"])
    noise = st.lists(
        st.tuples(behaviours, topics) | st.tuples(behaviours, topics) | other, max_size=2
    )
    steps = []
    for turn in draw(st.sampled_from(scripts(case_id)))["turns"]:
        steps += [*draw(noise), (turn.get("does", []), turn.get("about", []))]
    play, log = ConversationPlay(scenario), []
    for number, step in enumerate(steps):
        action, reading = Say(text=f"Here is message {number}, in my words."), None
        if isinstance(step, tuple):
            evidence = draw(st.sampled_from([f"MESSAGE {number}"] * 6 + ["invented", ""]))
            reading = Reading(behaviours=step[0], topics=step[1], evidence=evidence)
        elif step in ("boundary", "doubt"):
            reading = (
                Reading(boundary="off_topic") if step == "boundary" else Doubt(moves=("open",))
            )
        else:
            action = {"hint": AskForHint(), "pick": Pick(move="open"), "end": End()}[step]
        with suppress(NotAllowedNow):
            log += filter(None, [play.act(action, Models(Told(reading)))])
    return scenario, play, json.loads(json.dumps(log))


@settings(max_examples=300)
@given(attempts())
def test_no_fact_is_released_against_its_rule(attempt):
    """The rules are worked out again here, apart from the engine, from the log alone."""
    scenario, _, log = attempt
    guard, told, opens, named = scenario.guard, [], 0, False
    for turn in (event for event in log if event["type"] == "turn"):
        does = set(turn["reading"]["behaviours"]) - {"agrees", "valid_open"}
        if "open" in does and not does & {"leading", "self_answer"}:
            does.add("valid_open")
        guard += bool(does & TELLING) - bool(does & {"valid_open", "acknowledge"})
        guard = min(3, max(0, guard))
        opens, named = opens + ("valid_open" in does), named or "names_concern" in does
        assert turn["guard"] == guard
        if turn["revealed"]:
            fact = scenario.fact[turn["revealed"]]
            rule = fact.when
            assert fact.id not in told
            assert rule.min_guard <= guard <= min(rule.max_guard, 2)
            assert does & set(rule.does)
            assert not does & set(rule.without)
            assert not rule.about or set(rule.about) & set(turn["reading"]["topics"])
            assert set(rule.after) <= set(told)
            assert not set(rule.unless) & set(told)
            assert opens >= rule.open_questions
            assert rule.concern_named in (None, named)
            assert fact.role != "cause" or not does & PLANNING
            assert turn["reply"] == fact.say
            told.append(fact.id)
    assert sum(event["type"] == "turn" for event in log) <= 12


@given(attempts())
def test_replay_gives_the_same_state_and_result(attempt):
    scenario, play, log = attempt
    replayed = ConversationPlay(scenario, log)
    assert replayed.state == play.state
    assert replayed.screen() == play.screen()
    assert replayed.result() == Result.model_validate_json(play.result().model_dump_json())


@settings(max_examples=300)
@given(attempts())
def test_all_credit_has_a_true_quote_of_the_learners(attempt):
    _, play, _ = attempt
    said = {line.id: line.text for line in play.screen().lines if line.speaker == "learner"}
    for criterion in play.result().criteria:
        quotes = [item for item in criterion.evidence if item.supports_credit]
        assert all(item.quote and item.quote in said[item.source] for item in quotes)
        if criterion.status == "demonstrated" or criterion.points:
            assert quotes


@given(attempts())
def test_nothing_that_a_learner_sees_holds_an_unearned_fact(attempt):
    scenario, play, log = attempt
    shown = [asdict(play.screen()), play.result().model_dump()]
    if play.ended:
        shown.append(asdict(play.debrief()) | {"notes": None})
    seen = json.dumps(shown, ensure_ascii=False, default=str)
    earned = {event.get("revealed") for event in log}
    for fact in (fact for fact in scenario.facts if fact.id not in earned):
        for text in (fact.text, fact.say):
            assert json.dumps(text, ensure_ascii=False)[1:-1] not in seen
