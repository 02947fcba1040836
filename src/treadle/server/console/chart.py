"""Spend over time, as the paths of a small SVG."""

from dataclasses import dataclass
from datetime import UTC, datetime

from treadle.core.usage import Budget, Limit, Spend
from treadle.host.spending import Payment
from treadle.server.console import labels

WIDTH, HEIGHT = 240, 64


@dataclass(frozen=True)
class Chart:
    line: str
    limit: float | None  # how far down the budget's line is
    title: str
    bound: str
    began: datetime
    ended: datetime


def chart(began: datetime, payments: list[Payment], spend: Spend, budget: Budget) -> Chart | None:
    """In dollars where all prices are known, unless the budget is only in tokens."""
    in_dollars = bool(spend.known_cost) and (budget.cost_usd is not None or budget.tokens is None)
    unit: Limit = "cost_usd" if in_dollars else "tokens"
    start, total = began.timestamp(), 0.0
    span = max(payments[-1][0] - start, 1e-3) if payments else 1
    steps: dict[int, float] = {}  # one to a pixel
    for at, dollars, tokens in payments:
        steps[round(max(at - start, 0) / span * (WIDTH - 8))] = total = total + (dollars if in_dollars else tokens)
    if not total:
        return None
    steps[WIDTH - 8] = total = max(total, getattr(spend, unit))  # the totals also count threads that were deleted
    limit = getattr(budget, unit)
    scale = (HEIGHT - 6) / max(total, limit or 0)
    line = "".join(f"H{x}V{HEIGHT - spent * scale:.1f}" for x, spent in steps.items())
    bound = "" if limit is None else labels.amount(unit, limit)
    title = f"{labels.LIMITS[unit]} over time: {labels.amount(unit, total)}{bound and f' of {bound}'}"
    height = None if limit is None else round(HEIGHT - limit * scale, 1)
    return Chart(f"M0 {HEIGHT}{line}H{WIDTH}", height, title, bound, began, datetime.fromtimestamp(start + span, UTC))
