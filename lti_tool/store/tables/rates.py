"""Rate limits that several processes share."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Base


class RateWindow(Base):
    __tablename__ = "rate_windows"

    key: Mapped[str] = mapped_column(primary_key=True)
    """A digest, since what is counted may be an address or a session id."""
    used: Mapped[int]
    ends_at: Mapped[datetime]
