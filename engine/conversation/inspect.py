"""How each turn of a conversation was read, and why each fact was or was not released."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from engine import inspection
from engine.ai.door import Reading
from engine.asides import SetAside
from engine.conversation import rules
from engine.conversation.conditions import AGREES, SHUT_DOWN, VALID_OPEN, Moment
from engine.conversation.events import LOG, Turn, Unread
from engine.conversation.schema import Conversation, Fact
from engine.conversation.state import State, Taken
from engine.errors import N_
from engine.inspection import Note, Outcome, Step
from engine.play import Event

_DERIVED = {
    VALID_OPEN: N_("Open question that neither leads nor answers itself"),
    AGREES: N_("Agrees to the proposal"),
}
_SHOWN_BY = {VALID_OPEN: "open", AGREES: "confirms"}


def steps(case: Conversation, log: Sequence[Event]) -> Iterator[Step]:
    state = State.replay(case, [])
    for entry in LOG.validate_python(log):
        guard = state.moment.guard
        state.apply(entry)
        match entry:
            case Turn():
                yield _turn(case, state.taken[-1], guard)
            case SetAside():
                yield inspection.set_aside(entry)
            case Unread():
                yield inspection.unread(entry.text)


def _turn(case: Conversation, taken: Taken, guard_before: int) -> Step:
    moment = taken.moment
    behaviours = _labels(case, (name for name in case.repertoire if name in moment.behaviours))
    topics = [topic.id for topic in case.topics if topic.id in moment.topics]
    notes = [
        Note(N_("Read as: %(names)s."), names=behaviours or [N_("none of the behaviours")]),
        Note(N_("About: %(names)s."), names=topics or [N_("none of the topics")]),
        Note(
            N_("Guard: %(before)d before, %(after)d now. At %(most)d the character shuts down."),
            before=guard_before,
            after=moment.guard,
            most=SHUT_DOWN,
        ),
        *inspection.fell_back(taken.turn.fallback),
    ]
    outcomes = [
        Outcome(
            fact.id,
            ("facts", place),
            fact.id == moment.revealed,
            _reasons(case, fact, moment),
            fact.text,
        )
        for place, fact in enumerate(case.facts)
        if fact.id not in moment.known
    ]
    return Step(inspection.turn(taken.number), taken.turn.text, notes, outcomes)


def _reasons(case: Conversation, fact: Fact, moment: Moment) -> list[Note]:
    if fact.id == moment.revealed:
        return [Note(N_("Every part of its rule held."))]
    # Rules are asked before anything is released.
    asked = replace(moment, revealed=None)
    planning = "planning" if rules.plans_too_soon(fact, asked) else None
    failed = filter(None, (rules.silence(asked), *fact.when.unmet(asked), planning))
    message = N_("Its rule held, but a turn releases one fact, and %(names)s comes earlier.")
    return [_reason(case, fact, asked, name) for name in failed] or [
        Note(message, names=[moment.revealed or ""])
    ]


def _reason(case: Conversation, fact: Fact, moment: Moment, name: str) -> Note:
    when = fact.when
    match name:
        case "does":
            return Note(N_("It needs one of these: %(names)s."), names=_labels(case, when.does))
        case "without" | "planning":
            barred = when.without if name == "without" else sorted(rules.PLANNING)
            shown = _labels(case, (each for each in barred if each in moment.behaviours))
            if name == "without":
                return Note(N_("Its rule forbids: %(names)s."), names=shown)
            return Note(N_("A cause is never told on a turn that plans: %(names)s."), names=shown)
        case "about":
            return Note(N_("It needs one of these topics: %(names)s."), names=list(when.about))
        case "after":
            untold = [each for each in when.after if each not in moment.known]
            return Note(inspection.AWAITS, names=untold)
        case "unless":
            told = [each for each in when.unless if each in moment.known]
            return Note(N_("It is ruled out by what has been told: %(names)s."), names=told)
        case "reveals":
            return Note(N_("Its rule waits for a fact from the same turn, which cannot happen."))
        case "open_questions":
            return Note(
                N_("Open questions: it needs %(needed)d, and has had %(asked)d."),
                needed=when.open_questions,
                asked=moment.open_questions,
            )
        case "concern_named" if when.concern_named:
            return Note(N_("The concern must be named first."))
        case "concern_named":
            return Note(N_("It is told only before the concern is named."))
        case "proposal_pending" if when.proposal_pending:
            return Note(N_("It needs a proposal that awaits an answer."))
        case "proposal_pending":
            return Note(N_("It is not told while a proposal awaits an answer."))
        case "min_guard":
            return Note(N_("The guard must be %(guard)d or more."), guard=when.min_guard)
        case "max_guard":
            return Note(N_("The guard must be %(guard)d or less."), guard=when.max_guard)
        case "shut_down":
            return Note(N_("The character has shut down, and tells nothing."))
        case "agrees":
            return Note(N_("A turn that agrees to the plan releases nothing."))
    raise KeyError(name)


def _labels(case: Conversation, names: Iterable[str]) -> list[str]:
    return [_DERIVED.get(name) or case.repertoire[name].label for name in names]


@cache
def _stock_lines() -> dict[str, list[str]]:
    text = Path(__file__).with_name("stock_lines.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


def examples(case: Conversation, log: Sequence[Event]) -> Iterator[str]:
    """Lines that the rules would reward, if they are read as what they are examples of."""
    previous = State.replay(case, LOG.validate_python(log)).moment
    now = rules.settled(case, previous)
    if not now.concern_named and any(fact.when.concern_named for fact in case.facts):
        yield from _lines(case, "names_concern")
    if now.proposal:
        yield from _lines(case, "confirms")
    for fact in case.facts:
        for name in (_SHOWN_BY.get(each, each) for each in fact.when.does):
            for about in fact.when.about or [None]:
                reading = Reading(behaviours=(name,), topics=(about,) if about else ())
                if rules.advance(case, previous, reading).revealed == fact.id:
                    on_topic = (t.examples for t in case.topics if t.id == about)
                    yield from next(on_topic, ()) or _lines(case, name)
    yield from _lines(case, "acknowledge")
    yield from _lines(case, "open")


def _lines(case: Conversation, behaviour: str) -> Sequence[str]:
    return case.repertoire[behaviour].examples or _stock_lines().get(behaviour, [])
