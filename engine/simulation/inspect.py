"""Who answered each message of a simulation, in which stage, and how its goals then stood."""

from collections.abc import Iterator, Sequence

from engine import inspection
from engine.asides import SetAside
from engine.errors import N_
from engine.inspection import Note, Outcome, Step
from engine.play import Event
from engine.simulation import speaking
from engine.simulation.events import LOG, Consulted, Opened, Ran, Turn
from engine.simulation.schema import Simulation
from engine.simulation.state import State


def steps(case: Simulation, log: Sequence[Event]) -> Iterator[Step]:
    state = State(case)
    for entry in LOG.validate_python(log):
        match entry:
            case Opened():
                yield Step(Note(N_("%(name)s spoke first"), name=case.lead.name))
            case Turn():
                yield _turn(state, entry)
            case Consulted():
                yield Step(Note(N_("A question to the assistant, which is not judged")), entry.text)
            case Ran():
                yield Step(Note(N_("Opened “%(title)s”"), title=case.action(entry.action).title))
            case SetAside():
                yield inspection.set_aside(entry)
        number = state.number
        state.apply(entry)
        if state.number > number:
            message = N_("On to stage %(number)d: %(title)s")
            yield Step(Note(message, number=state.number, title=state.stage.title))


def _turn(before: State, turn: Turn) -> Step:
    case, stage, assessment = before.case, before.stage, turn.assessment
    if speaking.mentioned(case, turn.text):
        who = N_("%(name)s answered, as the message named them.")
    else:
        who = N_("%(name)s answered.")
    notes = [
        Note(who, name=case.actor(turn.actor).name),
        Note(
            N_("Stage %(number)d, “%(title)s”: message %(sent)d of %(most)d at most."),
            number=before.number,
            title=stage.title,
            sent=before.sent + 1,
            most=stage.max_messages,
        ),
    ]
    if assessment and assessment.triggered:
        notes.append(Note(N_("It did what ends the last stage.")))
    if case.advance != "goals":
        notes.append(Note(N_("Goals are not judged, as the student chooses when to move on.")))
        return Step(inspection.turn(before.turns + 1), turn.text, notes)
    met, unmet = N_("Met by “%(quote)s”."), N_("The judge has found no words that meet it yet.")
    quotes = assessment.quotes if assessment else before.met[-1]
    outcomes = [
        Outcome(
            goal,
            ("stages", before.number - 1),
            bool(quote),
            [Note(met, quote=quote) if quote else Note(unmet)],
        )
        for goal, quote in zip(stage.goals, quotes, strict=True)
    ]
    return Step(inspection.turn(before.turns + 1), turn.text, notes, outcomes)


def examples(case: Simulation, log: Sequence[Event]) -> Iterator[str]:
    for actor in case.characters:
        yield from actor.sample_questions
        yield from (exchange.learner for exchange in actor.examples)
