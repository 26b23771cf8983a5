"""Runs of the release gate. Models are the server's, so these belong to no workspace."""

from typing import Any

from sqlalchemy.orm import Mapped

from lti_tool.store.base import Row


class GateRun(Row):
    __tablename__ = "gate_runs"

    verdict: Mapped[str]
    is_whole: Mapped[bool]
    """It was of the bundled cases, and no others."""
    lineup: Mapped[dict[str, Any]]
    record: Mapped[dict[str, Any]]
