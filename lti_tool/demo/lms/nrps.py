"""Names and Role Provisioning Services: who is in the course."""

from flask import Blueprint, Response
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.course import CONTEXT
from lti_tool.demo.lms.services import LARGEST_PAGE, answer, page_of, refused, require
from lti_tool.demo.lms.site import site
from lti_tool.demo.lms.tokens import READ_ROSTER

MEMBERSHIPS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"

nrps = Blueprint("nrps", __name__)
nrps.register_error_handler(HTTPException, refused)


@nrps.get("/lti/memberships")
def memberships() -> Response:
    require(READ_ROSTER)
    page, headers = page_of(site().roster.members, LARGEST_PAGE)
    members = [
        {"status": "Active", "roles": [site().mode.roster_role(person)], "user_id": person.id}
        | person.details
        for person in page
    ]
    body = {"id": site().url_for("nrps.memberships"), "context": CONTEXT, "members": members}
    return answer(body, MEMBERSHIPS, headers)
