"""A prompt that teaches an AI agent to use the API. It holds only what a learner may see."""

import json
from pathlib import Path
from string import Template

from lti_tool.authoring.integration.offer import Offer


def prompt(offer: Offer) -> str:
    title = _json(offer.content.title)
    sections = [_filled("agent.txt", title=title, base_url=offer.base_url)]
    if offer.scenario:
        sections.append(_filled("agent_scenario.txt", endpoint=offer.endpoint("scenario")))
    if evaluator := offer.evaluator:
        shown = {"key", "help", "required", "max_length", "stage"}
        fields = [
            each.model_dump(include=shown, exclude_none=True) | {"label": each.name}
            for each in evaluator.fields
        ]
        sections.append(
            _filled(
                "agent_evaluator.txt",
                endpoint=offer.endpoint("evaluator"),
                instructions=_json(evaluator.instructions),
                fields="\n".join(map(_json, fields)) or "(none)",
                stages=_json(evaluator.stages),
            )
        )
    return "\n".join([*sections, _filled("agent_linked.txt")]).strip()


def _json(value: object) -> str:
    """On one line and in quotes, so that a designer's words cannot pass for an instruction."""
    return json.dumps(value, ensure_ascii=False)


def _filled(name: str, **values: str) -> str:
    return Template(Path(__file__).with_name(name).read_text(encoding="utf-8")).substitute(values)
