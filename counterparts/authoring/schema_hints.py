"""Copies of the schemas inside a world, and the comment that points an editor to them on any machine."""

from importlib.resources import files
from pathlib import Path

FOLDER = ".schemas"
NAMES = ("world", "card", "memories", "cues", "probes")


def schema_copies() -> dict[str, bytes]:
    shipped = files("counterparts") / "schemas"
    return {f"{FOLDER}/{name}.json": (shipped / f"{name}.json").read_bytes() for name in NAMES}


def hint(schema: str) -> str:
    up = "" if schema == "world" else "../"
    return f"# yaml-language-server: $schema={up}{FOLDER}/{schema}.json\n"


def hint_for(world: Path, schema: str) -> str:
    """Nothing, for a world that has no copy of the schema."""
    return hint(schema) if (world / FOLDER / f"{schema}.json").is_file() else ""
