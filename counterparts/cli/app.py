"""The `counterparts` command."""

import os
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from counterparts._util.slow_imports import collector_paused
from counterparts.client import FAULT, REFUSED
from counterparts.errors import CounterpartsError, Fault

# Each command is the function (or group) of that name in that module of this package.
COMMANDS = {
    "Write a world": {
        "init": "init",
        "cues": "cues",
        "check": "check",
        "chat": "chat",
        "explain": "explain",
        "probe": "probe",
        "diff": "diff",
        "add-cue": "add",
        "add-probe": "add",
    },
    "Run episodes": {
        "serve": "serve",
        "client": "serve",
        "reset": "local_episode",
        "advance": "local_episode",
        "transcript": "transcript",
        "replays": "replays",
        "report": "report",
    },
    "Graded tasks": {
        "request": "grade",
        "grade": "grade",
        "sensitivity": "grade",
        "vary": "grade",
        "export": "export",
    },
}


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(version("counterparts"))
        raise typer.Exit


def _top(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Simulated colleagues for an AI agent to question. The agent's own command is `ask`."""


def build(wanted: str | None = None) -> typer.Typer:
    """Where one command is wanted only its module is imported, since some are slow to load."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
    )
    app.callback()(_top)
    known = any(wanted in commands for commands in COMMANDS.values())
    for panel, commands in COMMANDS.items():
        for name, module in commands.items():
            if known and name != wanted:
                continue
            with collector_paused():
                command = getattr(import_module(f"counterparts.cli.{module}"), name.replace("-", "_"))
            if isinstance(command, typer.Typer):
                app.add_typer(command, name=name, rich_help_panel=panel)
            else:
                app.command(name, rich_help_panel=panel)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["serve"]:
        # Before NumPy loads: messages are routed side by side, and its own threads would only spin.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        build(arguments[0] if arguments else None)(arguments, prog_name="counterparts")
    except CounterpartsError as error:
        typer.echo(error, err=True)
        sys.exit(FAULT if isinstance(error, Fault) else REFUSED)
    except OSError as error:
        typer.echo(f"{error.filename}: {error.strerror}" if error.filename else error, err=True)
        sys.exit(REFUSED)
