"""Bringing files into an author's drafts. Nobody else's content is ever replaced."""

from engine.errors import N_
from lti_tool.authoring.exchange.incoming import Incoming
from lti_tool.authoring.exchange.tables import Remark
from lti_tool.authoring.paths import Document
from lti_tool.services.content import assets
from lti_tool.services.studio.drafts import Draft
from lti_tool.services.tool import Tool
from lti_tool.store.tables import Person

_IMPORTED = N_("Imported")


def as_new(tool: Tool, author: Person, brought: Incoming) -> list[Draft]:
    documents = brought.as_new()
    for document in documents:
        _keep_assets(tool, author, brought, document)
    return [tool.drafts.create(author, document, _IMPORTED) for document in documents]


def into(tool: Tool, author: Person, draft: Draft, brought: Incoming) -> Draft:
    document = brought.put_in(draft.document)
    _keep_assets(tool, author, brought, document)
    return tool.drafts.save(author, draft.row.slug, document, draft.revision, _IMPORTED)


def _keep_assets(tool: Tool, author: Person, brought: Incoming, document: Document) -> None:
    with tool.database.writing() as db:
        for name in assets.missing(db, author.workspace_id, document):
            if name not in brought.assets:
                message = N_("It names the file %(name)s, which did not come with it.")
                raise Remark(brought.place, message, name=name)
            assets.store(db, author.workspace_id, brought.assets[name])
