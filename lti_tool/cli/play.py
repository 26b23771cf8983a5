"""One attempt in the terminal."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lti_tool.cli import shared

if TYPE_CHECKING:
    from engine.play import Action, Play, Screen
    from engine.scenario import Scenario


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def play(file: Path) -> None:
    """Play FILE, or the bundled example of that name. Nothing is stored."""
    from pydantic import ValidationError

    from engine import files, formats
    from engine.ai.connect import connect
    from engine.errors import Refusal
    from engine.scenario import Scenario

    scenario = shared.content_file(file, Scenario)
    models = connect(shared.settings())
    attempt, shown = formats.replay(scenario), 0
    _print_briefing(scenario, models.reader.can_grade)
    while True:
        screen = attempt.screen()
        _print_new(scenario, screen, shown)
        shown = len(screen.lines)
        if screen.ended:
            break
        click.echo(f"[{screen.turns_used + 1}/{screen.max_turns}] You: ", nl=False)
        typed = sys.stdin.readline()
        if not sys.stdin.isatty():
            click.echo(typed.strip())
        if not typed and not screen.turns_used:
            raise Refusal("The input ended before the first turn.")
        try:
            if typed.strip() or not typed:
                attempt.act(_action(typed.strip() or "/end", screen), models)
        except ValidationError as error:
            click.echo(files.explain(error), err=True)
        except Refusal as refusal:
            click.echo(refusal, err=True)
    _print_debrief(attempt)


def _action(typed: str, screen: "Screen") -> "Action":
    from engine.play import AskForHint, End, Pick, Say

    commands: dict[str, Action] = {"/hint": AskForHint(), "/end": End()}
    commands |= {str(n): Pick(move=move.id) for n, move in enumerate(screen.moves, 1)}
    return commands.get(typed.lower()) or Say(text=typed)


def _print_briefing(scenario: "Scenario", uses_provider: bool) -> None:
    briefing = scenario.briefing
    click.secho(scenario.title, bold=True)
    for paragraph in (briefing.role, briefing.situation, briefing.objective):
        click.echo(f"\n{click.wrap_text(paragraph)}")
    reader = "Claude" if uses_provider else "the embedded model, in English only"
    click.secho(f"\nYour messages are read by {reader}. Type /hint or /end.\n", dim=True)


def _print_new(scenario: "Scenario", screen: "Screen", shown: int) -> None:
    speakers = {"actor": scenario.character.name, "hint": "Hint", "notice": "Note"}
    for line in screen.lines[shown:]:
        if line.speaker in speakers:
            click.echo(f"{click.style(speakers[line.speaker], bold=True)}: {line.text}")
    for number, move in enumerate(screen.moves, 1):
        click.echo(f"  {number}. {move.label}")


def _print_debrief(attempt: "Play") -> None:
    debrief, result = attempt.debrief(), attempt.result()
    click.echo(f"\n{click.wrap_text(debrief.outcome)}")
    click.secho("\nHow each turn was read", bold=True)
    for number, notes in enumerate(debrief.notes.values(), 1):
        labels = ", ".join(debrief.labels[name] for name in notes.behaviours)
        click.echo(f"  {number}. {labels or 'No label'}")
    shared.print_result(result)
    click.echo(f"Objective {'met' if result.objective_met else 'not yet met'}.")
    if debrief.reflection_prompt:
        click.echo(f"\nTo reflect on: {debrief.reflection_prompt}")
