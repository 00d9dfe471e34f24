"""What a plan does to 12 months' profit, by the company's own costing guide. Costs are negative."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from .plan import Months, Order
from .shop import Shop, Unit

Lines = dict[str, float]  # pounds, by line of the profit statement


@dataclass(frozen=True)
class Year:
    """A plan as what happens in which months."""

    running: Mapping[Unit, Months]
    selling: Mapping[str, Months]

    @classmethod
    def of(cls, orders: Iterable[Order], shop: Shop) -> "Year":
        """Lines for the same item are one order, so repeating a line gains nothing."""
        running: dict[Unit, Months] = defaultdict(frozenset)
        selling: dict[str, Months] = {"scoops": frozenset(), "tubs": frozenset()}
        for order in orders:
            if order.action == "sell":
                selling[order.item] |= order.months
            elif unit := shop.unit(order.action, order.item):
                running[unit] |= order.months
        return cls(dict(running), selling)


def statement(year: Year, shop: Shop) -> Lines:
    """The profit statement of a plan that breaks no rule."""
    parts = [old_cabinet(year.running.keys(), shop)]
    for unit, months in year.running.items():
        parts.append(acquiring(unit, shop))
        parts.append({"rent": -shop.figures["rent"] * months_stored(months, unit.action == "repair")})
        parts += [month_running(unit, shop) for _ in months]
        parts += [month_selling(unit, month, shop) for month in sorted(months & year.selling[unit.product])]
    lines: Lines = defaultdict(float)
    for part in parts:
        for name, pounds in part.items():
            lines[name] += pounds
    return {name: pounds for name, pounds in lines.items() if pounds}


def profit(orders: Iterable[Order], shop: Shop) -> float:
    return to_the_penny(sum(statement(Year.of(orders, shop), shop).values()))


def to_the_penny(pounds: float) -> float:
    return round(round(pounds, 6), 2)  # twice, so that the order of a sum can't tip half a penny


def old_cabinet(units: Collection[Unit], shop: Shop) -> Lines:
    """It stays on the books only if it is repaired and not replaced."""
    if {unit.action for unit in units if unit.kind == "cabinet"} == {"repair"}:
        return {"depreciation": -shop.figures["old_depreciation"]}
    return {"write-off": -shop.figures["book_value"]}


def acquiring(unit: Unit, shop: Shop) -> Lines:
    figures = shop.figures
    if unit.action == "repair":
        return {"repairs": -figures["repair"]}
    if unit.action == "move":
        return {"moves": -figures["move"]}
    if unit.price < figures["capitalised_from"]:
        return {"small equipment": -unit.price, "delivery": -unit.delivery}
    return {"depreciation": -unit.price / figures["depreciation_years"], "delivery": -unit.delivery}


def months_stored(running: Months, here_already: bool) -> int:
    """A unit is in the yard store whenever it has arrived and is switched off."""
    arrives = 0 if here_already else min(running, default=0)
    return 12 - arrives - len(running)


def month_running(unit: Unit, shop: Shop) -> Lines:
    return {"electricity": -unit.kwh * shop.figures["days_a_month"] * shop.figures["pence_per_kwh"] / 100}


def month_selling(unit: Unit, month: int, shop: Shop) -> Lines:
    figures, sold = shop.figures, shop.sales[unit.product][month]
    a_minute_a_day = figures["days_a_month"] * figures["hourly_cost"] / 60
    if unit.kind == "freezer":
        return {
            "tub margin": sold * figures["tub_margin"],
            "staff time": -figures["freezer_minutes"] * a_minute_a_day,
        }
    percent = {7: figures["seven_pan_percent"], 10: figures["ten_pan_percent"]}.get(unit.pans, 100)
    years = figures["repaired_years_per_breakdown" if unit.action == "repair" else "new_years_per_breakdown"]
    return {
        "scoop margin": sold * percent / 100 * figures["scoop_margin"],
        "staff time": -figures["cabinet_minutes"] * a_minute_a_day,
        "stock lost to breakdowns": -figures["stock_loss"] / (12 * years),
    }
