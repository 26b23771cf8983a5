"""The models that a designer can choose from, at their list prices."""

from dataclasses import dataclass
from typing import Any, Literal, TypeVar

Effort = Literal["low", "medium", "high"]
Count = TypeVar("Count", bound=Any)


@dataclass(frozen=True)
class Model:
    name: str
    input_price: float
    """US dollars for a million tokens, as is `output_price`."""
    output_price: float


MODELS = {
    "claude-sonnet-5-6": Model("Claude Sonnet 5.6", 2, 10),
    "claude-sonnet-5-5": Model("Claude Sonnet 5.5", 2, 10),
    "claude-sonnet-5": Model("Claude Sonnet 5", 2, 10),
    "claude-haiku-5-5": Model("Claude Haiku 5.5", 0.10, 0.50),
    "claude-haiku-4-5": Model("Claude Haiku 4.5", 1, 5),
}


def budgeted(fresh: Count, output: Count, cache_read: Count, cache_write: Count) -> Count:
    """Tokens as a budget counts them: one read from the cache costs a tenth, and counts as that."""
    total: Count = fresh + output + cache_write + cache_read // 10
    return total
