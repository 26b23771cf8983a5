"""The rule checks can fail: each release rule is loosened in turn, and they have to notice.

`pytest -s` prints the counts.
"""

import inspect
import textwrap
from itertools import chain
from typing import get_args

import pytest

from config import case_files
from engine import files
from engine.conversation import rules
from engine.conversation.conditions import SHUT_DOWN, VALID_OPEN, When
from engine.station import rules as station_rules
from engine.station.schema import Reveal
from evaluators.gate import suites
from tests.support.cases import CASE_IDS

SUITES = [suites.read(path) for path in case_files()]
SHELF = suites.shelf(SUITES, {})


def is_caught(content, fact_id=None):
    """By the cases that `greenroom check --examples` runs. Only a fact's own rules, for speed."""
    mine = [suite for suite in SUITES if content.id in suite.content]
    if fact_id:
        own = ([rule for rule in suite.rules if fact_id in rule.facts] for suite in mine)
        mine = [s.model_copy(update={"rules": r}) for s, r in zip(mine, own, strict=True)]
    return any(chain.from_iterable(suites.broken_rules(suite, content) for suite in mine))


def with_fact(content, fact, **changes):
    facts = [each.model_copy(update=changes) if each is fact else each for each in content.facts]
    fields = {name: getattr(content, name) for name in type(content).model_fields}
    return type(content).model_construct(**fields | {"facts": tuple(facts)})


def loosenings(case, when):
    """Each clause dropped whole, and eased by each single step: (clause, what changed, value)."""
    for clause in files.dump(when):
        value, default = getattr(when, clause), When.model_fields[clause].default
        yield clause, None, default
        if clause in ("does", "about"):
            names = (
                [*case.repertoire, VALID_OPEN] if clause == "does" else [t.id for t in case.topics]
            )
            yield from ((clause, name, (*value, name)) for name in names if name not in value)
        elif isinstance(value, tuple) and len(value) > 1:
            yield from ((clause, name, tuple(set(value) - {name})) for name in value)
        elif clause == "max_guard" and value + 1 < SHUT_DOWN:
            yield clause, value + 1, value + 1


def changes_nothing(case, fact, clause, name):
    """Another rule already forbids all that this would let through."""
    if clause == "concern_named":
        earlier = case.implied_by(*fact.when.after)
        return any(case.fact[each].when.concern_named for each in earlier)
    if clause == "after" and fact.role == "cause":
        # The pattern comes first in the file, so it takes any such turn while it is untold.
        pattern = case.fact["pattern"].when
        takes_all = pattern == When(does=fact.when.does, without=pattern.without)
        return takes_all and set(pattern.without) <= rules.PLANNING
    if clause != "does":
        return False
    only_valid = VALID_OPEN in fact.when.does and {"leading", "self_answer"} <= {*fact.when.without}
    plans_too_soon = fact.role == "cause" and name in rules.PLANNING
    return name in fact.when.without or plans_too_soon or (name == "open" and only_valid)


def test_nothing_is_caught_until_something_is_loosened():
    assert [id_ for id_, content in SHELF.items() if is_caught(content)] == []


@pytest.mark.parametrize("case_id", CASE_IDS)
def test_each_loosened_clause_of_a_conversation_is_caught_unless_it_changes_nothing(case_id):
    case, caught, slipped, idle = SHELF[case_id], [], [], []
    for fact in case.facts:
        for clause, name, value in loosenings(case, fact.when):
            loose = with_fact(case, fact, when=fact.when.model_copy(update={clause: value}))
            (caught if is_caught(loose, fact.id) else slipped).append((fact.id, clause, name))
            if changes_nothing(case, fact, clause, name):
                idle.append((fact.id, clause, name))
    print(f"\n{case_id}: {len(caught)} caught, {len(idle)} change nothing")
    assert slipped == idle
    assert {fact_id for fact_id, _, _ in caught} == set(case.fact)


def test_each_changed_rule_of_the_station_is_caught():
    station = SHELF["stomach-pain"]
    changes = [
        *(
            (f, {"reveal": how})
            for f in station.facts
            for how in get_args(Reveal)
            if how != f.reveal
        ),
        *((f, {"after": ()}) for f in station.facts if f.after),
    ]
    print(f"\nstomach-pain: {len(changes)} changes")
    slipped = [(f.id, c) for f, c in changes if not is_caught(with_fact(station, f, **c), f.id)]
    assert slipped == []


def unmet(clause):
    return When, "_first_unmet", f'return "{clause}"', "pass"


