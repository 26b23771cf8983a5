"""Holding the engine and a scenario to what a file of cases says of its release rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import get_args

from engine.ai.door import Reading
from engine.content import Content
from engine.conversation import rules as conversation_rules
from engine.conversation.schema import Conversation
from engine.errors import ContentError
from engine.station import rules as station_rules
from engine.station.events import Approach, Proposal
from engine.station.schema import Station
from evaluators.gate.cases import Move, Rule

MISQUOTED = "misquoted"
"""In a station's move: the model's quote is not in the message."""


def _conversation_earns(case: Conversation, fact: str, moves: Sequence[Move]) -> bool:
    moment = conversation_rules.start(case)
    for move in moves:
        reading = Reading(behaviours=move.does, topics=move.about)
        moment = conversation_rules.advance(case, moment, reading)
    return moment.revealed == fact


def _station_earns(station: Station, fact: str, moves: Sequence[Move]) -> bool:
    known, released = list[str](), list[str]()
    for move in moves:
        quote = "other" if MISQUOTED in move.does else "words"
        proposals = (
            Proposal(fact=name, approach=approach, quote=quote)
            for name in move.about or (fact,)
            for approach in get_args(Approach)
            if approach in move.does
        )
        rulings = station_rules.rule_on(station, known, "words", proposals)
        known += (released := [each.fact for each in rulings if each.verdict == "released"])
    return fact in released


def broken(content: Content, rule: Rule) -> Iterator[str]:
    earns: Callable[[str, Sequence[Move]], bool]
    if isinstance(content, Conversation):
        earns, topics = partial(_conversation_earns, content), [t.id for t in content.topics]
        behaviours, others = list(content.repertoire), [*content.fact, *topics]
    elif isinstance(content, Station):
        earns, topics = partial(_station_earns, content), []
        behaviours, others = list(get_args(Approach)), [*content.fact, MISQUOTED]
    else:
        raise ContentError("Only a conversation or a station has release rules.")
    refuse_unknown(_names(rule), {*behaviours, *others})
    for fact in rule.facts:
        for move in rule.earned_by:
            if not earns(fact, (*rule.after, move)):
                yield f"{fact} is not earned by: {_told((*rule.after, move))}"
        for moves in _near_misses(rule, behaviours, topics):
            if earns(fact, moves):
                yield f"{fact} is earned by: {_told(moves)}"


def _near_misses(
    rule: Rule, behaviours: Sequence[str], topics: Sequence[str]
) -> Iterator[tuple[Move, ...]]:
    first, earning = rule.earned_by[0], rule.earned_by
    alone = {move.does[0] for move in earning if len(move.does) == 1}
    asked = {topic for move in earning for topic in move.about}
    other_topics = [(), *((t,) for t in topics if t not in asked)] if asked and topics else []
    misses = [
        *(Move(does=(name,), about=first.about) for name in behaviours if name not in alone),
        *(Move(does=first.does, about=about) for about in other_topics),
        *(Move(does=(*m.does, name), about=m.about) for m in earning for name in rule.not_with),
        *rule.not_by,
    ]
    yield from ((*rule.after, move) for move in misses)
    yield from ((*start, move) for start in rule.not_after for move in earning)


def _names(rule: Rule) -> list[str]:
    moves = [*rule.after, *rule.earned_by, *rule.not_by, *(m for s in rule.not_after for m in s)]
    return [*rule.facts, *rule.not_with, *(name for m in moves for name in (*m.does, *m.about))]


def refuse_unknown(names: Sequence[str], known: set[str]) -> None:
    """A misspelt name would make a case that cannot fail."""
    if unknown := [name for name in dict.fromkeys(names) if name not in known]:
        raise ContentError(f"Nothing here is called {', '.join(unknown)}.")


def _told(moves: Sequence[Move]) -> str:
    return "; ".join(map(str, moves))
