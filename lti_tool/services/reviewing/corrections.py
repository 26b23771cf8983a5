"""What a reviewer's changes make of a result. Nothing here is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.play import Labels
from engine.results import Result
from evaluators.activity import PartKind
from lti_tool.services.reviewing.reports import Report


@dataclass(frozen=True)
class Correction:
    """What a person changed about one part."""

    ratings: Mapping[str, str] = field(default_factory=dict)
    """By criterion, where they differ from what the person was shown."""
    passages: Mapping[str, str] = field(default_factory=dict)
    """By criterion: which of the report's passages shows it."""
    labels: Labels | None = None
    feedback: str | None = None


def corrected_labels(report: Report, kind: PartKind, correction: Correction) -> Labels:
    """The turns whose labels will differ from the model's."""
    if kind != "scenario" or report.debrief is None:
        return {}
    if correction.labels is None or not report.debrief.can_relabel:
        return report.labels
    debrief = report.debrief
    given = {
        id_: notes.corrected(correction.labels.get(id_, ())) for id_, notes in debrief.notes.items()
    }
    return {
        id_: sorted(given[id_])
        for id_, notes in debrief.notes.items()
        if given[id_] != set(notes.first_read)
    }


def recomputed(report: Report, kind: PartKind, correction: Correction) -> Result:
    """By the corrected labels. A rating that a person chose earlier stands."""
    current, labels = report.results[kind], corrected_labels(report, kind, correction)
    if kind != "scenario" or not report.conversation or labels == report.labels:
        return current
    fresh = report.conversation.replay(labels=labels).result()
    by_id = {criterion.id: criterion for criterion in fresh.criteria}
    criteria = tuple(each if each.overruled else by_id[each.id] for each in current.criteria)
    return current.model_copy(update={"criteria": criteria})


def decided(report: Report, kind: PartKind, correction: Correction) -> Result:
    """The final result, which needs a rating for every criterion."""
    base = recomputed(report, kind, correction)
    passages = report.passages(kind) if correction.ratings else {}
    decisions = {
        each.id: (
            correction.ratings.get(each.id, each.rating_id or ""),
            passages.get(correction.passages.get(each.id, "")),
        )
        for each in base.criteria
    }
    return base.confirmed(decisions, correction.feedback)
