"""Searching the conversations that a case allows, with the engine's own rules."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from engine.ai.door import Reading
from engine.conversation import criteria, rules
from engine.conversation.conditions import AGREES, VALID_OPEN, Moment, When
from engine.conversation.events import Turn
from engine.conversation.schema import Conversation
from engine.conversation.state import State, Taken

# The searches keep only the most promising conversations of each length, which bounds their cost.
_WIDTH = 40
SHOWN_BY = {VALID_OPEN: "open", AGREES: "confirms"}
_WORDS = "words"

Moves = tuple[Reading, ...]
"""A conversation, as what the learner does on each turn."""


def _moves(case: Conversation) -> list[Reading]:
    """Each behaviour alone, and each way of meeting one of the case's conditions."""
    wanted = [count.turns for c in case.criteria for count in c.demonstrated.needs]
    conditions = [
        *(When(does=(name,)) for name in case.repertoire),
        *(fact.when for fact in case.facts),
        *wanted,
    ]
    moves: dict[tuple[tuple[str, ...], tuple[str, ...]], None] = {
        ((SHOWN_BY.get(name, name),), when.about[:1]): None
        for when in conditions
        for name in when.does
    }
    # One message can serve two ends, and the turn that agrees is the last chance for the other.
    asked_for = {SHOWN_BY.get(name, name): None for when in wanted for name in when.does}
    moves |= {(pair, ()): None for pair in combinations(asked_for, 2)}
    return [Reading(behaviours=names, topics=topics, evidence=_WORDS) for names, topics in moves]


def _situation(case: Conversation, moment: Moment) -> Moment:
    """All of a turn that bears on the turns after it."""
    return replace(
        rules.settled(case, moment), behaviours=frozenset(), topics=frozenset(), revealed=None
    )


class Exploration:
    """The facts and guard levels that some conversation reaches."""

    def __init__(self, case: Conversation) -> None:
        self.way_to: dict[str, Moves] = {}
        """The shortest conversation found that earns each fact."""
        self.guards = {case.guard}
        moves, seen = _moves(case), set[Moment]()
        enough = max(fact.when.open_questions for fact in case.facts)
        frontier: list[tuple[Moment, Moves]] = [(rules.start(case), ())]
        for _ in range(case.max_turns):
            fresh = []
            for (previous, way), move in product(frontier, moves):
                moment = rules.advance(case, previous, move)
                if moment.revealed:
                    self.way_to.setdefault(moment.revealed, (*way, move))
                self.guards.add(moment.guard)
                now = _situation(case, moment)
                now = replace(now, open_questions=min(now.open_questions, enough))
                if now not in seen and not rules.ending(case, moment, 0):
                    seen.add(now)
                    fresh.append((now, (*way, move)))
            if len(self.way_to) == len(case.facts) and len(self.guards) == len(case.moods):
                return
            frontier = sorted(fresh, key=lambda each: -len(each[0].known))[: _WIDTH * 10]


def best_attempt(case: Conversation) -> Moves:
    """The strongest conversation that a beam search finds."""
    moves = _moves(case)
    beam: list[list[Taken]] = [[]]
    best: list[Taken] = []
    for _ in range(case.max_turns):
        going_on: dict[tuple[int, Moment], list[Taken]] = {}
        ended: list[list[Taken]] = []
        for turns in (longer for so_far in beam for longer in _one_more(case, so_far, moves)):
            if turns[-1].turn.ending:
                ended.append(turns)
            else:
                key = (_progress(case, turns), _situation(case, turns[-1].moment))
                going_on.setdefault(key, turns)
        if ended:
            strongest = max(ended, key=lambda turns: _progress(case, turns))
            best = max(best, strongest, key=lambda turns: _merit(case, turns))
        if _merit(case, best)[0]:
            break
        ranked = sorted(going_on, key=lambda key: (-key[0], -len(key[1].known), key[1].guard))
        beam = [going_on[key] for key in ranked[:_WIDTH]]
    return tuple(taken.turn.reading for taken in best)


def _one_more(
    case: Conversation, turns: list[Taken], moves: list[Reading]
) -> Iterator[list[Taken]]:
    previous, number = turns[-1].moment if turns else rules.start(case), len(turns) + 1
    for move in moves:
        moment = rules.advance(case, previous, move)
        turn = Turn(
            text=_WORDS,
            reading=move,
            read_by="grading_model",
            guard=moment.guard,
            revealed=moment.revealed,
            reply=_WORDS,
            ending=rules.ending(case, moment, number),
        )
        yield [*turns, Taken(number, turn, moment, after_hint=False)]


def _progress(case: Conversation, turns: list[Taken]) -> int:
    """Turns gathered towards the top levels, less a heavy price for each limit broken."""
    progress = 0
    for count in (count for c in case.criteria for count in c.demonstrated.needs):
        found = len(criteria.sure_to_count(count, turns, frozenset()))
        if count.at_least:
            progress += min(found, count.at_least)
        elif found > (count.at_most or 0):
            progress -= case.max_turns
    return progress


def _merit(case: Conversation, turns: list[Taken]) -> tuple[bool, float]:
    result = criteria.result(State(case, [], turns))
    return bool(result.objective_met), result.score or 0
