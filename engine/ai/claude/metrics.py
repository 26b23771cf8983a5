"""What this process has asked of models, for Prometheus."""

from prometheus_client import Counter

from engine.ai.door import Usage

CALLS = Counter("greenroom_model_calls", "Tries at a model.", ["model", "outcome"])
_TOKENS = Counter("greenroom_model_tokens", "Tokens used.", ["model", "role", "type"])


def counted(usage: Usage) -> Usage:
    for kind in ("input", "output", "cache_read", "cache_write"):
        _TOKENS.labels(usage.model, usage.role, kind).inc(getattr(usage, f"{kind}_tokens"))
    return usage
