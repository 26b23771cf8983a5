"""The tables. A change here needs a migration, and a test holds the two together."""

from lti_tool.store.tables.calibrations import Calibration, CalibrationCase, KeptSample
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
from lti_tool.store.tables.designs import Design, DesignTurn
from lti_tool.store.tables.drafts import Asset, Editor, Revision
from lti_tool.store.tables.gate import GateRun
from lti_tool.store.tables.rates import RateWindow
from lti_tool.store.tables.reviews import Comparison, Flag, Mark, Ruling
from lti_tool.store.tables.work import Attempt, Delivery, Event, Part, StoredResult
from lti_tool.store.tables.workspaces import (
    Content,
    Secret,
    SigningKey,
    Spending,
    Version,
    Voicing,
    Workspace,
)

__all__ = [
    "Account",
    "Asset",
    "Attempt",
    "Calibration",
    "CalibrationCase",
    "Comparison",
    "Content",
    "Delivery",
    "Design",
    "DesignTurn",
    "Editor",
    "Event",
    "Flag",
    "GateRun",
    "Invitation",
    "KeptSample",
    "Link",
    "Login",
    "Mark",
    "Member",
    "Part",
    "Person",
    "Platform",
    "Preset",
    "RateWindow",
    "Revision",
    "Ruling",
    "Secret",
    "SigningKey",
    "Spending",
    "StoredResult",
    "Version",
    "Visit",
    "Voicing",
    "Workspace",
]
