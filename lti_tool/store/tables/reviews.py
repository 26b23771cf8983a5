"""What people say of attempts, and what is counted across them."""

from uuid import UUID

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Owned


class OfAttempt(Owned):
    __abstract__ = True

    attempt_id: Mapped[UUID] = mapped_column(ForeignKey("attempts.id"), index=True)


class Mark(OfAttempt):
    """Whether one criterion of a latest result was missed, so that a class's can be counted."""

    __tablename__ = "marks"

    part: Mapped[str]
    title: Mapped[str]
    missed: Mapped[bool]


class Ruling(OfAttempt):
    """Who voided, reopened, released or regraded an attempt, and why."""

    __tablename__ = "rulings"

    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"))
    action: Mapped[str]
    reason: Mapped[str | None]


class Flag(OfAttempt):
    """A learner disagrees with how something was read or rated."""

    __tablename__ = "flags"

    about: Mapped[str]
    comment: Mapped[str]
    answer: Mapped[str | None]
    answered_by: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"))


class Comparison(OfAttempt):
    """A reviewer's blind rating, or their view of a label, beside the model's."""

    __tablename__ = "comparisons"

    reviewer_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"))
    subject: Mapped[str]
    """`label`, or the part whose criterion it is."""
    name: Mapped[str]
    title: Mapped[str]
    model_said: Mapped[str | None]
    reviewer_said: Mapped[str]
