"""The values that a text mentions."""

from dataclasses import replace

from counterparts.guards.codes import find_addresses, find_codes, find_digit_runs
from counterparts.guards.dates import find_dates
from counterparts.guards.mention import Mention, Quantity
from counterparts.guards.names import find_names
from counterparts.guards.quantities import find_quantities
from counterparts.guards.scan import Scan
from counterparts.guards.speech import drop_list_numbers, idioms
from counterparts.guards.spelled import spell_in_digits
from counterparts.guards.tables import split_cells
from counterparts.guards.times import find_times

__all__ = ["Mention", "mentions"]


def mentions(text: str) -> list[Mention]:
    """Every number, date, time, reference and name in the text, in order, with its span."""
    scan = Scan(text)
    in_idiom = bytearray(len(text))
    for start, end in idioms(scan):
        in_idiom[start:end] = b"\1" * (end - start)
    # Each reader hides what it takes, so the more telling shapes go first.
    for step in (
        split_cells,
        find_addresses,
        find_digit_runs,
        drop_list_numbers,
        spell_in_digits,
        find_dates,
        find_times,
        find_codes,
        find_quantities,
        find_names,
    ):
        step(scan)
    found = (_as_idiom(m) if all(in_idiom[m.start : m.end]) else m for m in scan.mentions)
    return sorted(found, key=lambda mention: mention.start)


def _as_idiom(mention: Mention) -> Mention:
    readings = tuple(replace(r, noun="") if isinstance(r, Quantity) else r for r in mention.readings)
    return replace(mention, readings=readings, casual=True)
