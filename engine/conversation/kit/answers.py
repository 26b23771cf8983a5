"""What a designer writes in the kit."""

from pathlib import Path
from typing import Annotated

from pydantic import StringConstraints

from engine import files
from engine.data import Data, Title

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Paragraph = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1500)]
# Short of the limit on a reply, since the template adds a few words to some.
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]


class Answers(Data):
    title: Title
    student: Line
    """Who the student plays."""
    name: Name
    role: Title
    manner: Line = "Plain-spoken. Says little when talked at, and opens up when listened to."
    situation: Paragraph
    opening: Line = "You wanted to see me?"
    pattern: Line
    cause: Line
    own_fix: Line
    early_fix: Line
    proposal: Line


SPOKEN = ("opening", "pattern", "cause", "own_fix", "early_fix", "proposal")
BEFORE_THE_CAUSE = ("title", "student", "role", "manner", "situation", "opening", "early_fix")
"""What a student may meet without having found the cause, apart from the pattern."""


def example() -> Answers:
    return files.read(Path(__file__).with_name("example.yaml"), Answers.model_validate)
