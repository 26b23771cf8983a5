"""Routes whose annotations both parse the request and write the OpenAPI document."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar, get_type_hints

from flask import Blueprint, Response, request
from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from lti_tool.web import rates
from lti_tool.web.context import parsed

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")
View = TypeVar("View", bound=Callable[..., BaseModel])


class Problem(BaseModel):
    """RFC 9457. 402: budget spent. 409: not now. 422: see `detail`. 429 and 503: try again."""

    type: str
    title: str
    status: int
    detail: str
    request_id: str


@dataclass(frozen=True)
class _Operation:
    method: str
    path: str
    view: Callable[..., BaseModel]
    body: type[BaseModel] | None
    query: type[BaseModel] | None
    reply: type[BaseModel]


_OPERATIONS: list[_Operation] = []


def operation(method: str, path: str) -> Callable[[View], View]:
    """A parameter named `body` is read from the JSON sent, and `query` from the address."""

    def register(view: View) -> View:
        hints = get_type_hints(view)
        found = _Operation(
            method, path, view, hints.get("body"), hints.get("query"), hints["return"]
        )

        def answer(**arguments: Any) -> dict[str, Any]:
            rates.limit(rates.ONE_ADDRESS)
            if found.body:
                arguments["body"] = parsed(found.body, request.get_data() or b"{}")
            if found.query:
                arguments["query"] = parsed(found.query, request.args.to_dict())
            return view(**arguments).model_dump(mode="json")

        _OPERATIONS.append(found)
        rule = re.sub(r"\{(\w+)\}", r"<\1>", path)
        blueprint.add_url_rule(rule, view.__name__, answer, methods=[method])
        return view

    return register


@blueprint.after_app_request
def _allow_any_page(response: Response) -> Response:
    """No cookie is involved. A page that a key does not allow is refused, and may read why."""
    if request.path.startswith("/api/"):
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Allow-Methods"] = "GET, POST, PUT"
        response.headers["Access-Control-Allow-Headers"] = "Content-Type"
        response.headers["Access-Control-Expose-Headers"] = "Retry-After"
        response.headers["Access-Control-Max-Age"] = "7200"
    return response


def _json(model: type[BaseModel], kind: str = "application/json") -> dict[str, Any]:
    return {"content": {kind: {"schema": {"$ref": f"#/components/schemas/{model.__name__}"}}}}


def _described(found: _Operation) -> dict[str, Any]:
    formats = {"session_id": {"format": "uuid"}}
    parameters = [
        {"name": name, "in": place, "required": place == "path"}
        | {"schema": {"type": "string", **formats.get(name, {})}}
        for place, names in (
            ("path", re.findall(r"\{(\w+)\}", found.path)),
            ("query", found.query.model_fields if found.query else ()),
        )
        for name in names
    ]
    return {
        "operationId": found.view.__name__,
        "summary": found.view.__doc__,
        "parameters": parameters,
        **({"requestBody": _json(found.body)} if found.body else {}),
        "responses": {
            "200": {"description": "Done.", **_json(found.reply)},
            "default": {"description": "Refused.", **_json(Problem, "application/problem+json")},
        },
    }


@blueprint.get("/openapi.json")
@cache
def openapi() -> dict[str, Any]:
    models: list[tuple[type[BaseModel], JsonSchemaMode]] = [(Problem, "serialization")]
    paths: dict[str, dict[str, Any]] = {}
    for found in _OPERATIONS:
        models += [(found.reply, "serialization")]
        models += [(found.body, "validation")] if found.body else []
        paths.setdefault(f"/api/v1{found.path}", {})[found.method.lower()] = _described(found)
    schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")[1]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Greenroom", "version": version("greenroom")},
        "paths": paths,
        "components": {"schemas": schemas["$defs"]},
    }
