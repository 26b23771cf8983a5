"""One attempt at a simulation: each action becomes one entry in its log."""

from collections.abc import Sequence
from dataclasses import replace

from engine.ai.door import Models
from engine.asides import (
    ENDED,
    MAX_FREE_MESSAGES,
    NOT_ENDED,
    NOT_ON_OFFER,
    NOTHING_WRITTEN,
    Reopened,
    SetAside,
    check_may_end,
    screened,
)
from engine.errors import N_, NotAllowedNow
from engine.play import (
    Action,
    Debrief,
    Do,
    End,
    Event,
    Labels,
    Milestone,
    Move,
    Say,
    Screen,
    TimeUp,
)
from engine.results import Result
from engine.simulation import judging, speaking
from engine.simulation.events import (
    LOG,
    Consulted,
    Continued,
    Ending,
    Entry,
    Finish,
    Finished,
    Opened,
    Ran,
    Turn,
)
from engine.simulation.panel import panel
from engine.simulation.schema import ASK, BEGIN, CONTINUE, Actor, Simulation
from engine.simulation.state import State

_CUT_SHORT: dict[Ending, str] = {
    "left": N_("You ended the simulation, and it was assessed as it stood."),
    "time_up": N_("The time ran out, and the simulation was assessed as it stood."),
    "out_of_turns": N_("You used the last message, and the simulation was assessed as it stood."),
}


def _stage_ending(state: State, *, triggered: bool) -> Ending | None:
    """Why the stage is over after the latest message, if it is."""
    if state.case.advance == "goals" and all(state.met[-1]) and not state.still_to_send:
        return "completed"
    if triggered:
        return "triggered"
    return "out_of_turns" if state.sent >= state.stage.max_messages else None


