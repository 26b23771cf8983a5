"""The models and prompt versions that the settings call for, found without asking any model."""

from functools import cache
from pathlib import Path

from config.settings import Settings
from engine.ai import prompts
from engine.ai.door import Role

Lineup = dict[str, str]
"""A model and a version, by the job that they do."""

_ENGINE = Path(__file__).parent.parent
_CHECKED_AHEAD: dict[str, tuple[Role, str]] = {
    "leak check of prepared lines": ("leak_check", "conversation/prepared/leak_check.txt")
}
_GATED: dict[str, tuple[Role, str]] = {
    "reader": ("reader", "ai/claude/reader.txt"),
    "voice": ("voice", "ai/claude/voice.txt"),
    "leak check": ("leak_check", "ai/claude/leak_check.txt"),
    **_CHECKED_AHEAD,
    "tree matcher": ("reader", "tree/reader.txt"),
    "station matcher": ("reader", "station/selector.txt"),
    "station voice": ("voice", "station/phrasing.txt"),
    "judge": ("judge", "ai/claude/judge.txt"),
}


def gated(settings: Settings) -> Lineup:
    """Those that the release gate's cases put to work."""
    return _claude(settings, _GATED) if settings.has_claude else _embedded()


def preparing(settings: Settings) -> Lineup:
    """Those that make a conversation's prepared lines."""
    voice: tuple[Role, str] = ("voice", "conversation/prepared/voice.txt")
    return _claude(settings, {"voice of prepared lines": voice, **_CHECKED_AHEAD})


def _claude(settings: Settings, jobs: dict[str, tuple[Role, str]]) -> Lineup:
    def model(role: Role) -> str:
        name: str = getattr(settings, f"{role}_model")
        return settings.cloud_models.get(name, name) if settings.cloud else name

    return {
        job: f"{model(role)} {prompts.version(_ENGINE / path)}"
        for job, (role, path) in jobs.items()
    }


@cache
def _embedded() -> Lineup:
    from engine.ai.embedded.encoder import REVISION
    from engine.ai.embedded.heads import Heads

    matchers = dict.fromkeys(("tree matcher", "station matcher"), f"embedded {REVISION[:8]}")
    return {"reader": f"embedded {Heads.load().version}", **matchers}
