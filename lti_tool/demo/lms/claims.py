"""The claims of an id_token."""

import time
from typing import Any

from lti_tool.demo.lms.ags import line_item_url
from lti_tool.demo.lms.course import CONTEXT, Link
from lti_tool.demo.lms.launches import LTI, Launch
from lti_tool.demo.lms.registration import CLIENT_ID, DEPLOYMENT_ID, ISSUER
from lti_tool.demo.lms.services import service_url
from lti_tool.demo.lms.site import site
from lti_tool.demo.lms.tokens import GRADE_SCOPES

LIFETIME_SECONDS = 60
AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"


def launch_claims(launch: Launch, nonce: str) -> dict[str, Any]:
    now = int(time.time())
    return {
        "nonce": nonce,
        "iat": now,
        "exp": now + LIFETIME_SECONDS,
        "iss": ISSUER,
        "aud": CLIENT_ID,
        "sub": launch.person.id,
        **launch.person.details,
        LTI + "version": "1.3.0",
        LTI + "message_type": launch.message_type,
        LTI + "deployment_id": DEPLOYMENT_ID,
        LTI + "target_link_uri": launch.url,
        LTI + "context": {**CONTEXT, "type": ["CourseSection"]},
        LTI + "launch_presentation": {"locale": "en"},
        LTI + "custom": site().mode.custom(launch.custom),
        AGS: _grade_services(launch.link),
        NRPS: {
            "context_memberships_url": site().url_for("nrps.memberships"),
            "service_versions": ["2.0"],
        },
        **(_link_claims(launch.link, launch.target) if launch.link else {}),
        **site().mode.claims(launch.person),
        **launch.claims,
    }


def _link_claims(link: Link, target: str) -> dict[str, Any]:
    return {
        LTI + "resource_link": {
            "id": link.id,
            "title": link.title,
            "description": link.description,
        },
        LTI + "launch_presentation": {
            "locale": "en",
            "document_target": target,
            "return_url": site().url_for("pages.course"),
        },
    }


def _grade_services(link: Link | None) -> dict[str, Any]:
    claim = {"scope": list(GRADE_SCOPES), "lineitems": service_url("ags.line_items")}
    column = site().mode.launch_column(link) if link else None
    return claim | {"lineitem": line_item_url(column)} if column else claim
