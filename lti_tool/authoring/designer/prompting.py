"""The designer's system prompt, which is the same for all content of a format and so is cached."""

import json
from functools import cache
from pathlib import Path

from config import example_files
from engine import files
from evaluators import contents
from lti_tool.authoring.designer.edits import PROTECTED

PROMPT = Path(__file__).with_name("designer.txt")

_EXAMPLES = {
    "activity": "coach-and-record",
    "conversation": "wrong-parcels",
    "evaluator": "handover-note",
    "simulation": "open-day",
    "station": "stomach-pain",
    "tree": "not-presenting",
}


@cache
def prompt_values(form: str) -> dict[str, str]:
    example = contents.read(next(p for p in example_files() if p.stem == _EXAMPLES[form]))
    return {
        "protected": ", ".join(PROTECTED),
        "guide": PROMPT.with_name("guides").joinpath(f"{form}.txt").read_text(encoding="utf-8"),
        "schema": json.dumps(type(example).model_json_schema(), ensure_ascii=False),
        "example": json.dumps(files.dump(example), ensure_ascii=False),
    }