class SimulationPlay:
    def __init__(
        self, case: Simulation, log: Sequence[Event] = (), labels: Labels | None = None
    ) -> None:
        self._case = case
        self._entries = LOG.validate_python(log)
        self.state = State(case, self._entries)

    @property
    def ended(self) -> bool:
        return self.state.finish is not None

    def act(self, action: Action, models: Models) -> Event | None:
        if self.ended:
            raise NotAllowedNow(ENDED)
        # With one meter, the grader's calls are recorded beside the others.
        usage = [] if models.meter is None else models.meter
        earlier = len(usage)
        entry = self._entry(action, replace(models, meter=usage))
        entry = entry.model_copy(update={"usage": tuple(usage[earlier:])})
        self._entries.append(entry)
        self.state.apply(entry)
        return entry.model_dump(mode="json")

    def reopen(self) -> Event | None:
        cut_short = self.state.finish and self.state.finish.ending in ("left", "time_up")
        return Reopened().model_dump(mode="json") if cut_short else None

    def _entry(self, action: Action, models: Models) -> Entry:
        words = action.text if isinstance(action, Say | Do) else ""
        if words and (aside := screened(words, self._case.watched, self.state.set_aside.total())):
            return aside
        match action:
            case Say(text=text) if text.startswith("/"):
                command, _, rest = text[1:].partition(" ")
                return self._do(command.casefold(), rest.strip(), models)
            case Say(text=text):
                return self._say(text, speaking.mentioned(self._case, text), models)
            case Do():
                return self._do(action.command, action.text, models)
            case End():
                return self._finish("left", models)
            case TimeUp():
                return self._finish("time_up", models)
        raise NotAllowedNow(NOT_ON_OFFER)

    def _do(self, command: str, text: str, models: Models) -> Entry:
        state = self.state
        if command not in (each.id for each in self._commands()):
            raise NotAllowedNow(N_("That action is not available now."))
        if command == BEGIN:
            opening = speaking.opening(state, models, models.errand())
            return Opened(reply=opening.text, mood=opening.mood)
        if command == CONTINUE:
            return self._finish("completed", models) if state.in_last_stage else Continued()
        if command == ASK:
            if not text:
                raise NotAllowedNow(NOTHING_WRITTEN)
            return self._say(text, self._case.assistant, models)
        self._limit_extras()
        output = speaking.output(state, self._case.action(command), models, models.errand())
        return Ran(action=command, output=output)

    def _say(self, text: str, actor: Actor | None, models: Models) -> Entry:
        if actor and actor.assistant:
            self._limit_extras()
        errand = models.errand()
        actor = actor or speaking.route(self.state, text, models, errand)
        try:
            reply, mood = speaking.reply(self.state, actor, text, models, errand)
        except speaking.Crossed as crossed:
            return SetAside(boundary=crossed.boundary)
        if actor.assistant:
            return Consulted(text=text, reply=reply)
        return self._judged(Turn(text=text, actor=actor.id, reply=reply, mood=mood), models)

    def _limit_extras(self) -> None:
        if self.state.free_messages - self.state.set_aside.total() >= MAX_FREE_MESSAGES:
            raise NotAllowedNow(
                N_("You have used all your actions and questions to the assistant.")
            )

    def _judged(self, turn: Turn, models: Models) -> Turn:
        """Looks ahead on a copy, so that a judge's failure leaves the attempt as it was."""
        # An action has the time of one judging, and this one may need two.
        models = replace(models, judge_seconds=models.judge_seconds / 2)
        assessment = judging.assess(self._after(turn), models)
        turn = turn.model_copy(update={"assessment": assessment})
        after = self._after(turn)
        ending = _stage_ending(after, triggered=bool(assessment and assessment.triggered))
        if ending and after.in_last_stage:
            finish = Finish(ending=ending, result=judging.grade(after, models))
            return turn.model_copy(update={"finish": finish})
        return turn.model_copy(update={"advances": ending is not None})

    def _after(self, entry: Entry) -> State:
        return State(self._case, [*self._entries, entry])

    def _finish(self, ending: Ending, models: Models) -> Finished:
        state = self.state
        if ending != "time_up":
            check_may_end(bool(state.turns), state.free_messages)
        return Finished(finish=Finish(ending=ending, result=judging.grade(state, models)))

    def _commands(self) -> list[Move]:
        case, state = self._case, self.state
        if self.ended:
            return []
        commands = []
        if case.trigger and not state.last_speaker:
            commands.append(Move(BEGIN, N_("Get started")))
        if case.advance == "choice" and not state.still_to_send:
            label = N_("Complete simulation") if state.in_last_stage else N_("Continue")
            commands.append(Move(CONTINUE, label))
        commands += [Move(each.id, each.title) for each in case.actions_in(state.number)]
        if case.assistant:
            commands.append(Move(ASK, N_("Ask the assistant")))
        return commands

    def screen(self) -> Screen:
        return Screen(
            lines=self.state.lines,
            turns_used=self.state.turns,
            max_turns=None,
            ended=self.ended,
            commands=self._commands(),
            aside=[each.line for each in self.state.said if each.is_aside],
            panel=panel(self.state),
        )

    def widget(self, line_id: str) -> str | None:
        """The HTML of an exhibit, which exists only once the learner has run its action."""
        ran = (each.action for each in self.state.said if each.line.id == line_id)
        return next((action.shown_widget for action in ran if action), None)

    def milestones(self) -> list[Milestone]:
        reached = self._case.stages[: self.state.number] if self._entries else ()
        return [Milestone("stage", f"stage-{n}", each.title) for n, each in enumerate(reached, 1)]

    @property
    def _finished(self) -> Finish:
        if self.state.finish is None:
            raise NotAllowedNow(NOT_ENDED)
        return self.state.finish

    def debrief(self) -> Debrief:
        ending = self._finished.ending
        return Debrief(
            ending=ending,
            outcome=_CUT_SHORT.get(ending, self._case.outcome),
            learned=[],
            set_aside=dict(self.state.set_aside),
            panel=panel(self.state),
        )

    def result(self) -> Result:
        return self._finished.result
