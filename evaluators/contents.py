"""Every kind of content: reading it, and checking it."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import ValidationError

from engine import files, formats
from engine.ai.judging import CONVERSATION
from engine.content import Content
from engine.errors import N_, ContentError
from engine.faults import Fault, faults_in
from engine.play import Finding
from engine.scenario import Scenario
from engine.text_checks import shown
from evaluators.activity import Activity
from evaluators.schema import Evaluator

_KINDS: dict[str, type[Content]] = {"evaluator": Evaluator, "activity": Activity}


def read(path: Path) -> Content:
    return files.read(path, validate)


def validate(document: object) -> Content:
    return schema_of(document).model_validate(document)


def schema_of(document: object) -> type[Content]:
    if not isinstance(document, dict) or str(document.get("kind")) not in ("scenario", *_KINDS):
        raise ContentError("the file must have `kind: scenario`, `evaluator` or `activity`")
    if document["kind"] != "scenario":
        return _KINDS[document["kind"]]
    if (found := formats.FORMATS.get(str(document.get("format")))) is None:
        raise ContentError(f"`format` must be one of: {', '.join(formats.FORMATS)}")
    return found.schema


def faults(document: object) -> list[Fault]:
    """What keeps it from being valid. Faults between parts show once each part is sound."""
    try:
        validate(document)
    except ValidationError as error:
        return faults_in(error)
    except ContentError as error:
        is_scenario = isinstance(document, dict) and document.get("kind") == "scenario"
        return [Fault(("format" if is_scenario else "kind",), error.message, error.values)]
    return []


def check(content: Content, others: Mapping[str, Content] | None = None) -> list[Finding]:
    """An activity is checked against those of `others` that it names."""
    if isinstance(content, Scenario):
        return formats.check(content)
    if isinstance(content, Evaluator):
        return [Finding.of(N_("No text for students repeats guidance"), _shown_guidance(content))]
    if isinstance(content, Activity):
        return [Finding.of(N_("Its parts fit together"), _misfits(content, others or {}))]
    return []


def _shown_guidance(evaluator: Evaluator) -> Iterator[Fault]:
    message = N_(
        "Students would read “%(guidance)s” here, which is meant for the judge. Take it out."
    )
    read = evaluator.model_dump(
        include={"summary": True, "instructions": True, "fields": {"__all__": {"help"}}}
    )
    guided = [evaluator, *evaluator.fields, *(criterion for _, criterion in evaluator.rubric)]
    for guidance in filter(None, (getattr(each, "guidance", None) for each in guided)):
        for each in shown(read):
            if guidance.casefold() in each.text.casefold():
                yield Fault(each.at, message, {"guidance": guidance})


def _misfits(activity: Activity, others: Mapping[str, Content]) -> Iterator[Fault]:
    for kind, part_id in activity.parts.items():
        if (part := others.get(part_id)) and part.kind != kind:
            message = N_("“%(title)s” is another kind of content. Choose one that fits here.")
            yield Fault((kind,), message, {"title": part.title})
    evaluator = others.get(activity.evaluator or "")
    if isinstance(evaluator, Evaluator) and not (
        activity.scenario and activity.judge_sees_transcript
    ):
        at = ("judge_sees_transcript" if activity.scenario else "scenario",)
        unseen = [
            c.title or c.id
            for _, c in evaluator.rubric
            if c.assessed and set(c.scope) == {CONVERSATION}
        ]
        message = N_(
            "“%(title)s” is judged on a conversation that the judge will not see. Give the "
            "activity a scenario, and let the judge see its transcript."
        )
        for title in unseen if evaluator.fields else [evaluator.title]:
            yield Fault(at, message, {"title": title})
