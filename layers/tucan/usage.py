"""What each step of a turn took and cost."""

from collections.abc import Sequence
from decimal import Decimal

from tucan.clinics.clinic import Price
from tucan.models import Json, Model

_MILLION = 1_000_000


class Tokens(Model):
    input: int = 0
    output: int = 0
    reasoning: int = 0
    estimated: bool = False
    """The provider sent no counts, as when a stream is cut off."""


class StepUsage(Model):
    step: str
    ms: int
    model: str | None = None
    tokens: Tokens = Tokens()
    cost: Decimal | None = Decimal(0)
    """None when the model's price is unknown."""


def cost_of(tokens: Tokens, price: Price | None) -> Decimal | None:
    if price is None:
        return None
    return (tokens.input * price.input + tokens.output * price.output) / _MILLION


def total(steps: Sequence[StepUsage]) -> Json:
    costs = [step.cost for step in steps if step.cost is not None]
    return {
        "modelCalls": sum(step.model is not None for step in steps),
        "inputTokens": sum(step.tokens.input for step in steps),
        "outputTokens": sum(step.tokens.output for step in steps),
        "cost": float(sum(costs)) if len(costs) == len(steps) else None,
    }
