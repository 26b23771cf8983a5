"""Commands for a workspace: its settings, embed keys, reviewers and results."""

import click

from lti_tool.cli import shared

_TOKENS = click.IntRange(0, 10**15)


@click.command()
@click.option("--scores/--no-scores", default=None, help="Without them, results are words alone.")
@click.option("--budget", type=int, help="Tokens a calendar month.")
@click.option("--no-budget", is_flag=True, help="Lift the budget.")
@click.option("--retention", type=int, help="Days to keep work. 0 keeps it all.")
@click.option("--support", metavar="TEXT", help="Where your students can get help.")
@click.option("--create", is_flag=True, help="Make the workspace that --workspace names.")
@shared.json_flag
def workspace(
    scores: bool | None,
    budget: int | None,
    no_budget: bool,
    retention: int | None,
    support: str | None,
    create: bool,
    as_json: bool,
) -> None:
    """Show the workspace's settings and this month's use, or change the settings."""
    changes: dict[str, object] = {} if scores is None else {"scores_allowed": scores}
    if no_budget or budget is not None:
        changes["monthly_tokens"] = None if no_budget else budget
    if retention is not None:
        changes["retention_days"] = retention or None
    if support is not None:
        changes["support"] = support.strip() or None
    tool = shared.tool()
    state = tool.workspaces.change(shared.workspace(tool, create=create), **changes)
    if as_json:
        shared.print_json(state.model_dump())
        return
    limit = "no budget" if state.monthly_tokens is None else f"a budget of {state.monthly_tokens:,}"
    click.echo(f"Scores are {'allowed' if state.scores_allowed else 'forbidden'}.")
    click.echo(f"{state.tokens_this_month:,} tokens used this month, with {limit}.")
    click.echo(
        f"Work is kept for {f'{state.retention_days} days' if state.retention_days else 'good'}."
    )


@click.command()
@click.argument("content_id", metavar="ID")
@click.option("--on/--off", "enabled", default=None, help="Switch the key on or off.")
@click.option("--cap", type=_TOKENS, help="The tokens that the key may use in a calendar month.")
@click.option("--rotate", is_flag=True, help="Replace the key. The old one stops at once.")
@shared.json_flag
def embed(
    content_id: str, enabled: bool | None, cap: int | None, rotate: bool, as_json: bool
) -> None:
    """Show some content's embed key and hosted page, or change the key."""
    tool = shared.tool()
    row = tool.library.change_key(
        shared.workspace(tool), content_id, enabled=enabled, monthly_tokens=cap, rotate=rotate
    )
    facts = {
        "embed_key": row.embed_key,
        "enabled": row.embed_enabled,
        "monthly_tokens": row.embed_monthly_tokens,
        "hosted_page": f"{tool.settings.base_url}/e/{row.embed_key}",
    }
    if as_json:
        shared.print_json(facts)
    else:
        click.echo("\n".join(f"{name.replace('_', ' '):16}{fact}" for name, fact in facts.items()))


@click.command()
@click.argument("email")
@click.option(
    "--role",
    type=click.Choice(["designer", "reviewer", "admin"]),
    help="A new account is a designer unless you say otherwise.",
)
@click.option("--revoke", is_flag=True, help="End this person's access.")
def invite(email: str, role: str | None, revoke: bool) -> None:
    """Print a link with which someone can choose a password, then use the Studio."""
    tool = shared.tool()
    if revoke:
        tool.accounts.revoke(shared.workspace(tool), email)
        click.echo(f"{email} can no longer sign in.")
        return
    token = tool.accounts.invite(shared.workspace(tool), email, role)
    click.echo("Send them this link. It works once, within a week.", err=True)
    click.echo(f"{tool.settings.base_url}/staff/invitation/{token}")


@click.command()
@click.argument("content_id", metavar="ID")
def results(content_id: str) -> None:
    """Print, as CSV, the results that some content has from outside any LMS."""
    from lti_tool.services.playing.plans import Plans
    from lti_tool.services.reviewing.export import results_csv
    from lti_tool.services.reviewing.reports import Reports
    from lti_tool.services.visits import Visits

    tool = shared.tool()
    visit = Visits(tool.database, tool.library).reviewing(shared.workspace(tool), content_id)
    reports = Reports(tool.database, Plans(tool.library))
    click.echo(results_csv(tool.database, reports, visit), nl=False)
