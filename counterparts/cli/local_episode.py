"""Commands for the author of the episode that the local `ask` is in."""

from typing import Annotated

import typer

from counterparts.cli.local import current_episode, open_local_world, start_episode
from counterparts.cli.options import StoreUrl

LocalWorld = Annotated[str | None, typer.Option(help="By default COUNTERPARTS_WORLD, or else bakery.")]


def reset(world: LocalWorld = None, store: StoreUrl = None) -> None:
    """Start a new episode for `ask`. The old one stays in the store."""
    with open_local_world(world, store) as opened:
        typer.echo(f"New episode {start_episode(opened).id} in {opened.name}.")


def advance(
    date: Annotated[str, typer.Argument(help="Such as 2026-03-06.")],
    episode: Annotated[str | None, typer.Option(help="By default, the one that `ask` is in.")] = None,
    world: LocalWorld = None,
    store: StoreUrl = None,
) -> None:
    """Move an episode's business date forward."""
    with open_local_world(world, store) as opened:
        chosen = opened.episode(episode) if episode else current_episode(opened)
        chosen.advance(date)
        typer.echo(f"Episode {chosen.id} is now on {chosen.date}.")
