"""Planning and building: the model proposes, and code decides what is kept."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from engine.ai.catalogue import Effort
from engine.ai.door import Question, Shape
from engine.data import Data
from lti_tool.authoring import paths
from lti_tool.authoring.designer import vetting
from lti_tool.authoring.designer.answers import BUILT, PLANNED, Built, Planned
from lti_tool.authoring.designer.brief import Brief
from lti_tool.authoring.designer.edits import EVERYTHING, PROTECTED, Workpiece
from lti_tool.authoring.designer.places import END, anchor, locate
from lti_tool.authoring.designer.prompting import PROMPT, prompt_values
from lti_tool.authoring.designer.references import Source
from lti_tool.authoring.paths import Document, Path

MOST_REPAIRS = 3
MOST_PROBLEMS = 30


class Ask(Protocol):
    def __call__(self, question: Question, shape: type[Shape], /) -> Shape: ...


class Plan(Data):
    title: str
    steps: tuple[str, ...]
    scope: tuple[Path, ...]


class Outcome(Data):
    reply: str = ""
    suggestions: tuple[str, ...] = ()
    plan: Plan | None = None
    document: Document | None = None
    """The draft as it would be, if anything changed."""
    left_out: int = 0
    """How many edits were discarded, as beyond what was asked for."""
    problems: tuple[str, ...] = ()
    """What the repairs could not mend."""


@dataclass(frozen=True)
class Job:
    document: Document
    request: str
    is_first: bool = False
    """Nothing has been written yet, so all of it is asked for."""
    focus: Path | None = None
    approved: Plan | None = None
    brief: Brief | None = None
    """Given for a first draft alone."""
    references: Sequence[Source] = ()
    earlier: Sequence[Mapping[str, object]] = ()
    model: str | None = None
    effort: Effort | None = None

    def question(self, mode: str, **more: object) -> Question:
        told = {
            "references": [each.model_dump() for each in self.references],
            "brief": self.brief and self.brief.model_dump(exclude_none=True),
            "earlier": self.earlier,
            "draft": self.document,
            "mode": mode,
            "approved_plan": self.approved and self.approved.steps,
            "request": self.request,
        }
        return Question(
            role="designer",
            prompt=PROMPT,
            prompt_values=prompt_values(self.document.get("format") or self.document["kind"]),
            document={key: value for key, value in (told | more).items() if value},
            schema=PLANNED if mode == "plan" else BUILT,
            max_tokens=2000 if mode == "plan" else 24_000,
            model=self.model,
            effort=self.effort,
        )

    def workpiece(self) -> Workpiece:
        piece = Workpiece(self.document)
        if self.approved:
            piece.allow(self.approved.scope)
        elif self.focus:
            piece.allow([self.focus])
        elif self.is_first:
            piece.allow([EVERYTHING])
        return piece


def plan(job: Job, ask: Ask) -> Outcome:
    answer = ask(job.question("plan", may_change=job.workpiece().may_change), Planned)
    scope = [job.focus] if job.focus else [EVERYTHING] if job.is_first else _named(job, answer)
    texts = tuple(step.text for step in answer.steps)
    proposed = Plan(title=answer.title.strip()[:200], steps=texts, scope=tuple(scope))
    return Outcome(
        reply=answer.reply, suggestions=answer.suggestions, plan=proposed if texts else None
    )


def _named(job: Job, answer: Planned) -> list[Path]:
    scope = []
    for place in (paths.parse(path) for step in answer.steps for path in step.paths):
        if (path := locate(job.document, place)) and path[0] not in PROTECTED:
            anchored = anchor(job.document, path)
            scope.append((*anchored[:-1], END) if place[-1] == END else anchored)
    return list(dict.fromkeys(scope))


def build(job: Job, ask: Ask, repairing: Callable[[], None] = lambda: None) -> Outcome:
    piece, before = job.workpiece(), vetting.vet(job.document)
    answer = first = ask(job.question("build", may_change=piece.may_change), Built)
    if not (job.approved or job.focus or job.is_first):
        piece.allow(filter(None, map(paths.parse, first.scope)))
    for repairs in count():
        own = piece.make(answer.edits) + vetting.new_background(job.document, piece.document)
        after = vetting.vet(piece.document)
        found = [each for each in after.problems if job.is_first or each not in before.problems]
        if job.brief and not found:
            own += job.brief.unmet(piece.document)
        if not (own or found) or repairs == MOST_REPAIRS or (repairs and not answer.edits):
            break
        repairing()
        told = {"draft": piece.document, "problems": (own + found)[:MOST_PROBLEMS]}
        answer = ask(job.question("build", may_change=piece.may_change, **told), Built)
    # What an earlier fault was hiding may have been there all along, and out of the scope's reach.
    was_hidden = after.reached > before.reached and not job.is_first
    return Outcome(
        reply=first.reply,
        suggestions=first.suggestions,
        document=None if piece.document == job.document else piece.document,
        left_out=len(piece.left_out),
        problems=tuple(own if was_hidden else own + found)[:MOST_PROBLEMS],
    )
