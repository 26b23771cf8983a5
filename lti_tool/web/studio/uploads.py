"""Putting an uploaded picture or file into a draft."""

from flask import request

from engine.errors import N_, Refusal
from lti_tool.authoring import lists, paths
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape
from lti_tool.services.content.assets import picture_type
from lti_tool.web.context import services
from lti_tool.web.studio.context import author


def _keep(data: bytes) -> str:
    return services().tool.assets.put(author().workspace_id, data)


def with_picture(document: Document) -> Document:
    picture = request.form.get("picture-address", "").strip()
    if upload := request.files.get("picture"):
        if picture_type(data := upload.read()) is None:
            raise Refusal(N_("That is not a PNG, JPEG, WebP or GIF picture."))
        picture = _keep(data)
    if not picture:
        raise Refusal(N_("Choose a picture, or give its address."))
    scene = {"icon": "💬", "caption": document.get("title")} | (document.get("scene") or {})
    return document | {"scene": scene | {"background": picture}}


def with_file(root: Shape, document: Document) -> tuple[Document, Path]:
    if not (upload := request.files.get("file")):
        raise Refusal(N_("Choose a file first."))
    document, at = lists.add(root, document, ("references",))
    reference = {"title": (upload.filename or "")[-200:], "file": _keep(upload.read())}
    return paths.put(document, at, reference), at
