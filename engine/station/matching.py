"""Proposing facts with no key, by how near each sentence is to a fact's topic and examples."""

import re
from collections.abc import Iterator, Sequence

from engine.ai.door import Errand, Label, Ranker
from engine.ai.embedded import wording
from engine.station import rules
from engine.station.events import Proposal
from engine.station.selecting import Selection
from engine.station.state import State

# Cosines. Below the first, a wrong answer is likelier than a right one, so the patient gives none.
NEAR_FROM = 0.55
SECOND_WITHIN = 0.12
_JOINS_TWO = re.compile(r"\b(?:and|or)\b|,", re.IGNORECASE)


def match(state: State, message: str, ranker: Ranker, errand: Errand) -> Selection:
    """Nearness cannot tell one approach from another, so each fact gets the one that earns it."""
    station = state.station
    labels = [
        Label(id=fact.id, description=fact.reacts_to or fact.topic, examples=fact.examples)
        for fact in station.facts
        if rules.is_ready(fact, state.known)
    ]
    found = list(_near(message, labels, ranker, errand)) if labels else []
    # A courtesy that has had its answer must not crowd out the question that follows it.
    best_first = sorted(found, key=lambda each: (each[0] in state.known, -each[1]))
    kept = list(dict.fromkeys(id_ for id_, _, _ in best_first))[: rules.MOST_FACTS]
    proposals = [
        Proposal(fact=id_, approach=rules.EARNED_BY[station.fact[id_].reveal][0], quote=sentence)
        for id_, _, sentence in found
        if id_ in kept
    ]
    return Selection(rules.rule_on(station, state.known, message, proposals), wording.asks(message))


def _near(
    message: str, labels: Sequence[Label], ranker: Ranker, errand: Errand
) -> Iterator[tuple[str, float, str]]:
    """The nearest fact to each sentence, and a close second if the sentence joins two things."""
    for start, end in wording.sentences(message):
        sentence = message[start:end].strip()
        ranked = ranker.rank(sentence, labels, errand)
        floor = max(NEAR_FROM, ranked[0][1] - SECOND_WITHIN)
        for id_, nearness in ranked[: 2 if _JOINS_TWO.search(sentence) else 1]:
            if nearness >= floor:
                yield id_, nearness, sentence
