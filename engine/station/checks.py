"""Rule checks: does a station behave as a station should? They need no model."""

from collections.abc import Iterator

from engine import guardrails, text_checks
from engine.errors import N_
from engine.faults import Fault
from engine.play import Finding
from engine.quotes import Source
from engine.station import phrasing, rules
from engine.station.schema import Station
from engine.text_checks import Shown, shown


def check(station: Station) -> list[Finding]:
    earliest, texts = _earliest_turns(station), list(_texts(station))
    faults = {
        text_checks.IN_TIME: text_checks.out_of_reach(station.facts, earliest, station.max_turns),
        N_("Every criterion can be demonstrated"): _too_demanding(station, earliest),
        text_checks.NO_SPOILERS: text_checks.spoilers(station.facts, texts),
        N_("The model that picks facts is shown no answer"): _shown_to_selector(station),
        text_checks.SOUND_LINES: _faulty_lines(station),
        N_("Every fact has examples, for a server with no key"): _no_examples(station),
        text_checks.NOTHING_PERSONAL: text_checks.personal_info(texts, station.boundaries),
    }
    return [Finding.of(rule, found) for rule, found in faults.items()]


def _earliest_turns(station: Station) -> dict[str, int]:
    """The first turn on which each fact could be ready. Facts that wait in a circle have none."""
    earliest: dict[str, int] = {}
    for turn in range(1, station.max_turns + 1):
        ready = (f for f in station.facts if f.id not in earliest and rules.is_ready(f, earliest))
        earliest |= {fact.id: turn for fact in ready}
    return earliest


def _too_demanding(station: Station, earliest: dict[str, int]) -> Iterator[Fault]:
    """These are bounds: what they report is impossible, and a very tight case can get past them."""
    for n, criterion in enumerate(station.criteria):
        turns = min(criterion.within or station.max_turns, station.max_turns)
        in_time = sum(earliest.get(id_, turns + 1) <= turns for id_ in criterion.facts)
        if min(in_time, turns * rules.MOST_FACTS) < criterion.needed:
            message = N_(
                "No student can earn the %(count)s facts that “%(criterion)s” needs in %(turns)s "
                "turns. Ask for fewer, or allow more turns."
            )
            values = {"count": criterion.needed, "criterion": criterion.title, "turns": turns}
            yield Fault(("criteria", n), message, values)
    essential = (id_ for c in station.criteria if c.needed == len(c.facts) for id_ in c.facts)
    if (count := len(station.implied_by(*essential))) > station.max_turns * rules.MOST_FACTS:
        message = N_("The criteria need %(count)s facts between them. Allow more turns.")
        yield Fault(("max_turns",), message, {"count": count})


def _texts(station: Station) -> Iterator[Shown]:
    yield from shown(station.model_dump(exclude={"facts", "criteria", "documents", "references"}))
    for n, fact in enumerate(station.facts):
        told = fact.model_dump(include={"text": True, "cue": {"text"}})
        yield from shown(told, ("facts", n), station.implied_by(fact.id))
    for n, criterion in enumerate(station.criteria):
        read = criterion.model_dump(include={"title", "description", "next_step"})
        yield from shown(read, ("criteria", n))


def _shown_to_selector(station: Station) -> Iterator[Fault]:
    message = N_("This holds the fact itself. Say what it is about, and leave out the answer.")
    for n, fact in enumerate(station.facts):
        spaced = fact.id.replace("_", " ").replace("-", " ")
        read = {"id": spaced, "topic": fact.topic, "reacts_to": fact.reacts_to}
        for each in shown(read, ("facts", n)):
            yield from text_checks.spoilers(station.facts, [each])
            if Source(each.text).find(fact.text.rstrip(".")):
                yield Fault(each.at, message)


def _faulty_lines(station: Station) -> Iterator[Fault]:
    for line in shown(station.model_dump(include={"opening", "replies"})):
        reason = guardrails.fault_in_reply(line.text, station.boundaries)
        yield from text_checks.unsayable(line.at, line.text, reason)
    for n, fact in enumerate(station.facts):
        if fact.reveal != "examiner":
            reason = phrasing.fault(station, fact.text, [fact], list(station.fact))
            yield from text_checks.unsayable(("facts", n, "text"), fact.text, reason)


def _no_examples(station: Station) -> Iterator[Fault]:
    message = N_("The fact “%(fact)s” has no examples. Add a few ways that a student might ask.")
    for n, fact in enumerate(station.facts):
        if not fact.examples:
            yield Fault(("facts", n, "examples"), message, {"fact": fact.id})
