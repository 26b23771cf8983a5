"""`greenroom check --live`: the release gate."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import click

from engine.ai import lineup
from engine.ai.connect import connect
from engine.ai.door import Models
from evaluators.gate import verdicts
from evaluators.gate.running import Runner
from evaluators.gate.trials import Trial
from evaluators.gate.verdicts import Run
from lti_tool.authoring import cost
from lti_tool.cli import shared

INCONCLUSIVE = 3
_tell = partial(click.echo, err=True)


def run(
    trials: Sequence[Trial], *, is_whole: bool, estimate: bool, accept: bool, as_json: bool
) -> None:
    if not trials:
        raise click.ClickException("These files hold no case for a model.")
    if twice := [id_ for id_, times in Counter(t.id for t in trials).items() if times > 1]:
        raise click.ClickException(f"More than one case is called {', '.join(twice)}.")
    settings, likely = shared.settings(), cost.Bill(())
    if settings.has_claude:
        likely = cost.of_work(partial(_rehearse, trials), settings)
    _tell(f"{len(trials)} cases. Estimated cost: {_priced(likely)}.")
    if estimate:
        if as_json:
            shared.print_json({"cases": len(trials), "estimate": _figures(likely)})
        return
    gate, outcomes = shared.tool().gate, []
    passed_before = gate.passed_before()
    runner = Runner(connect(settings), passed_before)
    for number, outcome in enumerate(runner.outcomes(trials), 1):
        outcomes.append(outcome)
        _tell(f"[{number}/{len(trials)}] {outcome.status:10} {outcome.id}")
    found = verdicts.decide(lineup.gated(settings), outcomes, passed_before, accept=accept)
    gate.record(found, is_whole=is_whole)
    counts = {"input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens", "model"}
    used = (cost.Use(**each.model_dump(include=counts)) for each in runner.usage if each.tokens)
    spent = cost.Bill(tuple(used))
    if as_json:
        bills = {"estimate": _figures(likely), "spent": _figures(spent)}
        shared.print_json(found.model_dump(mode="json") | bills)
    else:
        _print(found, spent)
    if found.verdict == "failed":
        raise click.ClickException("\n".join(["The release gate failed.", *found.reasons]))
    if found.verdict == "inconclusive":
        _tell("\n".join(["There is no verdict.", *found.reasons]))
        click.get_current_context().exit(INCONCLUSIVE)


def _rehearse(trials: Sequence[Trial], models: Models) -> None:
    for trial in trials:
        trial.differences(models)


def _figures(bill: cost.Bill) -> dict[str, object]:
    return {"tokens": bill.tokens, "dollars": round(bill.dollars, 4), "unpriced": bill.unpriced}


def _priced(bill: cost.Bill) -> str:
    if not bill.tokens:
        return "nothing"
    unpriced = f", leaving out {', '.join(bill.unpriced)}" if bill.unpriced else ""
    return f"{bill.tokens:,} tokens, or ${bill.dollars:.2f} at list prices{unpriced}"


def _print(found: Run, spent: cost.Bill) -> None:
    for case in (case for case in found.cases if case.status == "failed"):
        marks = ["critical"] * case.critical + ["regression"] * (case.id in found.regressions)
        note = f" ({', '.join(marks)})" if marks else ""
        click.echo(f"FAIL  {case.id}{note}: {'; '.join(case.problems)}")
    for problem in {case.problems[0] for case in found.cases if case.status == "unanswered"}:
        click.echo(f"Unanswered: {problem}")
    for part in dict.fromkeys(case.part for case in found.cases):
        counts = Counter(case.status for case in found.cases if case.part == part)
        click.echo(f"{part}: {', '.join(f'{n} {status}' for status, n in counts.most_common())}")
    click.echo("Made by " + "; ".join(f"{job}: {who}" for job, who in found.lineup.items()) + ".")
    click.echo(f"Cost: {_priced(spent)}.")
    if found.verdict == "passed":
        click.secho("The release gate passed.", bold=True)
        for reason in found.reasons:
            click.echo(f"Accepted: {reason}")
