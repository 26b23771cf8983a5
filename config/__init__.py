"""Typed settings and the example content."""

from pathlib import Path


def example_files() -> list[Path]:
    return sorted(Path(__file__).with_name("examples").glob("*.yaml"))


def case_files() -> list[Path]:
    """The release gate's cases."""
    return sorted(Path(__file__).with_name("cases").glob("*.yaml"))


def case_content_files() -> list[Path]:
    """All that those cases are for: the examples, and content that is only there to be tested."""
    return [*example_files(), *Path(__file__).with_name("cases").glob("content/*.yaml")]
