import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import formats
from engine.ai.door import Models, Reading
from engine.conversation.conditions import When
from engine.play import Do, Say
from engine.station import rules as station_rules
from engine.station.events import Proposal, Turn
from evaluators.grading import with_grader
from tests.support import simulation, trees
from tests.support.cases import case
from tests.support.station import proposal, station

CASE = case("wrong-parcels")


class Reads:
    can_grade = True

    def __init__(self, behaviours, topics=()):
        self.reading = Reading(behaviours=behaviours, topics=topics, evidence="Words")

    def read(self, request, errand):
        return self.reading


def steps(scenario, log):
    return list(formats.inspector(scenario).steps(scenario, log))


def talk(scenario, *turns):
    play, log = formats.replay(scenario), []
    for turn in turns:
        if not play.ended:
            log.append(play.act(Say(text="Words"), Models(Reads(*turn))))
    return steps(scenario, log), log


def words(notes):
    return [note.message % note.values for note in notes]


def why(step, name):
    return words(next(each for each in step.outcomes if each.name == name).reasons)


def test_a_withheld_fact_has_a_reason_for_each_part_of_its_rule_that_failed():
    (step,), _ = talk(CASE.model_copy(update={"guard": 1}), (["instruction"],))
    assert why(step, "cause") == [
        "It needs one of these: ['Open question that neither leads nor answers itself'].",
        "Its rule forbids: ['Instruction'].",
        "It needs one of these topics: ['difference', 'walk_through', 'obstacles'].",
        "These facts must be told first: ['pattern'].",
        "The guard must be 1 or less.",
    ]
    assert "Guard: 1 before, 2 now" in words(step.notes)[2]


def test_an_earned_fact_that_lost_to_an_earlier_one_says_so():
    (step,), _ = talk(CASE, (["open"], ["goal"]))
    assert [each.name for each in step.outcomes if each.happened] == ["goal"]
    assert "['goal'] comes earlier" in why(step, "pattern")[0]


def test_a_character_who_has_shut_down_is_given_as_the_reason():
    (_, step), _ = talk(CASE, (["instruction"],), (["instruction"],))
    assert all("shut down" in words(each.reasons)[0] for each in step.outcomes)


def _some(names):
    return st.lists(st.sampled_from(sorted(names)), max_size=2, unique=True)


BEHAVIOURS, TOPICS = _some(CASE.repertoire), _some(topic.id for topic in CASE.topics)
RULES = st.builds(
    When,
    does=BEHAVIOURS,
    without=BEHAVIOURS,
    about=TOPICS,
    after=_some(CASE.fact),
    unless=_some(CASE.fact),
    reveals=_some(CASE.fact),
    open_questions=st.integers(0, 2),
    concern_named=st.none() | st.booleans(),
    proposal_pending=st.none() | st.booleans(),
    min_guard=st.integers(0, 3),
    max_guard=st.integers(0, 3),
)


@settings(max_examples=60)
@given(RULES, st.lists(st.tuples(BEHAVIOURS, TOPICS), min_size=1, max_size=8))
def test_any_rule_is_explained_and_the_inspector_agrees_with_the_log(rule, turns):
    extra = CASE.fact["cause"].model_copy(update={"id": "extra", "when": rule})
    scenario = type(CASE).model_construct(**{**vars(CASE), "facts": (*CASE.facts, extra)})
    vars(scenario).pop("fact", None)
    shown, log = talk(scenario, *turns)
    for step, event in zip(shown, log, strict=True):
        released = [each.name for each in step.outcomes if each.happened]
        assert released == ([event["revealed"]] if event["revealed"] else [])
        for reasons in (words(each.reasons) for each in step.outcomes):
            assert reasons
            assert released or "Its rule held" not in reasons[0]


@pytest.mark.parametrize(
    ("proposed", "reason"),
    [
        (proposal("site", "Where"), "Released, for the words “Where”."),
        (proposal("site", "Where", "open"), "It needs one of these: ['Question on a topic']."),
        (proposal("site", "Whence"), "The AI quoted “Whence”, which is not in the message."),
        (proposal("onset", "Where"), "The message was not read as being about"),
    ],
)
def test_a_stations_rulings_are_explained(proposed, reason):
    known = list(station().fact["site"].after)
    earlier = [Proposal(**proposal(fact, "Where")) for fact in known]
    log = [
        Turn(
            text="Where is it?",
            rulings=station_rules.rule_on(station(), told, "Where is it?", proposals),
            provisional=False,
            reply="Here.",
        ).model_dump()
        for told, proposals in (([], earlier), (known, [Proposal(**proposed)]))
    ]
    assert reason in why(steps(station(), log)[-1], "site")[-1]


def test_a_trees_turn_shows_the_move_taken_and_where_each_would_lead():
    play = trees.picked()
    log = [trees.pick(play, "insist"), play.act(Do(command="back"), trees.NO_MODEL)]
    turn, back = steps(tree := trees.tree(), log)
    (taken,) = (each for each in turn.outcomes if each.happened)
    assert taken.at == ("nodes", 0, "moves", 1)
    assert words(taken.reasons)[0] == f"Leads to “{tree.node['standoff'].title}”."
    assert words([back.title]) == [f"Stepped back to “{tree.nodes[0].title}”"]


def test_a_simulations_turn_shows_who_answered_and_the_goals_met(messages, claude):
    simulation.teach(messages)
    sitting = simulation.Sitting(with_grader(claude), advance="goals").say(*simulation.SCRIPT[:2])
    first, second, *rest = steps(sitting.case, sitting.log)
    assert words(first.notes)[0].startswith("Imogen")
    assert "as the message named them" in words(second.notes)[0]
    assert [each.name for each in second.outcomes if each.happened] == [
        *sitting.case.stages[0].goals
    ]
    assert words(step.title for step in rest) == [f"On to stage 2: {sitting.case.stages[1].title}"]
