"""What a student might say or write next, so that a designer can test without typing."""

from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from engine import formats
from engine.ai.door import Asker, Models, Question, Usage
from engine.ai.schemas import TEXT, record
from engine.asides import ENDED
from engine.errors import N_, NotAllowedNow
from engine.play import MAX_MESSAGE, as_turns
from evaluators.schema import Evaluator
from lti_tool.services import budget
from lti_tool.services.errors import NotFound
from lti_tool.services.reviewing.reports import Report
from lti_tool.store.database import Database

Shape = TypeVar("Shape", bound=BaseModel)

_NO_EXAMPLES = N_(
    "There is no example left to suggest. Without an AI key, suggestions come from the examples "
    "that you write in the design."
)
_MOST_IDEAS = 5


class _Reply(BaseModel):
    suggestion: str


class _Work(BaseModel):
    work: dict[str, str]


class Suggestions:
    """Examples are part of a design, so they are used only `from_inside`."""

    def __init__(self, database: Database, models: Models) -> None:
        self._database = database
        self._models = models

    def reply(self, report: Report, *, from_inside: bool) -> str:
        conversation, screen = report.conversation, report.screen
        if conversation is None or screen is None:
            raise NotFound
        if screen.ended:
            raise NotAllowedNow(ENDED)
        scenario, log = conversation.scenario, list(conversation.log.values())
        examples = formats.inspector(scenario).examples(scenario, log) if from_inside else ()
        said = {line.text for line in screen.standing} | {screen.unread}
        ideas = list(islice((each for each in examples if each not in said), _MOST_IDEAS))
        if not (self._models.asker and getattr(scenario, "typing", True)):
            for idea in (*ideas, *(move.label for move in screen.moves if not screen.unread)):
                return idea
            raise NotAllowedNow(_NO_EXAMPLES)
        stages = (each for each in screen.panel.get("stages", ()) if each["status"] == "current")
        question = Question(
            role="voice",
            prompt=Path(__file__).with_name("suggest_reply.txt"),
            prompt_values={
                "setting": scenario.setting,
                "objective": scenario.briefing.objective,
                "language": scenario.language,
            },
            document={
                "transcript": _transcript(report),
                "ideas": ideas,
                "goals": [goal["text"] for stage in stages for goal in stage["goals"]],
            },
            schema=record(suggestion=TEXT),
        )
        return self._ask(self._models.asker, report, question, _Reply).suggestion[:MAX_MESSAGE]

    def work(self, report: Report, *, from_inside: bool) -> dict[str, str]:
        if (evaluator := report.plan.evaluator) is None:
            raise NotFound
        if asker := self._models.asker:
            work = self._ask(asker, report, _about_work(report, evaluator), _Work).work
        elif not (from_inside and (work := _examples(evaluator))):
            raise NotAllowedNow(_NO_EXAMPLES)
        fields = (field for field in evaluator.fields if field.key in work)
        return {field.key: work[field.key][: field.max_length] for field in fields}

    def _ask(self, asker: Asker, report: Report, question: Question, shape: type[Shape]) -> Shape:
        workspace, usage = report.attempt.workspace_id, list[Usage]()
        with self._database.reading() as db:
            budget.check(db, workspace, None)
        try:
            return asker.ask(question, shape, replace(self._models, meter=usage).errand())
        finally:
            with self._database.writing() as db:
                budget.charge(db, workspace, None, usage)


def _transcript(report: Report) -> list[dict[str, object]]:
    turns = as_turns(report.screen.standing) if report.screen else []
    return [turn.model_dump(include={"speaker", "text"}) for turn in turns]


def _about_work(report: Report, evaluator: Evaluator) -> Question:
    shown = {"key", "label", "help", "max_length"}
    return Question(
        role="voice",
        prompt=Path(__file__).with_name("suggest_work.txt"),
        prompt_values={
            "title": evaluator.title,
            "instructions": evaluator.instructions or evaluator.summary or "",
        },
        document={
            "fields": [each.model_dump(include=shown) for each in evaluator.fields],
            "transcript": _transcript(report),
        },
        schema=record(work=record(**dict.fromkeys(evaluator.field, TEXT))),
        max_tokens=4096,
    )


def _examples(evaluator: Evaluator) -> dict[str, str]:
    """Each criterion's first example, in the first field where it would count."""
    work: dict[str, list[str]] = {}
    for each in evaluator.criteria:
        keys = [key for key in each.scope or evaluator.field if key in evaluator.field]
        if keys and each.examples and each.polarity == "occurrence":
            work.setdefault(keys[0], []).append(each.examples[0])
    return {key: " ".join(examples) for key, examples in work.items()}
