"""What the commands have in common."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from uuid import UUID

import click

from config import example_files

if TYPE_CHECKING:
    from config.settings import Settings
    from engine.content import Content
    from engine.results import Result
    from lti_tool.services.tool import Tool

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")


C = TypeVar("C", bound="Content")

_ASSISTANCE = {"hint": "with a hint", "recovery": "after a recovery"}


def as_json(value: object) -> bytes:
    """As bytes, because JSON is UTF-8 whatever the console's code page."""
    return json.dumps(value, indent=2, ensure_ascii=False).encode()


def print_json(value: object) -> None:
    click.echo(as_json(value))


def print_result(result: "Result") -> None:
    from engine.results import rounded_down

    for criterion in result.criteria:
        rating = criterion.rating
        facts = [rating.label if rating else "Needs review"]
        if criterion.assistance is not None:
            facts += [_ASSISTANCE[kind] for kind in criterion.assistance] or ["without help"]
        click.echo(f"\n{click.style(criterion.title, bold=True)}: {', '.join(facts)}")
        for item in (item for item in criterion.evidence if item.speaker == "learner"):
            flag = "" if item.verified else " (unverified)"
            click.echo(f'  "{item.before}{item.quote}{item.after}"{flag}')
        if rating and rating.next_step:
            click.echo(f"  Next step: {rating.next_step}")
    if result.feedback:
        click.echo(f"\n{result.feedback}")
    verdict = "provisional" if result.provisional else "passed" if result.passed else "not passed"
    if result.score is not None:
        click.secho(f"\nScore: {rounded_down(result.score):g}% ({verdict}).", bold=True)
    elif result.provisional:
        click.secho("\nThere is no score until a person has reviewed it.", bold=True)


def content_file(path: Path, kind: type[C]) -> C:
    """The file, or else the bundled example that has this name."""
    from config import example_files
    from evaluators import contents

    examples = {} if path.exists() else {each.stem: each for each in example_files()}
    content = contents.read(examples.get(str(path), path))
    if not isinstance(content, kind):
        raise click.ClickException(
            f"{path} has `kind: {content.kind}`, and this needs {kind.__name__.lower()}."
        )
    return content


def settings(**overrides: Any) -> "Settings":
    from pydantic import ValidationError

    from config.settings import Settings

    try:
        return Settings(**overrides)
    except ValidationError as error:
        problems = (
            " ".join([*(f"GREENROOM_{name}".upper() for name in problem["loc"]), problem["msg"]])
            for problem in error.errors()
        )
        raise click.ClickException("\n".join(problems).replace("Value error, ", "")) from None


def tool() -> "Tool":
    """The tool on its database, migrated."""
    from lti_tool.services.tool import Tool

    return Tool(settings()).prepare()


def workspace(tool: "Tool", *, create: bool = False) -> UUID:
    """The one that `greenroom --workspace NAME` names."""
    return tool.workspace(
        click.get_current_context().find_root().params["workspace_name"], create=create
    )


files = click.argument("files", nargs=-1, type=click.Path(dir_okay=False, path_type=Path))
examples_flag = click.option("--examples", is_flag=True, help="Include the bundled examples.")


def chosen(files: Sequence[Path], examples: bool) -> list[Path]:
    if not files and not examples:
        raise click.UsageError("Name at least one file, or use --examples.")
    return [*files, *(example_files() if examples else ())]
