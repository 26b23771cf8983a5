"""Uploaded files. They are in the database, so that every node has them."""

from io import BytesIO
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine.content import MAX_ASSET_BYTES, asset_id
from engine.errors import N_, Refusal
from lti_tool.authoring import paths
from lti_tool.authoring.paths import Document
from lti_tool.services.errors import NotFound
from lti_tool.store.database import Database, get_or_create
from lti_tool.store.tables import Asset


def named_in(document: Document) -> set[str]:
    references = document.get("references")
    names = [paths.get(each, ("file",)) for each in references if each] if references else []
    names.append(paths.get(document, ("scene", "background")))
    return {name for name in names if isinstance(name, str) and name.startswith("asset:")}


def picture_type(data: bytes) -> str | None:
    from PIL import Image

    try:
        return Image.open(
            BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF")
        ).get_format_mimetype()
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def store(db: Session, workspace: UUID, data: bytes) -> str:
    if not 0 < len(data) <= MAX_ASSET_BYTES:
        raise Refusal(
            N_("A file cannot be empty, or larger than %(size)d MB."), size=MAX_ASSET_BYTES // 10**6
        )
    key = {"workspace_id": workspace, "name": asset_id(data)}
    return get_or_create(db, Asset, key, data=data).name


def missing(db: Session, workspace: UUID, document: Document) -> set[str]:
    named = named_in(document)
    held = select(Asset.name).filter_by(workspace_id=workspace).where(Asset.name.in_(named))
    return named - set(db.scalars(held)) if named else named


class Assets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, workspace: UUID, data: bytes) -> str:
        with self._database.writing() as db:
            return store(db, workspace, data)

    def get(self, workspace: UUID, name: str) -> bytes:
        with self._database.reading() as db:
            data = db.scalar(select(Asset.data).filter_by(workspace_id=workspace, name=name))
        if data is None:
            raise NotFound
        return data
