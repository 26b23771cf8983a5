"""Adding links to the course by choosing them in the tool."""

from secrets import token_urlsafe
from typing import Annotated, Literal

import jwt
from flask import Blueprint, Response, abort, render_template, request, url_for
from pydantic import BaseModel, Field, ValidationError

from lti_tool.demo.lms.activities import framed
from lti_tool.demo.lms.launches import DEEP_LINKING, LTI, Launch
from lti_tool.demo.lms.messages import ContentItem, first_fault
from lti_tool.demo.lms.oidc import begin
from lti_tool.demo.lms.registration import DEPLOYMENT_ID, ISSUER
from lti_tool.demo.lms.site import require_instructor, site, viewer

deep_linking = Blueprint("deep_linking", __name__, url_prefix="/add")


class DeepLinkingResponse(BaseModel):
    message_type: Annotated[Literal["LtiDeepLinkingResponse"], Field(alias=LTI + "message_type")]
    version: Annotated[Literal["1.3.0"], Field(alias=LTI + "version")]
    deployment_id: Annotated[str, Field(alias=LTI + "deployment_id")]
    items: Annotated[list[ContentItem] | None, Field(alias=DEEP_LINKING + "content_items")] = None


@deep_linking.get("")
def picker() -> str:
    require_instructor("add an activity")
    return framed("Add an activity", url_for(".start"))


@deep_linking.get("/start")
def start() -> Response:
    require_instructor("add an activity")
    # The answer is posted from the tool's site, without our cookie, so its address has to vouch.
    site().open_pickers.add(key := token_urlsafe())
    settings = {
        "accept_types": ["ltiResourceLink"],
        "accept_presentation_document_targets": ["frame", "iframe", "window"],
        "accept_multiple": True,
        "auto_create": False,
        "deep_link_return_url": site().url_for(".finish", sesskey=key),
    }
    return begin(
        Launch(
            viewer(),
            link=None,
            url=site().tool.launch_url,
            message_type="LtiDeepLinkingRequest",
            claims={DEEP_LINKING + "deep_linking_settings": settings},
        )
    )


@deep_linking.post("/return")
def finish() -> str:
    key = request.args.get("sesskey", "")
    if key not in site().open_pickers:
        abort(404, "This choice has been made already. Add the activity again.")
    items = _verified_items(request.form.get("JWT", ""))
    placed = [site().mode.place(item, alone=len(items) == 1) for item in items]
    site().open_pickers.discard(key)
    for link, column, settings in placed:
        site().course.add_link(link, column, settings)
    return render_template("added.html", links=[link for link, _, _ in placed])


def _verified_items(token: str) -> list[ContentItem]:
    try:
        claims = site().tokens.signed_by_tool(token, audience=ISSUER, require=["nonce"])
        response = DeepLinkingResponse.model_validate(claims)
    except jwt.PyJWTError as error:
        abort(400, f"The tool's answer could not be verified. {error}")
    except ValidationError as error:
        abort(400, f"The tool's answer is malformed. {first_fault(error)}")
    if response.deployment_id != DEPLOYMENT_ID:
        abort(400, "The tool's answer is for another deployment.")
    return response.items or []
