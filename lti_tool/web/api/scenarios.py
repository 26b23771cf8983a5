"""Holding a conversation."""

from typing import Annotated, Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from engine.play import MAX_MESSAGE, Action, AskForHint, Do, End, Line, Move, Pick, Say, Screen
from engine.scenario import Briefing
from evaluators.reply import Rated, Verdict
from lti_tool.services.errors import NotFound
from lti_tool.services.playing.clocks import Clock
from lti_tool.services.playing.sessions import Try
from lti_tool.services.reviewing.reports import Report
from lti_tool.store.tables import Visit
from lti_tool.web.api.routing import operation
from lti_tool.web.api.sessions import Linked, admit, begin, begun, linked
from lti_tool.web.context import parsed, services
from lti_tool.web.learning.conversation import shown
from lti_tool.web.preferences import wanted_locale

_SESSION = "/scenarios/{embed_key}/sessions/{session_id}"


class TurnRequest(BaseModel):
    """Give one of `text`, `move` and `action`. A command can also take `text`."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    turn_id: Annotated[str, StringConstraints(pattern=r"^[^\x00]+$", max_length=128)]
    text: Annotated[str, StringConstraints(max_length=MAX_MESSAGE)] | None = None
    move: str | None = Field(None, description="One of the moves on offer.")
    action: str | None = Field(None, description="hint, end or one of the commands on offer.")
    target: str = Field("", description="For a command that takes one.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.text if self.action is None else None, self.move, self.action].count(None) != 2:
            raise ValueError("give one of text, move and action")
        return self

    def as_action(self) -> Action:
        if self.action in ("hint", "end"):
            return AskForHint() if self.action == "hint" else End()
        if self.action is not None:
            return parsed(
                Do, {"command": self.action, "text": self.text or "", "target": self.target}
            )
        if self.move is not None:
            return parsed(Pick, {"move": self.move})
        return parsed(Say, {"text": self.text})


class ConversationResult(Verdict):
    status: Literal["scored", "needs_review"]
    outcome: str
    feedback: str | None
    criteria: list[Rated]


class Progress(Linked):
    ended: bool
    turns_used: int
    max_turns: int | None
    commands: list[Move]
    panel: dict[str, Any] = Field(description="What is particular to the format.")
    clock: Clock | None = None
    support: str | None = Field(None, description="Show it: the learner may be in distress.")
    moves: list[Move] = Field(description="Offered when the last message could not be read.")
    result: ConversationResult | None


class SessionReply(Progress):
    title: str
    character: str
    briefing: Briefing
    lines: list[Line]


class TurnReply(Progress):
    reply: str = Field(description="The line said in answer, or else a notice or the hint.")
    added: list[Line] = Field(description="All the lines that this turn added.")


def _ending(report: Report) -> dict[str, object]:
    result, debrief = report.results.get("scenario"), report.debrief
    ended = None
    if result and debrief:
        ended = {
            "status": report.status("scenario"),
            "outcome": debrief.outcome,
            "criteria": [Rated.of(criterion) for criterion in result.criteria],
            **{name: getattr(result, name) for name in (*Verdict.model_fields, "feedback")},
            "passed": report.passed("scenario"),
        }
    return {**linked(report), "result": ended}


def _progress(
    visit: Visit, attempt_id: UUID, screen: Screen, *, is_linked: bool, timed: bool
) -> dict[str, Any]:
    progress = {**shown(screen), "linked": is_linked, "overall": None, "result": None}
    if screen.ended:
        progress |= _ending(services().reports.own(visit, attempt_id))
    if timed:
        progress["clock"] = services().turns.clock(visit, attempt_id, wanted_locale())
    if progress["needs_support"]:
        progress["support"] = services().tool.workspaces.support(visit.workspace_id)
    return progress


def _session(visit: Visit, report: Report) -> SessionReply:
    if not (report.screen and (scenario := report.plan.scenario)):
        raise NotFound
    about = {"title": scenario.title, "character": scenario.lead.name}
    made = {"is_linked": report.plan.is_linked, "timed": bool(scenario.timing)}
    return SessionReply.model_validate(
        {
            **_progress(visit, report.attempt.id, report.screen, **made),
            **about,
            "briefing": scenario.briefing_in(wanted_locale())[1],
        }
    )


@operation("PUT", _SESSION)
def start_conversation(embed_key: str, session_id: str, body: Try) -> SessionReply:
    """Starts the conversation, or resumes it."""
    visit = admit(embed_key, session_id, "scenario", body)
    return _session(visit, services().reports.own(visit, begin(visit)))


@operation("GET", _SESSION)
def read_conversation(embed_key: str, session_id: str) -> SessionReply:
    """How the conversation stands."""
    visit = admit(embed_key, session_id, "scenario")
    return _session(visit, services().reports.own(visit, begun(visit)))


@operation("POST", f"{_SESSION}/turns")
def take_turn(embed_key: str, session_id: str, body: TurnRequest) -> TurnReply:
    """Takes a turn. The same `turn_id` again gives the same answer."""
    visit = admit(embed_key, session_id, "scenario")
    attempt_id = begun(visit)
    step = services().turns.act(
        visit, attempt_id, body.turn_id, body.as_action(), locale=wanted_locale()
    )
    progress = _progress(visit, attempt_id, step.screen, is_linked=step.is_linked, timed=step.timed)
    lines = progress["lines"]
    added = lines[len(lines) - len(step.added) :]
    # A hint that is already showing is not added again.
    heard = lines[-1:] if body.action == "hint" else added
    replies = (line["text"] for line in heard if line["speaker"] != "learner")
    reply = step.aside[-1].text if step.aside else next(replies, "")
    return TurnReply.model_validate({**progress, "reply": reply, "added": added})
