"""Reading the forms on which a person rates and relabels, whether or not it will be kept."""

from typing import get_args

from flask import request

from evaluators.activity import PartKind
from lti_tool.services.reviewing import corrections
from lti_tool.services.reviewing.corrections import Correction
from lti_tool.services.reviewing.reports import Report

KINDS: tuple[PartKind, ...] = get_args(PartKind)


def named(prefix: str) -> dict[str, str]:
    sent = request.form.items()
    return {name.removeprefix(prefix): value for name, value in sent if name.startswith(prefix)}


def blind_ratings() -> dict[PartKind, dict[str, str]]:
    return {kind: named(f"{kind}.blind.") for kind in KINDS}


def sent_corrections() -> dict[PartKind, Correction]:
    form = request.form
    labels = {line: form.getlist(f"label.{line}") for line in named("label.")}
    return {
        kind: Correction(
            # A rating that was left as it was shown follows the labels, if those have changed.
            ratings={
                name: rating
                for name, rating in named(f"{kind}.rating.").items()
                if rating != form.get(f"{kind}.shown.{name}")
            },
            passages=named(f"{kind}.passage."),
            labels=labels if kind == "scenario" and "labelled" in form else None,
            feedback=form.get(f"{kind}.feedback", type=lambda text: text.replace("\r\n", "\n")),
        )
        for kind in KINDS
        if kind in form.getlist("part")
    }


def as_corrected(report: Report, *, by_anyone: bool = False) -> dict[str, object]:
    """For a page that shows, beside each result, what the form's labels would make of it."""
    sent = {kind: sent_corrections().get(kind, Correction()) for kind in report.results}
    if by_anyone and report.debrief and report.debrief.labels_tell:
        sent = dict.fromkeys(sent, Correction())
    return {
        "report": report,
        "sent": sent,
        "corrected": corrections.corrected_labels(
            report, "scenario", sent.get("scenario", Correction())
        ),
        "recomputed": {kind: corrections.recomputed(report, kind, sent[kind]) for kind in sent},
    }
