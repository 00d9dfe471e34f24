"""Checks that a reply states no number, date, reference or name which its sources lack."""

from counterparts.guards.flag import Flag
from counterparts.guards.unheld import check

# Part of the replay key: raise it with any change that can alter a verdict.
VERSION = "1"

__all__ = ["Flag", "check"]
