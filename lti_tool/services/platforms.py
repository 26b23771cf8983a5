"""Registrations with an LMS."""

from uuid import UUID

from pydantic import BaseModel, ConfigDict

from config.settings import SecureUrl
from engine.errors import Refusal
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Platform


class Registration(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, str_min_length=1)

    issuer: str
    client_id: str
    deployment_id: str
    auth_url: SecureUrl
    token_url: SecureUrl
    jwks_url: SecureUrl


class Platforms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, workspace: UUID, registration: Registration) -> Platform:
        """Registering again adds the deployment and replaces the addresses."""
        urls = registration.model_dump(include={"auth_url", "token_url", "jwks_url"})
        key = registration.model_dump(include={"issuer", "client_id"})
        with self._database.writing() as db:
            platform = get_or_create(
                db, Platform, key, workspace_id=workspace, deployment_ids=[], **urls
            )
            if platform.workspace_id != workspace:
                raise Refusal("That issuer and client id are registered in another workspace.")
            platform.deployment_ids = sorted({*platform.deployment_ids, registration.deployment_id})
            for name, url in urls.items():
                setattr(platform, name, url)
        return platform
