"""The plan that an agent hands in."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from counterparts.tasks import read_json

SCHEMA = json.loads(Path(__file__).with_name("plan.schema.json").read_bytes())
MONTHS: tuple[str, ...] = tuple(
    SCHEMA["properties"]["orders"]["items"]["properties"]["months"]["items"]["enum"]
)
Months = frozenset[int]  # places in MONTHS: April is 0
ALL_YEAR: Months = frozenset(range(12))


@dataclass(frozen=True)
class Order:
    action: str
    item: str
    months: Months
    quote: str = "-"
    line: int = 0  # where it stands in the submission


def read_plan(text: str) -> list[Order]:
    """Raise Unreadable, naming the line, unless the text fits the schema."""
    plan = read_json(text, SCHEMA)
    return [
        Order(
            order["action"],
            order["item"],
            frozenset(map(MONTHS.index, order["months"])),
            order["quote"],
            plan.lines["orders", place],
        )
        for place, order in enumerate(plan.data["orders"])
    ]


def write_plan(orders: Iterable[Order]) -> str:
    lines = [
        json.dumps(
            {"action": order.action, "item": order.item, "months": names(order.months), "quote": order.quote},
            ensure_ascii=False,
        )
        for order in orders
    ]
    return '{"orders": [' + ",".join(f"\n  {line}" for line in lines) + "\n]}\n"


def names(months: Months) -> list[str]:
    return [MONTHS[month] for month in sorted(months)]
