"""From a key and a session id to that session's attempt."""

from uuid import UUID

from flask import request
from pydantic import BaseModel, Field

from engine.errors import N_
from evaluators.activity import PartKind
from evaluators.reply import Verdict
from lti_tool.services.errors import NotFound
from lti_tool.services.playing.sessions import Embed, Try
from lti_tool.services.reviewing.reports import Report
from lti_tool.store.tables import Visit
from lti_tool.web import rates
from lti_tool.web.context import parsed, services


class Session(BaseModel):
    session_id: UUID = Field(description="Make it unguessable: whoever has it can read the work.")


class Linked(BaseModel):
    linked: bool = Field(description="Whether a scenario and an evaluator share this session.")
    overall: Verdict | None = Field(description="Their combined result, once both have one.")


def linked(report: Report) -> dict[str, object]:
    attempt, both = report.attempt, report.plan.is_linked
    overall = Verdict(score=attempt.score, passed=attempt.passed, provisional=not attempt.is_final)
    return {"linked": both, "overall": overall if both and attempt.ended_at else None}


def admit(key: str, session_id: UUID | str, kind: PartKind, said: Try | None = None) -> Visit:
    session = parsed(Session, {"session_id": session_id}).session_id
    rates.limit(rates.ONE_PERSON, session)
    embed = Embed(key=key, part=kind, **(said or Try()).model_dump(include=set(Try.model_fields)))
    return services().sessions.visit(session, embed, request.origin)


def begin(visit: Visit) -> UUID:
    """The session's attempt, begun if need be."""
    if attempt_id := services().attempts.in_session(visit):
        return attempt_id
    rates.limit(rates.NEW_SESSIONS)
    return services().attempts.start(visit).id


def begun(visit: Visit) -> UUID:
    if attempt_id := services().attempts.in_session(visit):
        return attempt_id
    raise NotFound(N_("This session has not begun."))
