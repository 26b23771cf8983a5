"""The rules for what a learner hands in. Nothing is ever cut to fit."""

from collections.abc import Mapping

from engine.asides import NOTHING_WRITTEN
from engine.errors import N_, Refusal
from evaluators.schema import Evaluator

MAX_TOTAL = 32_000


def merged(
    evaluator: Evaluator, kept: Mapping[str, str], sent: Mapping[str, str]
) -> dict[str, str]:
    """The work so far, in the fields' order, with the latest value of each."""
    work = dict(kept)
    for key, text in sent.items():
        if (field := evaluator.field.get(key)) is None:
            raise Refusal(
                N_("There is no field “%(key).64s”. The fields are: %(keys)s."),
                key=key,
                keys=", ".join(evaluator.field),
            )
        # A form sends two characters for each line break, and the learner typed one.
        work[key] = text.replace("\r\n", "\n").replace("\r", "\n")
        if len(work[key]) > field.max_length:
            raise Refusal(
                N_("“%(name)s” (%(key)s) has %(length)d characters, and may have %(limit)d."),
                name=field.name,
                key=key,
                length=len(work[key]),
                limit=field.max_length,
            )
    if (total := sum(map(len, work.values()))) > MAX_TOTAL:
        raise Refusal(
            N_("The fields have %(length)d characters in all, and may have %(limit)d."),
            length=total,
            limit=MAX_TOTAL,
        )
    return {key: work[key] for key in evaluator.field if key in work}


def check_stage(evaluator: Evaluator, stage: str | None) -> None:
    if stage is not None and stage.lower() not in evaluator.stages:
        raise Refusal(
            N_("There is no stage “%(stage).64s”. The stages are: %(stages)s."),
            stage=stage,
            stages=", ".join(evaluator.stages),
        )


def check_complete(evaluator: Evaluator, work: Mapping[str, str]) -> None:
    blank = [field for field in evaluator.fields if not work.get(field.key, "").strip()]
    if missing := [field for field in blank if field.required]:
        names = ", ".join(f"“{field.name}” ({field.key})" for field in missing)
        raise Refusal(N_("Please fill in %(names)s."), names=names)
    if blank and len(blank) == len(evaluator.fields):
        raise Refusal(NOTHING_WRITTEN)
