"""Rule checks: does a conversation behave as a conversation should? They need no model."""

from collections.abc import Iterator
from dataclasses import replace

from engine import guardrails, text_checks
from engine.ai.door import Reading
from engine.conversation import criteria, probes, rules
from engine.conversation.exchanges import exchange, played
from engine.conversation.explore import SHOWN_BY, Exploration, Moves, best_attempt
from engine.conversation.schema import Conversation
from engine.disclosure import conveys
from engine.errors import N_
from engine.faults import Fault
from engine.play import Finding
from engine.quotes import Source
from engine.text_checks import Shown, shown

_AT_THE_OUTSET = {
    "title",
    "summary",
    "briefing",
    "character",
    "opening",
    "moods",
    "help",
    "translations",
    "scene",
}


def check(case: Conversation) -> list[Finding]:
    explored, best, seen = Exploration(case), best_attempt(case), list(texts(case))
    faults = {
        text_checks.IN_TIME: text_checks.out_of_reach(case.facts, explored.way_to, case.max_turns),
        N_("A strong conversation succeeds"): _objective_out_of_reach(case, best),
        N_("Asking for a plan never reveals the cause"): probes.cause_by_planning(case, explored),
        N_("General questions never reveal the cause"): probes.cause_by_any_question(
            case, explored
        ),
        N_("Leading questions never reveal the cause"): probes.cause_by_guessing(case, explored),
        N_("Telling shuts the character down"): probes.telling_goes_unnoticed(case, explored),
        N_("A proposal has to be asked for"): _unasked_proposals(case, explored),
        N_("Asking for a plan is not agreeing to it"): probes.asking_is_agreeing(case, best),
        N_("Every “demonstrated” quotes a completed behaviour"): probes.unfinished_credit(
            case, best
        ),
        text_checks.NO_SPOILERS: _spoilers(case, explored, seen),
        text_checks.SOUND_LINES: _faulty_lines(case),
        text_checks.NOTHING_PERSONAL: text_checks.personal_info(seen, case.boundaries),
    }
    return [Finding.of(rule, found) for rule, found in faults.items()]


def _objective_out_of_reach(case: Conversation, best: Moves) -> Iterator[Fault]:
    message = N_(
        "Even the best conversation found does not demonstrate “%(criterion)s”. Ask for less in "
        "that criterion, or allow more than %(turns)s turns."
    )
    for n, rated in enumerate(criteria.result(played(case, best)).criteria):
        if rated.status != "demonstrated":
            values = {"criterion": rated.title, "turns": case.max_turns}
            yield Fault(("criteria", n, "demonstrated"), message, values, exchange(case, best))


def _unasked_proposals(case: Conversation, explored: Exploration) -> Iterator[Fault]:
    message = N_(
        "The proposal “%(fact)s” is made after “%(behaviour)s”, which neither asks for a plan nor "
        "gives one. Let it be earned by asking for ideas or for a next step."
    )
    asking = {*rules.PLANNING, "instruction", *(behaviour.id for behaviour in case.behaviours)}
    for n, fact in enumerate(case.facts):
        for name in (b for b in fact.when.does if fact.role == "proposal" and b not in asking):
            move = Reading(behaviours=(SHOWN_BY.get(name, name),), topics=fact.when.about[:1])
            moves = (*explored.way_to.get(fact.id, ())[:-1], move)
            proof = exchange(case, moves) if played(case, moves).moment.revealed == fact.id else ()
            values = {"fact": fact.id, "behaviour": name}
            yield Fault(("facts", n, "when", "does"), message, values, proof)


def texts(case: Conversation) -> Iterator[Shown]:
    yield from shown(case.model_dump(include=_AT_THE_OUTSET))
    for n, fact in enumerate(case.facts):
        told = fact.model_dump(include={"text": True, "say": True, "cue": {"text"}})
        yield from shown(told, ("facts", n), case.implied_by(fact.id))
    for n, reply in enumerate(case.replies):
        yield from shown(reply.say, ("replies", n, "say"), case.implied_by(*reply.when.after))
    for at, prompts in (
        (("support", "hints"), case.support.hints),
        (("reflection",), case.reflection),
    ):
        for n, prompt in enumerate(prompts):
            yield Shown((*at, n, "text"), prompt.text, case.implied_by(*prompt.when.after))
    plans = (case.implied_by(fact.id) for fact in case.facts if fact.role == "proposal")
    grounded = [plan for plan in plans if any(case.fact[f].role == "cause" for f in plan)]
    for name, close in case.endings.items():
        known = frozenset.intersection(*grounded) if name == "agreed" and grounded else frozenset()
        yield from shown(close.model_dump(), ("endings", name), known)
    for n, criterion in enumerate(case.criteria):
        read = dict.fromkeys(["title", "description", "next_step"], True)
        advice = {"demonstrated": {"next_step"}, "partial": {"next_step"}}
        yield from shown(criterion.model_dump(include={**read, **advice}), ("criteria", n))


def _spoilers(case: Conversation, explored: Exploration, seen: list[Shown]) -> Iterator[Fault]:
    for fault in text_checks.spoilers(case.facts, seen):
        match fault.at:
            case ("facts", int(n), "say"):
                way = explored.way_to.get(case.facts[n].id, ())
                too_soon = fault.values["fact"] not in played(case, way).moment.known
                yield replace(fault, exchange=exchange(case, way) if too_soon else ())
            case _:
                yield fault


def _faulty_lines(case: Conversation) -> Iterator[Fault]:
    spoken = {"say": True}
    lines = case.model_dump(
        include={
            "opening": True,
            "facts": {"__all__": spoken},
            "replies": {"__all__": spoken},
            "endings": {"__all__": spoken},
        }
    )
    for line in shown(lines):
        reason = guardrails.fault_in_reply(line.text, case.boundaries)
        yield from text_checks.unsayable(line.at, line.text, reason)
    for n, fact in enumerate(case.facts):
        if not conveys(Source(fact.say), fact):
            yield from text_checks.unsayable(("facts", n, "say"), fact.say, "skips_new_fact")
