"""What a turn does to a conversation. No model has a say here."""

from collections.abc import Iterable
from dataclasses import replace

from engine.ai.door import Reading
from engine.conversation.conditions import AGREES, SHUT_DOWN, VALID_OPEN, Moment
from engine.conversation.schema import Conversation, Ending, Fact, Prompt

PLANNING = frozenset({"ask_options", "way_forward", "check_in"})


def start(case: Conversation) -> Moment:
    return Moment(guard=case.guard)


def pushes(case: Conversation, behaviours: frozenset[str]) -> set[int]:
    """The directions in which these behaviours push the guard."""
    shown = (case.repertoire[name] for name in behaviours if name in case.repertoire)
    return {each.guard for each in shown if behaviours.isdisjoint(each.unless)}


def next_guard(case: Conversation, guard: int, behaviours: frozenset[str]) -> int:
    """Telling raises the guard, listening lowers it, and doing both cancels out."""
    return min(max(guard + sum(pushes(case, behaviours)), 0), SHUT_DOWN)


def settled(case: Conversation, moment: Moment) -> Moment:
    """The same turn once its fact is told.

    One proposal is on the table at most: a new one replaces it, and a fact that its rule excludes
    withdraws it.
    """
    if moment.revealed is None:
        return moment
    proposal = moment.proposal
    if case.fact[moment.revealed].role == "proposal":
        proposal = moment.revealed
    elif proposal and moment.revealed in case.fact[proposal].when.unless:
        proposal = None
    return replace(moment, known=moment.known | {moment.revealed}, proposal=proposal)


def observe(case: Conversation, previous: Moment, reading: Reading) -> Moment:
    """The next turn, with the guard moved and nothing yet released."""
    before = settled(case, previous)
    behaviours = frozenset(reading.behaviours).intersection(case.repertoire)
    if "open" in behaviours and behaviours.isdisjoint({"leading", "self_answer"}):
        behaviours |= {VALID_OPEN}
    if "confirms" in behaviours and before.proposal:
        behaviours |= {AGREES}
    return Moment(
        guard=next_guard(case, before.guard, behaviours),
        behaviours=behaviours,
        topics=frozenset(reading.topics),
        known=before.known,
        open_questions=before.open_questions + (VALID_OPEN in behaviours),
        concern_named=before.concern_named or "names_concern" in behaviours,
        proposal=before.proposal,
    )


def plans_too_soon(fact: Fact, moment: Moment) -> bool:
    """It is a cause, asked for by way of a plan."""
    return fact.role == "cause" and not PLANNING.isdisjoint(moment.behaviours)


def is_earned(fact: Fact, moment: Moment) -> bool:
    untold = fact.id not in moment.known
    return untold and fact.when.holds(moment) and not plans_too_soon(fact, moment)


def silence(moment: Moment) -> str | None:
    """Why a turn can release nothing, whatever it earns."""
    if moment.guard == SHUT_DOWN:
        return "shut_down"
    return "agrees" if AGREES in moment.behaviours else None


def advance(case: Conversation, previous: Moment, reading: Reading) -> Moment:
    """The guard moves first. Then the first earned fact, in authored order, is released."""
    moment = observe(case, previous, reading)
    if silence(moment):
        return moment
    earned = (fact.id for fact in case.facts if is_earned(fact, moment))
    return replace(moment, revealed=next(earned, None))


def fitting_replies(case: Conversation, moment: Moment) -> list[int]:
    """Their places. A character who has shut down does not fall back on friendlier lines."""
    fitting = [place for place, reply in enumerate(case.replies) if reply.when.holds(moment)]
    return fitting[:1] if moment.guard == SHUT_DOWN else fitting


def ending_on_leaving(case: Conversation, moment: Moment) -> Ending:
    return "unconfirmed" if settled(case, moment).proposal else "closed"


def ending_on_time(case: Conversation, moment: Moment) -> Ending:
    return "unconfirmed" if settled(case, moment).proposal else "out_of_turns"


def ending(case: Conversation, moment: Moment, turns_used: int) -> Ending | None:
    """A turn that earns a fact does not close the conversation, unless it is the last."""
    if moment.proposal and AGREES in moment.behaviours:
        grounds = (case.fact[fact_id].role for fact_id in case.implied_by(moment.proposal))
        return "agreed" if "cause" in grounds else "agreed_without_cause"
    if "closes" in moment.behaviours and not moment.revealed:
        return ending_on_leaving(case, moment)
    if turns_used >= case.max_turns:
        could_confirm = moment.proposal and moment.proposal == settled(case, moment).proposal
        return "unconfirmed" if could_confirm else "out_of_turns"
    return None


def helped(case: Conversation, previous: Moment, moment: Moment) -> bool:
    """It drew something out, named the concern, or repaired or arranged without telling."""
    if moment.revealed or moment.concern_named > previous.concern_named:
        return True
    arranges = moment.proposal is not None and "check_in" in moment.behaviours
    gentle = arranges or "acknowledge" in moment.behaviours
    return gentle and 1 not in pushes(case, moment.behaviours)


def prompt(case: Conversation, prompts: Iterable[Prompt], moment: Moment) -> str | None:
    """The first hint or prompt that fits, judged with the latest fact already told."""
    now = settled(case, moment)
    return next((each.text for each in prompts if each.when.holds(now)), None)
