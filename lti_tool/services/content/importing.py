"""What the files of one `greenroom import` come to, given what the workspace already has."""

from collections.abc import Sequence
from uuid import UUID

from engine import files
from engine.content import Content
from evaluators import contents
from lti_tool.authoring.exchange.incoming import Incoming
from lti_tool.authoring.exchange.tables import Remark, placed
from lti_tool.authoring.exchange.workbook import Workbook
from lti_tool.authoring.ids import free_id
from lti_tool.services.content.library import Library


def as_content(
    library: Library, workspace: UUID, brought: Sequence[Incoming], into: str | None
) -> list[Content]:
    """A content file replaces what has its id. A rubric's id is only made up, so it never does."""
    items: list[Content] = []
    for each in brought:
        with placed(each.place):
            if isinstance(each.held, Workbook) or into:
                target = into or _named_in(each)
                earlier = next((item for item in items if item.id == target), None)
                document = files.dump(earlier) if earlier else library.export(workspace, target)
                assets = (earlier.assets if earlier else {}) | each.assets
                changed = contents.validate(each.put_in(document))
                items = [item for item in items if item is not earlier]
                items.append(changed.model_copy(update={"assets": assets}))
            elif isinstance(each.held, Content):
                items.append(each.held)
            else:
                taken = library.ids(workspace) | {item.id for item in items}
                for document in each.as_new():
                    taken.add(free := free_id(document["title"], "rubric", taken))
                    items.append(contents.validate(document | {"id": free}))
    return items


def _named_in(brought: Incoming) -> str:
    if isinstance(brought.held, Workbook) and brought.held.id:
        return brought.held.id
    raise Remark(
        brought.place, "No Settings sheet gives its id. Name the simulation with --into ID."
    )
