"""Submitting written work."""

from typing import Literal
from uuid import UUID, uuid4

from pydantic import BaseModel, ConfigDict, Field

from engine.locales import Locale
from evaluators.evaluation import Evaluation
from evaluators.reply import Reply
from evaluators.schema import Evaluator
from lti_tool.services.errors import NotFound
from lti_tool.services.playing.sessions import Try
from lti_tool.services.reviewing.reports import Report
from lti_tool.web.api.routing import operation
from lti_tool.web.api.sessions import Linked, Session, admit, begin, begun, linked
from lti_tool.web.context import services
from lti_tool.web.preferences import wanted_locale


class Submission(Session, Try):
    # A course's number variables arrive as numbers.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    fields: dict[str, str] = Field({}, description="By key. The latest value of each wins.")
    stage: str | None = None
    final: bool = Field(False, description="Whether to judge all that the session holds.")
    locale: Locale | None = Field(None, description="For feedback.")


class SubmissionReply(Reply, Linked):
    waiting_for: Literal["conversation", "ai_service"] | None = Field(
        None, description="Why the status is `waiting`. Either way the work is kept."
    )


class FieldInfo(BaseModel):
    key: str
    label: str
    required: bool
    max_length: int
    variable: str | None
    stage: str


class EvaluatorInfo(BaseModel):
    id: str
    title: str
    stages: list[str]
    fields: list[FieldInfo]


class MaybeSession(BaseModel):
    session_id: UUID | None = None


def _evaluator(evaluator: Evaluator | None) -> Evaluator:
    if evaluator is None:
        raise NotFound
    return evaluator


def _reply(report: Report) -> SubmissionReply:
    evaluator, result = _evaluator(report.plan.evaluator), report.results.get("evaluator")
    if isinstance(result, Evaluation):
        return SubmissionReply.model_validate(
            dict(Reply.of(evaluator, result))
            | {"passed": report.passed("evaluator")}
            | linked(report)
        )
    reply = SubmissionReply.model_validate({"status": report.status("evaluator"), **linked(report)})
    if reply.status == "waiting":
        is_due = report.is_queued or "scenario" in report.results
        reply.waiting_for = "ai_service" if is_due else "conversation"
    return reply


@operation("GET", "/evaluators/{embed_key}")
def describe_evaluator(embed_key: str, query: MaybeSession) -> EvaluatorInfo:
    """The fields and stages. With a session id, those of the version that the session is on."""
    visit = admit(embed_key, query.session_id or uuid4(), "evaluator")
    evaluator = _evaluator(services().attempts.preview(visit).evaluator)
    fields = [FieldInfo.model_validate(dict(f) | {"label": f.name}) for f in evaluator.fields]
    return EvaluatorInfo(
        id=evaluator.id, title=evaluator.title, stages=evaluator.stages, fields=fields
    )


@operation("POST", "/evaluators/{embed_key}/submit")
def submit(embed_key: str, body: Submission) -> SubmissionReply:
    """Keeps the fields and, if final, judges the work. A judged session returns its result."""
    visit = admit(embed_key, body.session_id, "evaluator", body)
    attempt_id, submissions = begin(visit), services().submissions
    submissions.keep(visit, attempt_id, body.fields, body.stage)
    if body.final:
        submissions.hand_in(visit, attempt_id, body.locale or wanted_locale())
    return _reply(services().reports.own_results(visit, attempt_id))


@operation("GET", "/evaluators/{embed_key}/sessions/{session_id}")
def read_submission(embed_key: str, session_id: str) -> SubmissionReply:
    """How the session stands, such as after waiting or a review."""
    visit = admit(embed_key, session_id, "evaluator")
    return _reply(services().reports.own_results(visit, begun(visit)))
