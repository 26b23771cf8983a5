"""A calibration as text and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten

import click
from pydantic_core import to_jsonable_python

from engine.results import Evidence, rounded_down
from evaluators.calibration import words
from evaluators.calibration.grades import Grade
from evaluators.calibration.kappa import Kappa
from evaluators.calibration.measures import Disagreement
from lti_tool.authoring.cost import Bill
from lti_tool.services.calibration.runs import Quote, Run, Since

SHOWN = 5
_WIDTH = 20


def _cost(bill: Bill) -> str:
    price = "at a price that is not known here" if bill.unpriced else f"${bill.dollars:.2f}"
    return f"{bill.tokens:,} tokens, {price}" if bill.tokens else "nothing"


def _bill_as_json(bill: Bill) -> dict[str, object]:
    return {"tokens": bill.tokens, "dollars": None if bill.unpriced else bill.dollars}


def of_quote(quote: Quote) -> str:
    unfit = f" Left out, since their fields have gone: {quote.unfit}." if quote.unfit else ""
    return (
        f"Pieces of work: {quote.pieces}. Repeats: {quote.repeats}. Model: {quote.model}.{unfit}\n"
        f"To judge: {quote.to_judge}. Known already: {quote.reused}. "
        f"Estimated cost: {_cost(quote.bill)}."
    )


def quote_as_json(quote: Quote) -> dict[str, object]:
    names = ("model", "pieces", "unfit", "repeats", "to_judge", "reused")
    return {name: getattr(quote, name) for name in names} | _bill_as_json(quote.bill)


def as_json(quote: Quote, run: Run, since: Since | None) -> object:
    return to_jsonable_python(
        {
            "estimate": quote_as_json(quote),
            "complete": run.progress.is_complete,
            "spent": _bill_as_json(run.progress.spent),
            **vars(run.measures),
            "words": words.in_words(run.measures),
            "moved": since
            and {
                "since": since.earlier.created_at,
                "model": since.earlier.model,
                "shared": since.shared,
                "same_before": since.before.disagreement.same,
                "same_after": since.after.disagreement.same,
                "cases": since.moves,
            },
        }
    )


def lines(run: Run, since: Since | None) -> Iterator[str]:
    said = words.in_words(found := run.measures)
    yield from _section(f"Would I have given the same grade? {said.answer}", said.because)
    yield from _section("Disagreement", [*said.disagreement, *_differences(found.disagreement)])
    unsupported = [
        [f"{each.name}, {each.title}", *(f'  "{quote}"' for quote in each.quotes)]
        for each in found.unsupported_evidence.cases
    ]
    yield from _section("Unsupported evidence", [*said.unsupported_evidence, *_few(unsupported)])
    yield from _section("Variation between repeats", said.variation)
    yield from _section("Correction effort", said.correction_effort)
    if since:
        yield from _section("What moved", _moves(since))
    yield f"\nThis run cost {_cost(run.progress.spent)}."


def _section(title: str, body: Iterable[str]) -> Iterator[str]:
    yield f"\n{click.style(title, bold=True)}"
    # Students' words must not be able to drive the terminal.
    yield from ("  " + "".join(c if c.isprintable() else " " for c in line) for line in body)


def _few(cases: Sequence[Sequence[str]]) -> Iterator[str]:
    yield from (f"  {line}" for case in cases[:SHOWN] for line in case)
    if cases[SHOWN:]:
        yield f"  And {len(cases) - SHOWN} more, which --json lists."


def _grade(grade: Grade | None) -> str:
    if grade is None:
        return "no grade"
    return f"{rounded_down(grade.score):g}% ({'pass' if grade.passed else 'fail'})"


def _quoted(evidence: Iterable[Evidence]) -> Iterator[str]:
    for each in evidence:
        flag = "" if each.verified else " (unverified)"
        yield f'  "{shorten(each.before + each.quote + each.after, 300)}"{flag}'


def _kappa(found: Kappa | None) -> str:
    """On a line from 0 to 1."""
    if found is None:
        return "no kappa: that takes work with different ratings"
    low, value, high = (round(max(at, 0) * _WIDTH) for at in (found.low, found.value, found.high))
    line = ("=" * (value - low) + "o" + "=" * (high - value)).rjust(high + 1, ".")
    interval = f"95% interval {found.low:.2f} to {found.high:.2f}"
    strength = words.strength(found).lower()
    return f"0 {line.ljust(_WIDTH + 1, '.')} 1  kappa {found.value:.2f} ({interval}), {strength}"


def _differences(found: Disagreement) -> Iterator[str]:
    if found.scores:
        yield from ("", "Pass or fail", f"  {_kappa(found.verdict_kappa)}")
        yield from _few(
            [
                [f"{each.name}: you {_grade(each.person)}, the AI {_grade(each.model)}"]
                for each in found.scores
                if not each.is_same
            ]
        )
    for one in found.criteria:
        left = f", and {one.undecided} left to you" if one.undecided else ""
        yield from ("", f"{one.title}: the same on {one.agreed} of {one.compared}{left}")
        yield f"  {_kappa(one.kappa)}"
        yield from _few(
            [
                [f"{each.name}: you {each.person}, the AI {each.model}", *_quoted(each.evidence)]
                for each in one.differences
            ]
        )


def _moves(since: Since) -> Iterator[str]:
    yield f"Since {since.earlier.created_at:%Y-%m-%d %H:%M} UTC by {since.earlier.model}:"
    yield f"Results changed for {len(since.moves)} of {since.shared}."
    before, after = since.before.disagreement.same, since.after.disagreement.same
    yield f"The AI gave your grade to {before} then, and to {after} now."
    yield from _few(
        [
            [
                f"{move.name}: from {_grade(move.before)} to {_grade(move.after)}",
                *(f"  {s.title}: {s.before or 'none'} to {s.after or 'none'}" for s in move.steps),
            ]
            for move in since.moves
        ]
    )
