import os
from uuid import UUID, uuid4

import pytest
from sqlalchemy import select

from lti_tool.store.tables import Attempt, Event, Part, StoredResult
from tests.drill.run import drill


@pytest.mark.own_cluster
@pytest.mark.skipif(os.name == "nt", reason="It kills process groups")
def test_nothing_is_lost_doubled_or_stuck_when_everything_fails_in_turn(tmp_path):
    with drill(tmp_path, learners=8, rounds=1, outage=4) as outcome:
        assert outcome.faults() == {}
        print(figures := outcome.figures())
        assert all(figures.values()), "the drill missed something that it is meant to meet"

        for fault, cause in HARMS.items():
            before = outcome.faults()[fault]
            with outcome.campus.site.tool.database.writing() as db:
                cause(outcome, db)
            assert outcome.faults()[fault] > before, f"the audit cannot see: {fault}"


def _part(outcome, db, kind, place):
    told = [each for each in outcome.acknowledged if each.session][place]
    attempt = db.scalars(select(Attempt).filter_by(session_id=UUID(told.session))).one()
    return db.scalars(select(Part).filter_by(attempt_id=attempt.id, kind=kind)).one()


def _copy(row, **changes):
    return type(row)(**{c.name: getattr(row, c.name) for c in row.__table__.c} | changes)


def _lose_a_turn(outcome, db):
    db.delete(db.get_one(Event, (_part(outcome, db, "scenario", 0).id, 1)))


def _double_a_turn(outcome, db):
    event = db.get_one(Event, (_part(outcome, db, "scenario", 1).id, 1))
    db.add(_copy(event, position=99, key="again"))


def _lose_a_submission(outcome, db):
    _part(outcome, db, "evaluator", 0).work = {}


def _judge_twice(outcome, db):
    db.add(_copy(db.scalars(select(StoredResult)).first(), id=uuid4(), number=2))


def _leave_waiting(outcome, db):
    _part(outcome, db, "evaluator", 1).handed_in = {"locale": "en"}


def _lose_a_grade(outcome, db):
    told = next(each for each in outcome.acknowledged if each.person)
    outcome.campus.site.control.set_grade_by_teacher(told.person, told.activity, None)


def _lose_a_statement(outcome, db):
    outcome.campus.records.statements.popitem()


def _double_a_statement(outcome, db):
    held = outcome.campus.records.statements
    held["again"] = next(s for s in held.values() if s["verb"]["display"]["en"] == "completed")


HARMS = {
    "turn lost": _lose_a_turn,
    "turn counted twice": _double_a_turn,
    "submission lost": _lose_a_submission,
    "result counted twice": _judge_twice,
    "evaluation stuck": _leave_waiting,
    "grade missing or wrong": _lose_a_grade,
    "statement missing": _lose_a_statement,
    "statement counted twice": _double_a_statement,
}
