"""Why each of a station's facts was or was not released on each turn."""

from collections.abc import Collection, Iterator, Sequence

from engine import inspection
from engine.asides import SetAside
from engine.errors import N_
from engine.inspection import Note, Outcome, Step
from engine.play import Event
from engine.station import rules
from engine.station.events import LOG, Refused, Ruling, Turn
from engine.station.play import APPROACHES
from engine.station.schema import Fact, Station
from engine.station.state import State


def steps(station: Station, log: Sequence[Event]) -> Iterator[Step]:
    state = State(station)
    for entry in LOG.validate_python(log):
        match entry:
            case Turn():
                yield _turn(state, entry)
            case SetAside():
                yield inspection.set_aside(entry)
            case Refused():
                yield inspection.unread(entry.text)
        state.apply(entry)


def _turn(before: State, turn: Turn) -> Step:
    station, known = before.station, set(before.known)
    rulings = {ruling.fact: ruling for ruling in turn.rulings}
    told = {fact.id for fact in rules.spoken(station, turn.rulings)}
    topics = [station.fact[id_].topic for id_ in rulings] or [N_("none of the topics")]
    # What the message came near to comes first, as a station has many facts.
    facts = sorted(enumerate(station.facts), key=lambda each: each[1].id not in rulings)
    return Step(
        inspection.turn(len(before.turns) + 1),
        turn.text,
        [Note(N_("About: %(names)s."), names=topics), *inspection.fell_back(turn.fallback)],
        [
            Outcome(
                fact.id,
                ("facts", place),
                fact.id in told,
                list(_reasons(fact, rulings.get(fact.id), known)),
                fact.text,
            )
            for place, fact in facts
            if fact.id in rulings or fact.id not in known
        ],
    )


def _reasons(fact: Fact, ruling: Ruling | None, known: Collection[str]) -> Iterator[Note]:
    if ruling is None:
        yield Note(N_("The message was not read as being about “%(topic)s”."), topic=fact.topic)
    elif ruling.verdict == "released":
        yield Note(N_("Released, for the words “%(quote)s”."), quote=ruling.quote)
    elif ruling.verdict == "repeated":
        yield Note(N_("Told again, for the words “%(quote)s”."), quote=ruling.quote)
    elif ruling.verdict == "over_limit":
        yield Note(N_("One message can earn %(most)d facts at most."), most=rules.MOST_FACTS)
    elif ruling.verdict == "wrong_approach":
        yield Note(N_("Read as: %(names)s."), names=[APPROACHES[ruling.approach]])
        needed = [APPROACHES[each] for each in rules.EARNED_BY[fact.reveal]]
        yield Note(N_("It needs one of these: %(names)s."), names=needed)
    elif ruling.verdict == "misquoted":
        yield Note(
            N_("The AI quoted “%(quote)s”, which is not in the message."), quote=ruling.quote
        )
    if awaited := rules.awaited(fact, known):
        yield Note(inspection.AWAITS, names=awaited)


def examples(station: Station, log: Sequence[Event]) -> Iterator[str]:
    """Those of the facts that are ready and earn marks, and then of the others."""
    known = State(station, LOG.validate_python(log)).known
    marked = station.implied_by(*(id_ for each in station.criteria for id_ in each.facts))
    for fact in sorted(station.facts, key=lambda fact: fact.id not in marked):
        if fact.id not in known and rules.is_ready(fact, known):
            yield from fact.examples
