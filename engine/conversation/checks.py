"""Rule checks: does a conversation behave as a conversation should? They need no model."""

from collections.abc import Iterable, Iterator

from engine import guardrails
from engine.conversation import rules
from engine.conversation.conditions import SHUT_DOWN, VALID_OPEN, When
from engine.conversation.explore import Exploration, best_attempt
from engine.conversation.schema import Conversation
from engine.disclosure import conveys, given_away, strings
from engine.play import Finding
from engine.quotes import Source


def check(case: Conversation) -> list[Finding]:
    explored = Exploration(case)
    return [
        Finding.of("Every fact can be earned in time", _out_of_reach(case, explored)),
        Finding.of("A strong conversation meets the objective", _objective_out_of_reach(case)),
        Finding.of("Guesses and general questions never reveal a cause", _loose_causes(case)),
        Finding.of("Telling shuts the character down", _cannot_shut_down(case, explored)),
        Finding.of("A proposal has to be asked for", _unasked_proposals(case)),
        Finding.of("No text gives away a fact that was not earned", _spoilers(case)),
        Finding.of("Authored lines pass the checks on replies", _faulty_lines(case)),
        Finding.of("No text holds personal information", _personal_info(case)),
    ]


def _out_of_reach(case: Conversation, explored: Exploration) -> Iterator[str]:
    for fact in case.facts:
        if fact.id not in explored.revealed:
            yield f"no {case.max_turns} turns release the fact {fact.id}"


def _objective_out_of_reach(case: Conversation) -> Iterator[str]:
    for criterion in best_attempt(case).criteria:
        if criterion.status != "demonstrated":
            yield f"the best conversation found does not demonstrate {criterion.id}"


def _loose_causes(case: Conversation) -> Iterator[str]:
    for fact in (fact for fact in case.facts if fact.role == "cause"):
        if not fact.when.about:
            yield f"{fact.id} asks for no topic, so a question about anything reveals it"
        for name in set(fact.when.does) - {VALID_OPEN}:
            guards = {"leading", "self_answer"} if name in ("open", "closed") else set()
            telling = 1 in rules.pushes(case, frozenset({name})) or name == "self_answer"
            if telling or not guards <= set(fact.when.without):
                yield f"{fact.id} can be had by guessing, through {name}: use {VALID_OPEN}"


def _cannot_shut_down(case: Conversation, explored: Exploration) -> Iterator[str]:
    if SHUT_DOWN not in explored.guards:
        yield f"no {case.max_turns} turns raise the guard to {SHUT_DOWN}"


def _unasked_proposals(case: Conversation) -> Iterator[str]:
    asking = {*rules.PLANNING, "instruction", *(behaviour.id for behaviour in case.behaviours)}
    for fact in (fact for fact in case.facts if fact.role == "proposal"):
        for name in set(fact.when.does) - asking:
            yield f"{fact.id} is released by {name}, which neither asks for a plan nor gives one"


def _texts(case: Conversation) -> Iterator[tuple[str, str, frozenset[str]]]:
    """Each text that a learner or the voice model may see, with what is known by then."""

    def known(when: When) -> frozenset[str]:
        return case.implied_by(*when.after)

    def among(paths: Iterable[frozenset[str]]) -> frozenset[str]:
        return frozenset.intersection(*(list(paths) or [frozenset()]))

    outset = case.model_dump(
        include={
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
    )
    for place, value in outset.items():
        yield from ((place, text, frozenset()) for text in strings(value))
    for fact in case.facts:
        for text in (fact.text, fact.say, fact.cue.text if fact.cue else ""):
            yield f"facts: {fact.id}", text, case.implied_by(fact.id)
    for reply in case.replies:
        yield from (("replies", line, known(reply.when)) for line in reply.say)
    for place, cues in (("hints", case.support.hints), ("reflection", case.reflection)):
        yield from ((place, cue.text, known(cue.when)) for cue in cues)
    plans = (case.implied_by(fact.id) for fact in case.facts if fact.role == "proposal")
    grounded = among(plan for plan in plans if any(case.fact[f].role == "cause" for f in plan))
    for name, close in case.endings.items():
        for text in (close.say, close.text):
            yield f"endings: {name}", text, grounded if name == "agreed" else frozenset()
    for criterion in case.criteria:
        levels = (criterion, criterion.demonstrated, criterion.partial)
        for text in (criterion.title, criterion.description, *(x.next_step for x in levels if x)):
            yield f"criteria: {criterion.id}", text, frozenset()


def _spoilers(case: Conversation) -> Iterator[str]:
    for place, text, known in _texts(case):
        for fact in given_away(case.facts, Source(text), known):
            yield f"{place} gives away {fact.id}: “{text}”"


def _faulty_lines(case: Conversation) -> Iterator[str]:
    lines = [case.opening, *(fact.say for fact in case.facts)]
    lines += [line for reply in case.replies for line in reply.say]
    lines += [close.say for close in case.endings.values()]
    for line in lines:
        if fault := guardrails.fault_in_reply(line, case.boundaries):
            yield f"“{line}” fails the {fault.replace('_', '-')} check"
    for fact in case.facts:
        if not conveys(Source(fact.say), fact):
            yield f"the line of {fact.id} lacks one of its own must_say words"


def _personal_info(case: Conversation) -> Iterator[str]:
    for place, text, _ in _texts(case):
        if guardrails.crossed(text, case.boundaries) == "personal_info":
            yield f"{place}: “{text}”"
