"""The variables and triggers that a Storyline course needs for one piece of content."""

import json
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Literal

from engine.errors import N_
from evaluators.schema import FINAL, WorkField
from lti_tool.authoring.integration.offer import Offer


@dataclass(frozen=True)
class Variable:
    name: str
    type: Literal["Text", "Number", "True/False"]
    holds: str


@dataclass(frozen=True)
class Guide:
    entries: list[WorkField]
    """The fields that a text entry's variable fills."""
    unmapped: list[WorkField]
    variables: list[Variable]
    """Those that the bridge writes."""
    loader: str
    buttons: dict[str, str]
    """A script for each stage, the final one last."""
    web_object: str | None
    verdict: str
    """The prefix of the variables to branch on."""
    try_again: str = "Greenroom.tryAgain();"


def guide(offer: Offer) -> Guide:
    fields = offer.evaluator.fields if offer.evaluator else ()
    entries = [each for each in fields if each.variable]
    stages = offer.evaluator.stages if offer.evaluator else []
    sent = {FINAL, *(each.stage for each in entries)}
    verdict = "Overall" if offer.is_linked else "Eval" if offer.evaluator else "Scenario"
    loader = Template(Path(__file__).with_name("loader.js").read_text(encoding="utf-8"))
    return Guide(
        entries=entries,
        unmapped=[each for each in fields if not each.variable],
        variables=_variables(offer, verdict),
        loader=loader.substitute(base_url=offer.base_url).strip(),
        buttons={stage: _submit(offer.key, stage) for stage in stages if stage in sent},
        web_object=f"{offer.hosted_url}?part=scenario" if offer.scenario else None,
        verdict=verdict,
    )


def _submit(key: str, stage: str) -> str:
    arguments = [key] if stage == FINAL else [key, {"stage": stage}]
    return f"submitEvaluator({', '.join(map(json.dumps, arguments))});"


def _variables(offer: Offer, verdict: str) -> list[Variable]:
    variables = []
    if offer.evaluator:
        variables += [
            Variable("Eval_Status", "Text", N_("How the written work stands")),
            Variable("Eval_Pass", "True/False", N_("Whether the written work passed")),
            Variable("Eval_Score", "Number", N_("Its score, from 0 to 100")),
            Variable("Eval_Feedback", "Text", N_("The written feedback")),
            Variable("Eval_Waiting", "Text", N_("What it waits for: conversation or ai_service")),
        ]
    if offer.scenario:
        variables += [
            Variable(f"{verdict}_Status", "Text", N_("How the whole attempt stands")),
            Variable(f"{verdict}_Pass", "True/False", N_("Whether the whole attempt passed")),
            Variable(f"{verdict}_Score", "Number", N_("Its score, from 0 to 100")),
        ]
    return [
        *variables,
        Variable("Eval_Error", "Text", N_("What went wrong, in words fit to show")),
        Variable("Eval_Session", "Text", N_("Lets a learner carry on where they stopped")),
    ]
