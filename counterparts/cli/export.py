"""Write a world out in another framework's format."""

from pathlib import Path
from typing import Annotated

import typer

from counterparts.cli import options

export = typer.Typer(no_args_is_help=True, help="Write a world out as another framework's task.")
