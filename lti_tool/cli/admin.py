"""Commands for registrations and keys."""

import click

from lti_tool.cli import shared


@click.group()
def platform() -> None:
    """Register an LMS."""


@platform.command()
@click.option("--issuer", required=True, help="The LMS's platform id, exactly as it gives it.")
@click.option("--client-id", required=True)
@click.option("--deployment-id", required=True)
@click.option("--auth-url", required=True, help="The authentication request address.")
@click.option("--token-url", required=True, help="The access token address.")
@click.option("--jwks-url", required=True, help="The public key set address.")
@shared.json_flag
def add(as_json: bool, **options: str) -> None:
    """Register an LMS by hand. Run it again to add a deployment or change an address."""
    from pydantic import ValidationError

    from engine.files import explain
    from lti_tool.services.platforms import Registration

    try:
        registration = Registration.model_validate(options)
    except ValidationError as error:
        raise click.ClickException(explain(error)) from None
    tool = shared.tool()
    added = tool.platforms.add(tool.workspace(), registration)
    urls = {name: f"{tool.settings.base_url}/lti/{name}" for name in ("login", "launch", "jwks")}
    if as_json:
        known = {name: getattr(added, name) for name in ("issuer", "client_id", "deployment_ids")}
        shared.print_json(known | {f"tool_{name}_url": url for name, url in urls.items()})
        return
    click.echo(f"Registered {added.issuer}, client {added.client_id}. The LMS needs these:")
    click.echo(f"  Login address              {urls['login']}")
    click.echo(f"  Tool and redirect address  {urls['launch']}")
    click.echo(f"  Public key set             {urls['jwks']}")


@click.group()
def keys() -> None:
    """Manage the tool's signing keys."""


@keys.command()
def rotate() -> None:
    """Sign with a new key from now on. The old one stays published for a week."""
    tool = shared.tool()
    tool.keys.rotate()
    click.echo(f"Signing with the key {tool.keys.current().kid}.")
