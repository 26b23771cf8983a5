"""The signed answer that puts chosen activities into a course."""

import time
from collections.abc import Sequence
from uuid import UUID

from pydantic import BaseModel

from engine.content import Content
from lti_tool.lti.claims import DL, LTI, DeepLinking
from lti_tool.lti.keys import Key
from lti_tool.lti.tokens import new_token

COPIED_FROM = {"context_history": "$Context.id.history"}


class Picking(BaseModel):
    """What the answer needs from the request."""

    issuer: str
    client_id: str
    deployment_id: str
    settings: DeepLinking


def item(base_url: str, content: Content, preset_id: UUID, *, graded: bool) -> dict[str, object]:
    # Moodle drops, or never fills, a column whose maximum is not a whole number from 1 to 100.
    column = {"scoreMaximum": 100, "label": content.title, "resourceId": content.id}
    return {
        "type": "ltiResourceLink",
        "title": content.title,
        "url": f"{base_url}/lti/launch",
        "custom": {"activity": content.id, "settings": preset_id.hex, **COPIED_FROM},
        **({"lineItem": column} if graded else {}),
    }


def response(key: Key, picking: Picking, items: Sequence[dict[str, object]]) -> str:
    """PyLTI1p3's own is issued this very second, which Moodle refuses if its clock is behind."""
    data = picking.settings.data
    return key.sign(
        {
            "iss": picking.client_id,
            "aud": picking.issuer,
            "iat": int(time.time()) - 30,
            "exp": int(time.time()) + 600,
            "nonce": new_token(),
            "jti": new_token(),
            f"{LTI}deployment_id": picking.deployment_id,
            f"{LTI}message_type": "LtiDeepLinkingResponse",
            f"{LTI}version": "1.3.0",
            f"{DL}content_items": list(items),
            **({} if data is None else {f"{DL}data": data}),
        }
    )
