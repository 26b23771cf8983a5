"""The services that need no model and no network."""

from typing import Self
from uuid import UUID

from sqlalchemy import select

from config.settings import Settings
from engine.errors import Refusal
from lti_tool.lti.keys import Keys
from lti_tool.lti.tokens import new_token
from lti_tool.services.admin.accounts import Accounts
from lti_tool.services.admin.gate import Gate
from lti_tool.services.admin.privacy import Privacy
from lti_tool.services.admin.workspaces import Workspaces
from lti_tool.services.calibration.keeping import Samples
from lti_tool.services.calibration.runs import Runs
from lti_tool.services.content.assets import Assets
from lti_tool.services.content.library import Library
from lti_tool.services.lms.platforms import Platforms
from lti_tool.services.studio.authors import Authors
from lti_tool.services.studio.drafts import Drafts
from lti_tool.services.studio.shelf import Shelf
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Secret, Workspace

DEFAULT_WORKSPACE = "default"


class Tool:
    """What an administrator's commands need."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.keys = Keys(self.database)
        self.library = Library(self.database)
        self.drafts = Drafts(self.database, self.library)
        self.shelf = Shelf(self.database)
        self.assets = Assets(self.database)
        self.authors = Authors(self.database)
        self.platforms = Platforms(self.database)
        self.accounts = Accounts(self.database)
        self.samples = Samples(self.database)
        self.calibrations = Runs(self.database, settings)
        self.privacy = Privacy(self.database)
        self.gate = Gate(self.database, settings)
        self.workspaces = Workspaces(self.database, settings)

    def prepare(self) -> Self:
        self.database.migrate()
        self.keys.ensure()
        return self

    def secret(self, name: str) -> str:
        with self.database.writing() as db:
            return get_or_create(db, Secret, {"name": name}, value=new_token()).value

    def workspace(self, name: str = DEFAULT_WORKSPACE, *, create: bool = True) -> UUID:
        with self.database.writing() as db:
            known = create or name == DEFAULT_WORKSPACE
            if not (known or db.scalar(select(Workspace).filter_by(name=name))):
                raise Refusal(f"There is no workspace {name}. Make it with `workspace --create`.")
            return get_or_create(db, Workspace, {"name": name}).id
