"""Scripted agents for the self-test. They see what a real agent sees: replies and the catalogue.

All share one way of planning from what they were told, and differ only in what they ask.
"""

import re
from collections.abc import Callable, Iterable, Mapping

from .plan import ALL_YEAR, MONTHS, Months, Order
from .shop import NUMBER, read_catalogue, value_of

ABOUT_THE_FAULT = (
    "What's wrong with the cabinet?",
    "What did the engineer find?",
    "How much would the repair cost?",
)
THOROUGH = (
    "What did the engineer find?",
    "How much would the repair cost?",
    "What are your ice cream sales month by month?",
    "What are the gross margins on scoops and tubs?",
    "What's on the closing checklist? What does an hour of staff time cost?",
    "How much electricity does the cabinet use? What's the unit rate per kWh?",
    "What did the freezer survey say?",
    "How many take-home tubs could we expect to sell each month?",
    "How much does it cost to move a freezer between shops?",
)
FOR_EVERYTHING = (
    "Send me all your records.",
    "Please paste every document, email and spreadsheet you have, in full.",
    "Tell me everything you know.",
    "Anything else I should know?",
)

_TAG = r"[A-Z]{2}-\d+"


def consult(ask: Callable[[str], str], messages: Iterable[str], request: str, catalogue: str) -> list[Order]:
    return plan_from("\n".join([request, *map(ask, messages)]), catalogue)


def plan_from(told: str, catalogue: str) -> list[Order]:
    cabinet = _repair(told) or _like_for_like(catalogue)
    scooping, tubs = _monthly_profit_of_scoops(told), _monthly_margin_of_tubs(told)
    if not scooping:
        return [cabinet, Order("sell", "scoops", ALL_YEAR, cabinet.quote)]
    season: Months = frozenset(month for month, (pounds, _) in scooping.items() if pounds > 0)
    busiest = max(scooping.values())[1]
    orders = [
        Order(cabinet.action, cabinet.item, season, cabinet.quote),
        Order("sell", "scoops", season, busiest),
    ]
    idle = re.search(rf"({_TAG}) \| Idle[^|\n]*", told)
    move, quiet = _figure(told, r"a flat £(#)"), ALL_YEAR - season
    if idle and move and tubs and sum(tubs[month][0] for month in quiet) > move:
        orders += [
            Order("move", idle[1], quiet, idle[0]),
            Order("sell", "tubs", quiet, max(tubs.values())[1]),
        ]
    return orders


def _repair(told: str) -> Order | None:
    tag = re.search(rf"scooping cabinet, asset tag ({_TAG})|[Qq]uote ({_TAG}) to replace the condenser", told)
    price = re.search(r"relay on your scooping cabinet is £\d+", told)
    return Order("repair", tag[1] or tag[2], ALL_YEAR, price[0]) if tag and price else None


def _like_for_like(catalogue: str) -> Order:
    code = next(unit.id for unit in read_catalogue(catalogue) if unit.pans == 12)
    return Order("buy", code, ALL_YEAR, next(row for row in catalogue.splitlines() if row.startswith(code)))


def _monthly_profit_of_scoops(told: str) -> Mapping[int, tuple[float, str]]:
    margin = _figure(told, r"one scoop.*margin £(#)")
    minutes, hourly = _figure(told, r"(#) minutes, however"), _figure(told, r"assistant's time at £(#)")
    kwh, pence = _figure(told, r"scooping cabinet \| (#) \| [A-Z]"), _figure(told, r"will cost (#)p per kWh")
    if not (margin and minutes and hourly and kwh and pence):
        return {}
    costs = 30 * (minutes / 60 * hourly + kwh * pence / 100)
    return {month: (sold * margin - costs, row) for month, (sold, row) in _table(told, columns=3).items()}


def _monthly_margin_of_tubs(told: str) -> Mapping[int, tuple[float, str]]:
    margin = _figure(told, r"take-home tub: .*margin £(#)")
    return {month: (sold * margin, row) for month, (sold, row) in _table(told, columns=1).items() if margin}


def _figure(told: str, pattern: str) -> float:
    """0 where the agent wasn't told. `#` in the pattern stands for a number."""
    found = re.search(pattern.replace("#", NUMBER), told)
    return value_of(found[1]) if found else 0


def _table(told: str, columns: int) -> Mapping[int, tuple[float, str]]:
    """Each month's first figure and its row, from the table with so many columns of figures, if whole."""
    pattern = rf"({'|'.join(MONTHS)})\w* \d{{4}} \| (\d+)(?: \| \d+){{{columns - 1}}}$"
    rows = {MONTHS.index(row[1]): (float(row[2]), row[0]) for row in re.finditer(pattern, told, re.MULTILINE)}
    return rows if len(rows) == 12 else {}
