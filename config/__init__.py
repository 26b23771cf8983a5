"""Typed settings and the example content."""

from pathlib import Path


def example_files() -> list[Path]:
    return sorted(Path(__file__).with_name("examples").glob("*.yaml"))
