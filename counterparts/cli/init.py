"""`counterparts init`: a small working world to start from."""

import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from counterparts.authoring.new_world import files_around, readable_papers, starter_files, write_world
from counterparts.authoring.terminal import counted, harmless, say
from counterparts.errors import Problem, SettingsError, WorldError

FIRST_PERSON = "manager"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to make the world.")],
    papers: Annotated[
        Path | None,
        typer.Option("--from", metavar="FOLDER", help="Copy this folder's files as one person's records."),
    ] = None,
    person: Annotated[
        str | None,
        typer.Option(metavar="ID", help=f"With --from: that person's id, if not `{FIRST_PERSON}`."),
    ] = None,
) -> None:
    """Make a small working world, or one from a folder of papers. Nothing is ever overwritten."""
    folder = folder.expanduser()
    if person is not None and papers is None:
        raise SettingsError("--person names who holds the papers, so it needs --from FOLDER.")
    if person is not None and not re.fullmatch(r"[^\W_][\w-]{0,63}", person):
        raise SettingsError("--person must be an id of letters, digits and hyphens, such as site-manager.")
    person = person or FIRST_PERSON
    if papers is None:
        write_world(folder, starter_files())
        say(f"Made a world in {folder}: a nursery manager with three records, and an owner who is away.")
    else:
        _from_papers(folder, papers.expanduser(), person)
    world = shlex.quote(str(folder))
    steps = {
        f"cues {world} --model MODEL": "write example questions" + ("" if papers else " for what you add"),
        f"check {world}": "find mistakes in the files",
        f"chat {world} {person}": "talk, and see each reply's route",
        f"probe {world}": "test that the facts come out",
    }
    say("\nNext:")
    for command, purpose in steps.items():
        say(f"  counterparts {command:{max(map(len, steps))}}  # {purpose}")


def _from_papers(folder: Path, papers: Path, person: str) -> None:
    refused: list[Problem] = []
    taken = readable_papers(papers, refused)
    refused.sort(key=lambda problem: problem.file)
    if not taken:
        raise WorldError(*refused, Problem(papers, None, "holds no file that can be a record"))
    title = harmless(folder.resolve().name).strip() or "My workplace"
    write_world(folder, files_around(taken, papers, title, person))
    say(f"Made a world in {folder}, with {counted(len(taken), 'record')} in {folder / 'records' / person}.")
    if refused:
        say(f"\nLeft out {len(refused)}:")
        for problem in refused:
            say(f"  {problem}")
        say("Once one can be read, copy it in beside the others.")
    say(f"\nName the person in {folder / 'counterparts' / person}.yaml,")
    say(f"and write what they believe in {folder / 'memories' / person}.yaml.")
