"""`karesansui simulate`: bots play many games, and a report says how they went."""

import click


@click.command()
def simulate() -> None:
    """Let bots play many games, and report how they went."""
    raise click.UsageError("This command is not ready yet.")
