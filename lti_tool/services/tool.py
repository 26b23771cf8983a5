"""The services that need no model and no network."""

from typing import Self
from uuid import UUID

from config.settings import Settings
from lti_tool.lti.keys import Keys
from lti_tool.lti.tokens import new_token
from lti_tool.services.accounts import Accounts
from lti_tool.services.library import Library
from lti_tool.services.platforms import Platforms
from lti_tool.services.workspaces import Workspaces
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Secret, Workspace


class Tool:
    """What an administrator's commands need."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.keys = Keys(self.database)
        self.library = Library(self.database)
        self.platforms = Platforms(self.database)
        self.accounts = Accounts(self.database)
        self.workspaces = Workspaces(self.database)

    def prepare(self) -> Self:
        self.database.migrate()
        self.keys.ensure()
        return self

    def secret(self, name: str) -> str:
        with self.database.writing() as db:
            return get_or_create(db, Secret, {"name": name}, value=new_token()).value

    def workspace(self, name: str = "default") -> UUID:
        with self.database.writing() as db:
            return get_or_create(db, Workspace, {"name": name}).id
