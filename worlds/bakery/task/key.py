"""The answer key: the best plan, and the two ends of the scale."""

from dataclasses import dataclass, replace

from .economics import profit
from .plan import Order
from .search import best_plan, managers_plan
from .shop import Shop

_EVIDENCE = {"repair": "Verdict: repairable", "move": "Idle since the refit", "sell": "pause either line"}


@dataclass(frozen=True)
class Key:
    managers_profit: float
    best_profit: float
    best_plan: tuple[Order, ...]

    @property
    def margin(self) -> float:
        """A plan this close to the best scores 1: a tenth of the scale, to the nearest £10."""
        return round((self.best_profit - self.managers_profit) / 10, -1)

    def reward(self, pounds: float) -> float:
        if pounds <= self.managers_profit:
            return 0.0
        if pounds >= self.best_profit - self.margin:
            return 1.0
        return round((pounds - self.managers_profit) / (self.best_profit - self.managers_profit), 4)


def key_of(shop: Shop) -> Key:
    """The search takes milliseconds, so the key is never stored and can't fall behind the records."""
    best = best_plan(shop)
    orders = tuple(replace(order, quote=_EVIDENCE.get(order.action, order.item)) for order in best.orders)
    return Key(profit(managers_plan(shop), shop), best.profit, orders)
