"""The JSON Schema of a content file."""

from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from engine.content import Content
from engine.formats import FORMATS
from evaluators.activity import Activity
from evaluators.schema import Evaluator


@cache
def json_schema() -> dict[str, Any]:
    models: list[type[Content]] = [*(each.schema for each in FORMATS.values()), Evaluator, Activity]
    choices, definitions = models_json_schema([(model, "validation") for model in models])
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "Greenroom content",
        "description": "A scenario, an evaluator or an activity.",
        "oneOf": list(choices.values()),
        **definitions,
    }