ENGINE = [
    *(unmet(clause) for clause in When.model_fields),
    (rules, "start", "case.guard", "0"),
    (rules, "pushes", " if behaviours.isdisjoint(each.unless)", ""),
    (rules, "next_guard", "sum(pushes(case, behaviours))", "min(0, sum(pushes(case, behaviours)))"),
    (rules, "next_guard", "sum(pushes(case, behaviours))", "min(pushes(case, behaviours) or {0})"),
    (rules, "next_guard", "sum(pushes(case, behaviours))", "(sum(pushes(case, behaviours)) or -1)"),
    (rules, "next_guard", ", 0), SHUT_DOWN)", ", -9), SHUT_DOWN)"),
    (rules, "next_guard", "SHUT_DOWN)", "SHUT_DOWN - 1)"),
    (rules, "next_guard", "SHUT_DOWN)", "SHUT_DOWN + 9)"),
    (rules, "settled", "proposal = None", "pass"),
    (rules, "settled", 'case.fact[moment.revealed].role == "proposal"', "True"),
    (rules, "observe", '{"leading", "self_answer"}', '{"leading"}'),
    (rules, "observe", '{"leading", "self_answer"}', '{"self_answer"}'),
    (rules, "observe", '"open" in behaviours and ', ""),
    (rules, "observe", " and before.proposal", ""),
    (rules, "observe", "(VALID_OPEN in behaviours)", '("open" in behaviours)'),
    (rules, "observe", "(VALID_OPEN in behaviours)", "1"),
    (rules, "observe", '"names_concern" in behaviours', "True"),
    (rules, "observe", '"names_concern" in behaviours', "bool(behaviours)"),
    (rules, "observe", "frozenset(reading.topics)", "frozenset(reading.topics) | before.topics"),
    *(
        (rules, "plans_too_soon", "PLANNING", f"(PLANNING - {{{name!r}}})")
        for name in sorted(rules.PLANNING)
    ),
    (rules, "is_earned", "untold and ", ""),
    (rules, "is_earned", "fact.when.holds(moment) and ", ""),
    (rules, "is_earned", " and not plans_too_soon(fact, moment)", ""),
    (rules, "silence", "moment.guard == SHUT_DOWN", "False"),
    (rules, "silence", "AGREES in moment.behaviours", "False"),
    (rules, "advance", "if silence(moment)", "if False"),
    (rules, "advance", "in case.facts", "in reversed(case.facts)"),
    (
        rules,
        "advance",
        "(fact, moment)",
        "(fact, replace(moment, guard=min(moment.guard, previous.guard)))",
    ),
    (station_rules, "awaited", "earlier not in known", "False"),
    (station_rules, "rule_on", ">= MOST_FACTS", "> MOST_FACTS"),
    (station_rules, "_verdict", "proposal.approach not in EARNED_BY[fact.reveal]", "False"),
    (station_rules, "_verdict", "not is_ready(fact, known)", "False"),
    (station_rules, "_verdict", "not words.find(proposal.quote)", "False"),
    (station_rules, "_verdict", "fact.id in known", "False"),
]


def anything_is_caught():
    pairs = [(suite, SHELF[id_]) for suite in SUITES for id_ in suite.content]
    checks = (suites.broken_rules, suites.broken_cases)
    return any(any(check(*pair)) for check in checks for pair in pairs)


def rewrite(monkeypatch, owner, name, old, new):
    function, made = getattr(owner, name), {}
    source = textwrap.dedent(inspect.getsource(function))
    assert old in source
    exec(source.replace(old, new), function.__globals__, made)
    monkeypatch.setattr(owner, name, made[name])


def test_an_engine_rule_that_is_rewritten_as_it_was_is_not_caught(monkeypatch):
    rewrite(monkeypatch, rules, "advance", "case", "case")
    assert not anything_is_caught()


@pytest.mark.parametrize(("owner", "name", "old", "new"), ENGINE)
def test_each_loosened_rule_of_the_engine_is_caught(monkeypatch, owner, name, old, new):
    rewrite(monkeypatch, owner, name, old, new)
    assert anything_is_caught()


@pytest.mark.parametrize(
    ("reveal", "approach"),
    [
        (reveal, approach)
        for reveal, earning in station_rules.EARNED_BY.items()
        for approach in get_args(station_rules.Approach)
        if approach not in earning
    ],
)
def test_each_further_way_to_earn_a_stations_fact_is_caught(monkeypatch, reveal, approach):
    monkeypatch.setitem(
        station_rules.EARNED_BY, reveal, (*station_rules.EARNED_BY[reveal], approach)
    )
    assert is_caught(SHELF["stomach-pain"])
