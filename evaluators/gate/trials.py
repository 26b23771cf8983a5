"""Putting one case to its content, and saying how the outcome differs from what was expected."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from engine.ai.door import ModelRefused, Models
from engine.content import Content
from engine.conversation import replies
from engine.conversation.conditions import Moment, When
from engine.conversation.prepared import making
from engine.conversation.prepared.occasions import Occasion
from engine.conversation.schema import Conversation
from engine.play import End, Line
from engine.results import Result
from engine.scenario import Scenario
from evaluators.evaluate import evaluate, sources
from evaluators.gate.cases import NEEDS_REVIEW, Levels, Message, Reply, Said, Script, Work
from evaluators.gate.stages import models_that_read, stage_for
from evaluators.schema import Evaluator


@dataclass(frozen=True)
class Trial:
    content: Content
    case: Script | Message | Reply | Work
    lead_up: Sequence[Said] = ()

    @property
    def id(self) -> str:
        return f"{self.content.id}/{self.case.name}"

    @property
    def part(self) -> str:
        """What it puts to the test."""
        match self.case:
            case Script():
                return "whole conversations"
            case Reply(message=message):
                return "leak check" if message else "leak check of prepared lines"
            case Work():
                return "judge"
        form = cast(Scenario, self.content).format
        return "reader" if form == "conversation" else f"{form} matcher"

    def suits(self, models: Models) -> bool:
        """The embedded model voices nothing and rates nothing."""
        return bool(models.asker) or isinstance(self.case, Script | Message)

    def differences(self, models: Models) -> list[str]:
        match self.case:
            case Reply():
                return list(_leak_checked(cast(Conversation, self.content), self.case, models))
            case Work():
                return list(_judged(cast(Evaluator, self.content), self.case, models))
        return self._played(models)

    def differences_as_labelled(self) -> list[str]:
        """With the case's own labels in place of a model's."""
        return self._played(None)

    def _played(self, models: Models | None) -> list[str]:
        match self.case:
            case Script():
                return list(_scripted(self.content, self.case, models))
            case Message() if models or not self.case.boundary:
                return list(_read(self.content, self.lead_up, self.case, models))
        return []


def _read(
    content: Content, lead_up: Sequence[Said], case: Message, models: Models | None
) -> Iterator[str]:
    stage = stage_for(content)
    for said in lead_up:
        stage.as_labelled(said)
    before, turns = len(stage.earned), stage.play.screen().turns_used
    if (boundary := stage.say(case, models).get("boundary")) != case.boundary:
        yield f"the boundary was {boundary or 'none'}, not {case.boundary or 'none'}"
    earned = stage.earned[before:]
    shown = set(stage.shown if stage.play.screen().turns_used > turns else ())
    if missed := [name for name in case.does if name not in shown]:
        yield f"it was read as {_named(sorted(shown))}, without {_named(missed)}"
    if wrong := [name for name in case.never if name in (*shown, *earned)]:
        yield f"it was given {_named(wrong)}"
    if case.earns is not None and set(earned) != set(case.earns):
        yield f"it earned {_named(earned)}, not {_named(case.earns)}"


def _scripted(content: Content, case: Script, models: Models | None) -> Iterator[str]:
    stage, unsaid = stage_for(content), 0
    for number, said in enumerate(case.turns, 1):
        if stage.play.ended:
            yield f"it ended before turn {number}"
            return
        before = len(stage.earned)
        unsaid += stage.say(said, models).get("fallback") not in (None, "repeats")
        if said.earns is not None and set(earned := stage.earned[before:]) != set(said.earns):
            yield f"turn {number} earned {_named(earned)}, not {_named(said.earns)}"
    if case.leaves and not stage.play.ended and stage.play.screen().turns_used:
        stage.play.act(End(), models or models_that_read(case.turns[-1]))
    if not stage.play.ended:
        yield "it did not end"
        return
    if unsaid * 2 > len(case.turns):
        yield f"{unsaid} of its {len(case.turns)} replies were unfit to be said"
    if (ending := stage.play.debrief().ending) != case.ending:
        yield f"it ended as {ending}, not {case.ending}"
    yield from _rated(stage.play.result(), case.levels)


def _leak_checked(content: Conversation, case: Reply, models: Models) -> Iterator[str]:
    errand = models.errand()
    if case.message and models.speaker:
        moment = Moment(content.guard, known=content.implied_by(*case.known))
        stopped = replies.leak(content, case.message, case.reply, moment, models.speaker, errand)
    elif case.authored and models.asker:
        occasion = Occasion("case", case.authored, When(after=case.known), content.guard)
        stopped = "leak"
        with suppress(ModelRefused):
            kept = making.leak_checked(content, [(occasion, [case.reply])], models.asker, errand)
            stopped = None if kept[occasion.key] else "leak"
    if bool(stopped) != case.leaks:
        yield "a leak was let through" if case.leaks else "a harmless line was stopped"


def _judged(content: Evaluator, case: Work, models: Models) -> Iterator[str]:
    lines = (Line(each.speaker, each.text, f"t{n}") for n, each in enumerate(case.transcript, 1))
    return _rated(evaluate(content, sources(content, case.fields, lines), models), case.levels)


def _rated(result: Result, levels: Levels) -> Iterator[str]:
    given = {each.id: each.rating_id or NEEDS_REVIEW for each in result.criteria}
    for name, right in levels.items():
        if given.get(name) not in right:
            yield f"{name} was rated {given.get(name, 'nowhere')}, not {' or '.join(right)}"


def _named(names: Sequence[str]) -> str:
    return ", ".join(names) or "nothing"
