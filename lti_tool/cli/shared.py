"""What the commands have in common."""

import json
import logging
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from config.settings import Settings
    from lti_tool.services.tool import Tool

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")


def print_json(value: object) -> None:
    # As bytes, because JSON is UTF-8 whatever the console's code page.
    click.echo(json.dumps(value, indent=2, ensure_ascii=False).encode())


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


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
