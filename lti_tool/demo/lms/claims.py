"""The claims of an id_token, in the shape that Moodle sends."""

import time
from typing import Any

from lti_tool.demo.lms.ags import line_item_url, service_url
from lti_tool.demo.lms.course import COURSE_ID, COURSE_LABEL, COURSE_TITLE, Link
from lti_tool.demo.lms.launches import Launch
from lti_tool.demo.lms.registration import CLIENT_ID, DEPLOYMENT_ID, ISSUER
from lti_tool.demo.lms.site import site
from lti_tool.demo.lms.tokens import SCOPES

LIFETIME_SECONDS = 60
LTI = "https://purl.imsglobal.org/spec/lti/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"


def launch_claims(launch: Launch, nonce: str) -> dict[str, Any]:
    person, link = launch.person, launch.link
    given_name, _, family_name = person.name.partition(" ")
    now = int(time.time())
    return {
        "nonce": nonce,
        "iat": now,
        "exp": now + LIFETIME_SECONDS,
        "iss": ISSUER,
        "aud": CLIENT_ID,
        "sub": person.id,
        "name": person.name,
        "given_name": given_name,
        "family_name": family_name,
        "email": f"{person.id}@example.com",
        LTI + "version": "1.3.0",
        LTI + "message_type": "LtiResourceLinkRequest",
        LTI + "deployment_id": DEPLOYMENT_ID,
        LTI + "target_link_uri": site().tool.launch_url,
        LTI + "roles": [f"http://purl.imsglobal.org/vocab/lis/v2/membership#{person.role}"],
        LTI + "lis": {"person_sourcedid": "", "course_section_sourcedid": ""},
        LTI + "ext": {"user_username": person.id, "lms": "moodle-2"},
        LTI + "context": {
            "id": COURSE_ID,
            "label": COURSE_LABEL,
            "title": COURSE_TITLE,
            "type": ["CourseSection"],
        },
        LTI + "resource_link": {
            "id": link.id,
            "title": link.title,
            "description": link.description,
        },
        LTI + "launch_presentation": {
            "locale": "en",
            "document_target": launch.target,
            "return_url": site().url_for("pages.course"),
        },
        LTI + "tool_platform": {
            # The score rules here are Moodle's, so the tool should treat it as Moodle.
            "product_family_code": "moodle",
            "version": "2024100700",
            "guid": "practice-lms",
            "name": "Practice LMS",
            "description": "Practice LMS",
        },
        LTI + "custom": {"activity": link.activity},
        AGS: _grade_services(link),
    }


def _grade_services(link: Link) -> dict[str, Any]:
    claim = {"scope": list(SCOPES), "lineitems": service_url("ags.line_items")}
    return claim | {"lineitem": line_item_url(link)} if link.graded else claim
