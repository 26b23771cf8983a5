"""Which of a model's proposals are released."""

from collections.abc import Collection, Iterable

from engine.quotes import Source
from engine.station.events import Approach, Proposal, Ruling, Verdict
from engine.station.schema import Fact, Reveal, Station

MOST_FACTS = 2

EARNED_BY: dict[Reveal, tuple[Approach, ...]] = {
    "volunteered": ("open", "direct"),
    "asked": ("direct",),
    "reaction": ("action",),
    "examiner": ("request",),
}


def awaited(fact: Fact, known: Collection[str]) -> list[str]:
    """The facts that must be told before it, and have not been."""
    return [earlier for earlier in fact.after if earlier not in known]


def is_ready(fact: Fact, known: Collection[str]) -> bool:
    return not awaited(fact, known)


def rule_on(
    station: Station, known: Collection[str], message: str, proposals: Iterable[Proposal]
) -> tuple[Ruling, ...]:
    """One ruling for each fact that exists, on its first proposal."""
    words, rulings = Source(message), dict[str, Ruling]()
    for proposal in proposals:
        if (fact := station.fact.get(proposal.fact)) and fact.id not in rulings:
            over = len(rulings) >= MOST_FACTS
            verdict = "over_limit" if over else _verdict(fact, proposal, known, words)
            rulings[fact.id] = Ruling(**proposal.model_dump(), verdict=verdict)
    return tuple(rulings.values())


def _verdict(fact: Fact, proposal: Proposal, known: Collection[str], words: Source) -> Verdict:
    """The quote comes last, so that `misquoted` means that nothing else stood in the way."""
    if proposal.approach not in EARNED_BY[fact.reveal]:
        return "wrong_approach"
    if not is_ready(fact, known):
        return "too_soon"
    if not words.find(proposal.quote):
        return "misquoted"
    return "repeated" if fact.id in known else "released"


def spoken(station: Station, rulings: Iterable[Ruling]) -> list[Fact]:
    return [station.fact[r.fact] for r in rulings if r.verdict in ("released", "repeated")]
