"""Rule checks: does a station behave as a station should? They need no model."""

from collections.abc import Iterator

from engine import guardrails
from engine.disclosure import given_away, strings
from engine.play import Finding
from engine.quotes import Source
from engine.station import phrasing, rules
from engine.station.schema import Station


def check(station: Station) -> list[Finding]:
    earliest = _earliest_turns(station)
    return [
        Finding.of("Every fact can be earned in time", _out_of_reach(station, earliest)),
        Finding.of("Every criterion can be demonstrated", _too_demanding(station, earliest)),
        Finding.of("No text gives away a fact that was not earned", _spoilers(station)),
        Finding.of("The selecting model is shown no fact", _shown_to_selector(station)),
        Finding.of("Authored lines pass the checks on replies", _faulty_lines(station)),
        Finding.of("Every fact has examples, for a server with no key", _no_examples(station)),
        Finding.of("No text holds personal information", _personal_info(station)),
    ]


def _earliest_turns(station: Station) -> dict[str, int]:
    """The first turn on which each fact could be ready. Facts that wait in a circle have none."""
    earliest: dict[str, int] = {}
    for turn in range(1, station.max_turns + 1):
        ready = (f for f in station.facts if f.id not in earliest and rules.is_ready(f, earliest))
        earliest |= {fact.id: turn for fact in ready}
    return earliest


def _out_of_reach(station: Station, earliest: dict[str, int]) -> Iterator[str]:
    for fact in station.facts:
        if fact.id not in earliest:
            yield f"no {station.max_turns} turns release the fact {fact.id}"


def _too_demanding(station: Station, earliest: dict[str, int]) -> Iterator[str]:
    """These are bounds: what they report is impossible, and a very tight case can get past them."""
    for criterion in station.criteria:
        turns = min(criterion.within or station.max_turns, station.max_turns)
        in_time = sum(earliest.get(id_, turns + 1) <= turns for id_ in criterion.facts)
        if min(in_time, turns * rules.MOST_FACTS) < criterion.needed:
            yield f"no {turns} turns release the {criterion.needed} facts that {criterion.id} needs"
    essential = (id_ for c in station.criteria if c.needed == len(c.facts) for id_ in c.facts)
    if (count := len(station.implied_by(*essential))) > station.max_turns * rules.MOST_FACTS:
        yield f"the criteria need {count} facts, which is too many for {station.max_turns} turns"


def _texts(station: Station) -> Iterator[tuple[str, str, frozenset[str]]]:
    """Each text that a learner or the phrasing model may see, with what is known by then."""
    for place, value in station.model_dump(exclude={"facts", "criteria"}).items():
        yield from ((place, text, frozenset()) for text in strings(value))
    for fact in station.facts:
        for text in (fact.text, fact.cue.text if fact.cue else ""):
            yield f"facts: {fact.id}", text, station.implied_by(fact.id)
    for criterion in station.criteria:
        for text in (criterion.title, criterion.description, criterion.next_step):
            yield f"criteria: {criterion.id}", text, frozenset()


def _spoilers(station: Station) -> Iterator[str]:
    for place, text, known in _texts(station):
        for fact in given_away(station.facts, Source(text), known):
            yield f"{place} gives away {fact.id}: “{text}”"


def _shown_to_selector(station: Station) -> Iterator[str]:
    for fact in station.facts:
        for text in (fact.id.replace("_", " ").replace("-", " "), fact.topic, fact.reacts_to or ""):
            for told in given_away(station.facts, Source(text), ()):
                yield f"the id, topic or cue of {fact.id} gives away {told.id}: “{text}”"
            if Source(text).find(fact.text.rstrip(".")):
                yield f"the topic or cue of {fact.id} holds its text"


def _faulty_lines(station: Station) -> Iterator[str]:
    everything = list(station.fact)
    faults = {
        line: guardrails.fault_in_reply(line, station.boundaries)
        for line in (station.opening, *station.replies.question, *station.replies.statement)
    } | {
        fact.text: phrasing.fault(station, fact.text, [fact], everything)
        for fact in station.facts
        if fact.reveal != "examiner"
    }
    for line, fault in faults.items():
        if fault:
            yield f"“{line}” fails the {fault.replace('_', '-')} check"


def _no_examples(station: Station) -> Iterator[str]:
    return (f"{fact.id} has none" for fact in station.facts if not fact.examples)


def _personal_info(station: Station) -> Iterator[str]:
    for place, text, _ in _texts(station):
        if guardrails.crossed(text, station.boundaries) == "personal_info":
            yield f"{place}: “{text}”"
