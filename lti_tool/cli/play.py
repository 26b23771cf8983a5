"""One attempt in the terminal."""

import sys
from dataclasses import replace
from math import ceil, inf
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING
from uuid import uuid4

import click

from lti_tool.cli import shared

if TYPE_CHECKING:
    from engine.play import Action, Play, Screen
    from engine.scenario import Scenario, Timing


class _Clock:
    """It runs only while the learner is typing, as the server's counts no wait for a model."""

    def __init__(self, timing: "Timing | None") -> None:
        self._timing, self._seconds = timing, 0.0

    def read_line(self) -> str:
        asked_at = monotonic()
        typed = sys.stdin.readline()
        self._seconds += monotonic() - asked_at
        return typed

    @property
    def elapsed(self) -> int | None:
        return int(min(self._seconds, self._limit)) if self._timing else None

    @property
    def _limit(self) -> float:
        return (self._timing.minutes + self._timing.overtime) * 60 if self._timing else inf

    @property
    def has_run_out(self) -> bool:
        return self._seconds >= self._limit

    def __str__(self) -> str:
        if not (timing := self._timing):
            return ""
        is_over = self._seconds >= timing.minutes * 60
        left = ceil((self._limit if is_over else timing.minutes * 60) - self._seconds)
        words = f", {left // 60}:{left % 60:02} {'of overtime ' if is_over else ''}left"
        return (
            click.style(words, "red") if is_over or left <= timing.warning_minutes * 60 else words
        )


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def play(file: Path) -> None:
    """Play FILE, or the bundled example of that name. Nothing is stored."""
    from pydantic import ValidationError

    from engine import files, formats
    from engine.ai.connect import connect
    from engine.errors import Refusal
    from engine.play import TimeUp
    from engine.scenario import Scenario
    from evaluators.grading import with_grader

    scenario = shared.content_file(file, Scenario)
    models = with_grader(connect(shared.settings()))
    if scenario.needs_model and not models.asker:
        raise Refusal("This needs a model. Set GREENROOM_ANTHROPIC_API_KEY.")
    attempt, shown, asides = formats.replay(scenario, seed=uuid4().hex), 0, 0
    _print_briefing(scenario, models.reader.can_grade)
    clock = _Clock(scenario.timing)
    while True:
        screen = attempt.screen()
        _print_new(scenario, screen, shown)
        shown = len(screen.lines)
        for line in screen.aside[asides:]:
            if line.name:
                click.echo(f"{click.style(line.name, bold=True)}, aside: {line.text}")
        asides = len(screen.aside)
        if screen.ended:
            break
        click.echo(f"[{screen.turns_used + 1}{clock}] You: ", nl=False)
        typed = clock.read_line()
        models = replace(models, elapsed=clock.elapsed)
        if not sys.stdin.isatty():
            click.echo(typed.strip())
        if not typed and not screen.turns_used:
            raise Refusal("The input ended before the first turn.")
        if clock.has_run_out and not screen.turns_used:
            raise Refusal("The time ran out before the first turn.")
        try:
            if clock.has_run_out:
                click.echo("The time was up, so that was not sent.")
                attempt.act(TimeUp(), models)
            elif typed.strip() or not typed:
                attempt.act(_action(typed.strip() or "/end", screen), models)
        except ValidationError as error:
            click.echo(files.explain(error), err=True)
        except Refusal as refusal:
            if not typed:
                raise
            click.echo(refusal, err=True)
    _print_debrief(attempt)


def _action(typed: str, screen: "Screen") -> "Action":
    from engine.play import AskForHint, Do, End, Pick, Say

    commands: dict[str, Action] = {"/hint": AskForHint(), "/end": End()}
    commands |= {str(n): Pick(move=move.id) for n, move in enumerate(screen.moves, 1)}
    word, _, text = typed.partition(" ")
    commands |= {f"/{each.id}": Do(command=each.id, text=text) for each in screen.commands}
    if word.startswith("/") and word.lower() in commands:
        return commands[word.lower()]
    return commands.get(typed.lower()) or Say(text=typed)


def _print_briefing(scenario: "Scenario", uses_provider: bool) -> None:
    briefing = scenario.briefing
    click.secho(scenario.title, bold=True)
    for paragraph in (briefing.role, briefing.situation, briefing.objective):
        click.echo(f"\n{click.wrap_text(paragraph)}")
    reader = "Claude" if uses_provider else "the embedded model, in English only"
    click.secho(f"\nYour messages are read by {reader}. Type /hint or /end.\n", dim=True)


def _print_new(scenario: "Scenario", screen: "Screen", shown: int) -> None:
    speakers = {
        "actor": scenario.lead.name,
        "examiner": "Examiner",
        "exhibit": "Exhibit",
        "hint": "Hint",
        "notice": "Note",
    }
    for line in screen.lines[shown:]:
        if line.speaker in speakers:
            click.echo(
                f"{click.style(line.name or speakers[line.speaker], bold=True)}: {line.text}"
            )
    for number, move in enumerate(screen.moves, 1):
        click.echo(f"  {number}. {move.label}")
    for command in screen.commands:
        click.echo(f"  /{command.id}  {command.label}")


def _print_debrief(attempt: "Play") -> None:
    debrief, result = attempt.debrief(), attempt.result()
    click.echo(f"\n{click.wrap_text(debrief.outcome)}")
    if debrief.notes:
        click.secho("\nHow each turn was read", bold=True)
    for number, notes in enumerate(debrief.notes.values(), 1):
        labels = ", ".join(debrief.labels[name] for name in notes.behaviours)
        click.echo(f"  {number}. {labels or 'No label'}")
    shared.print_result(result)
    click.echo(f"Objective {'met' if result.objective_met else 'not yet met'}.")
    if debrief.reflection_prompt:
        click.echo(f"\nTo reflect on: {debrief.reflection_prompt}")
