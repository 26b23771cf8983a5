"""The tables. A change here needs a migration, and a test holds the two together."""

from lti_tool.store.tables.courses import (
    Account,
    Invitation,
    Link,
    Login,
    Member,
    Person,
    Platform,
    Preset,
    Visit,
)
from lti_tool.store.tables.reviews import Comparison, Flag, Mark, Ruling
from lti_tool.store.tables.work import Attempt, Delivery, Event, Part, StoredResult
from lti_tool.store.tables.workspaces import (
    Content,
    Secret,
    SigningKey,
    Spending,
    Version,
    Workspace,
)

__all__ = [
    "Account",
    "Attempt",
    "Comparison",
    "Content",
    "Delivery",
    "Event",
    "Flag",
    "Invitation",
    "Link",
    "Login",
    "Mark",
    "Member",
    "Part",
    "Person",
    "Platform",
    "Preset",
    "Ruling",
    "Secret",
    "SigningKey",
    "Spending",
    "StoredResult",
    "Version",
    "Visit",
    "Workspace",
]
