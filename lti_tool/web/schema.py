"""The JSON Schema of content files, for editors and validators anywhere."""

from flask import Blueprint, Response, jsonify

from lti_tool.authoring.exchange.schema import json_schema

blueprint = Blueprint("schema", __name__)


@blueprint.get("/schema/content.json")
def content() -> Response:
    response = jsonify(json_schema())
    response.access_control_allow_origin = "*"
    response.cache_control.max_age = 300
    return response
