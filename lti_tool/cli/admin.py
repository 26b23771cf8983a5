"""Commands for registrations, keys and the health of an installation."""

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
@click.option("--token-audience", help="If the LMS wants one other than the token address.")
@shared.json_flag
def add(as_json: bool, **options: str | None) -> None:
    """Register an LMS by hand. Run it again to add a deployment or change an address."""
    from pydantic import ValidationError

    from engine.files import explain
    from lti_tool.lti.registration import Registration, tool_urls

    try:
        registration = Registration.model_validate(options)
    except ValidationError as error:
        raise click.ClickException(explain(error)) from None
    tool = shared.tool()
    added = tool.platforms.add(shared.workspace(tool), registration)
    urls = tool_urls(tool.settings.base_url)
    if as_json:
        known = {name: getattr(added, name) for name in ("issuer", "client_id", "deployment_ids")}
        shared.print_json(known | {f"tool_{name}_url": url for name, url in urls.items()})
        return
    click.echo(f"Registered {added.issuer}, client {added.client_id}. The LMS needs these:")
    click.echo(f"  Login address              {urls['login']}")
    click.echo(f"  Tool and redirect address  {urls['launch']}")
    click.echo(f"  Public key set             {urls['jwks']}")


@platform.command()
def invite() -> None:
    """Print an address that an LMS's administrator can use, once, to register it."""
    tool = shared.tool()
    token = tool.platforms.invite(shared.workspace(tool))
    click.echo("Paste this into the LMS, or open it in a browser. It lasts a week.", err=True)
    click.echo(f"{tool.settings.base_url}/lti/register?invitation={token}")


@click.command()
@shared.json_flag
def doctor(as_json: bool) -> None:
    """Check the base URL, keys, model, LRS, worker and each LMS, and say how to mend them."""
    from lti_tool.services.admin.doctor import Doctor

    checks = []
    for check in Doctor(shared.tool()).checks():
        checks.append(check)
        if not as_json:
            click.echo(f"{'ok  ' if check.ok else 'FAIL'}  {check.name}: {check.found}")
            click.echo(f"      {check.remedy}\n" if check.remedy else "", nl=False)
    if as_json:
        shared.print_json([vars(check) for check in checks])
    if failed := [check.name for check in checks if not check.ok]:
        raise click.ClickException(f"Not well: {'; '.join(failed)}.")


@click.group()
def keys() -> None:
    """Manage the tool's signing keys."""


@keys.command()
def rotate() -> None:
    """Sign with a new key from now on. The old one stays published for a week."""
    tool = shared.tool()
    tool.keys.rotate()
    click.echo(f"Signing with the key {tool.keys.current().kid}.")
