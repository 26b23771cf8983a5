"""Building the JSON schemas that answers must follow."""

from collections.abc import Iterable

Schema = dict[str, object]
TEXT: Schema = {"type": "string"}


def record(**properties: object) -> Schema:
    """Every key is required, because a model may skip an optional one."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def one_of(ids: Iterable[str]) -> Schema:
    return TEXT | ({"enum": listed} if (listed := list(ids)) else {})
