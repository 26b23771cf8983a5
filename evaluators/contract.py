"""The `certesian.assessment.v1.2` envelope, and the checks on a model's judgements.

A check proves that the learner said the words, not that they are right. Nothing is added up here.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from engine.ai.judging import Ask, Citation, Judgement, Turn, Wire
from engine.content import repeated
from engine.quotes import Source
from engine.results import Evidence, Status

CONTRACT: Final = "certesian.assessment.v1.2"
MOST_QUOTES = 10

Issue = Literal[
    "missing_judgement",
    "repeated_judgement",
    "unknown_criterion",
    "unknown_status",
    "unknown_level",
    "contradictory",
    "uncertain",
    "not_assessed_by_model",
    "nothing_in_scope",
    "missing_evidence",
    "unknown_turn",
    "wrong_speaker",
    "out_of_scope",
    "quote_not_found",
]


class Envelope(Wire):
    contract: Literal["certesian.assessment.v1.2"] = CONTRACT
    turns: Annotated[tuple[Turn, ...], Field(max_length=5000)]
    criteria: Annotated[tuple[Ask, ...], Field(max_length=200)]

    @model_validator(mode="after")
    def _ids_are_distinct(self) -> Self:
        turns = repeated("turns", (turn.id for turn in self.turns))
        criteria = repeated("criteria", (ask.id.casefold() for ask in self.criteria))
        if problems := [*turns, *criteria]:
            raise ValueError("; ".join(problems))
        return self


class Given(Envelope):
    """An envelope in a file, perhaps with the judgements of someone else's model."""

    judgements: tuple[Judgement, ...] | None = None


class Checked(Wire):
    """A quote and what became of it."""

    turn_id: str
    quote: str
    verified: bool
    issue: Issue | None = None
    before: str = ""
    after: str = ""

    def as_evidence(self) -> Evidence:
        shown = self.model_dump(include={"quote", "verified", "before", "after"})
        return Evidence(source=self.turn_id, speaker="learner", **shown)


class Assessed(Wire):
    criterion_id: str
    status: Status
    model_status: str | None = None
    level: str | None = None
    evidence: tuple[Checked, ...] = ()
    issues: tuple[Issue, ...] = ()


class Stray(Wire):
    issue: Issue = "unknown_criterion"
    criterion_id: str


class Assessment(Wire):
    contract: str = CONTRACT
    criteria: tuple[Assessed, ...]
    issues: tuple[Stray, ...] = ()


class Checker:
    """Checks judgements against one envelope. Each turn is prepared once, if it is quoted."""

    def __init__(self, envelope: Envelope) -> None:
        self._envelope = envelope
        self._turns = {turn.id: turn for turn in envelope.turns}
        self._source = cache(lambda turn_id: Source(self._turns[turn_id].text))

    def assess(self, judgements: Sequence[Judgement]) -> Assessment:
        """One entry for each criterion, in the envelope's order whatever the model's."""
        given = defaultdict[str, list[Judgement]](list)
        for judgement in judgements:
            given[judgement.criterion_id.casefold()].append(judgement)
        criteria = tuple(
            self._assess(ask, given.pop(ask.id.casefold(), [])) for ask in self._envelope.criteria
        )
        strays = tuple(Stray(criterion_id=invented[0].criterion_id) for invented in given.values())
        return Assessment(criteria=criteria, issues=strays)

    def _assess(self, ask: Ask, given: Sequence[Judgement]) -> Assessed:
        said = given[0].status if len(given) == 1 else None
        if not ask.assessed:
            return Assessed(criterion_id=ask.id, status="not_assessed", model_status=said)
        if len(given) != 1:
            issue: Issue = "repeated_judgement" if given else "missing_judgement"
            return Assessed(criterion_id=ask.id, status="needs_review", issues=(issue,))
        (judgement,) = given
        level = (judgement.level or "").casefold() if ask.levels else None
        evidence = tuple(self._check(ask, cited) for cited in judgement.evidence[:MOST_QUOTES])
        doubts = list(self._doubts(ask, judgement.status, level, evidence))
        status: Status = "demonstrated" if said == "met" else "not_demonstrated"
        return Assessed(
            criterion_id=ask.id,
            status="needs_review" if doubts else status,
            model_status=said,
            level=level,
            evidence=evidence,
            issues=tuple(
                dict.fromkeys([*doubts, *(each.issue for each in evidence if each.issue)])
            ),
        )

    def _doubts(
        self, ask: Ask, status: str, level: str | None, evidence: Sequence[Checked]
    ) -> Iterator[Issue]:
        if not any(map(ask.covers, self._envelope.turns)):
            yield "nothing_in_scope"
        elif status not in ("met", "not_met"):
            reasons: dict[str, Issue] = {
                "uncertain": "uncertain",
                "not_assessed": "not_assessed_by_model",
            }
            yield reasons.get(status, "unknown_status")
        elif ask.levels and level not in ask.levels:
            yield "unknown_level"
        elif ask.levels and status == "not_met" and level == next(iter(ask.levels)):
            yield "contradictory"
        elif _claims_an_act(ask, status, level) and not any(each.verified for each in evidence):
            yield "missing_evidence"

    def _check(self, ask: Ask, cited: Citation) -> Checked:
        turn = self._turns.get(cited.turn_id)
        issue: Issue = "quote_not_found"
        if turn is None:
            issue = "unknown_turn"
        elif turn.speaker != "learner":
            issue = "wrong_speaker"
        elif not ask.covers(turn):
            issue = "out_of_scope"
        elif passage := self._source(turn.id).find(cited.quote):
            return Checked(turn_id=turn.id, verified=True, **vars(passage))
        return Checked(turn_id=cited.turn_id, quote=cited.quote, verified=False, issue=issue)


def _claims_an_act(ask: Ask, status: str, level: str | None) -> bool:
    """Whether the judgement says that the learner did something. An absence has no quote."""
    if ask.levels:
        return level != list(ask.levels)[-1]
    return (status == "met") == (ask.polarity == "occurrence")
