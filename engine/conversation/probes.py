"""Rule checks that play a conversation badly on purpose, to see what it gives away or credits."""

from collections.abc import Iterator, Sequence
from itertools import product

from engine.ai.door import Reading
from engine.conversation import rules
from engine.conversation.conditions import AGREES, SHUT_DOWN, VALID_OPEN
from engine.conversation.exchanges import exchange, played
from engine.conversation.explore import Exploration, Moves
from engine.conversation.schema import Conversation, Count, Fact
from engine.disclosure import mentioned
from engine.errors import N_
from engine.faults import At, Fault
from engine.quotes import Source

_PLANNING = [(name,) for name in sorted(rules.PLANNING)]
_GENERAL = [("open",), ("closed",)]
_GUESSES = [
    ("leading",),
    ("closed", "leading"),
    ("open", "leading"),
    ("open", "self_answer"),
    ("closed", "self_answer"),
    ("interpretation",),
    ("instruction",),
]
_CALMING = Reading(behaviours=("acknowledge",))


def cause_by_planning(case: Conversation, explored: Exploration) -> Iterator[Fault]:
    message = N_(
        "Asking for ideas or a plan gives away the hidden cause, so a student need never "
        "look for it. Make this line wait until the cause has been told, or reword it."
    )
    for _, cause in _causes(case):
        if moves := _leak(case, explored, cause, _PLANNING, cause.when.about[:1]):
            told = played(case, moves).moment.revealed
            place = ("facts", list(case.fact).index(told), "when") if told else ("replies",)
            yield Fault(place, message, {}, exchange(case, moves))


def cause_by_any_question(case: Conversation, explored: Exploration) -> Iterator[Fault]:
    message = N_(
        "A question about anything at all reveals the hidden cause. Choose the topics that a "
        "student must ask about to earn it."
    )
    for at, cause in _causes(case):
        if not cause.when.about:
            moves = _leak(case, explored, cause, _GENERAL, ())
            yield Fault((*at, "about"), message, {}, exchange(case, moves))


def cause_by_guessing(case: Conversation, explored: Exploration) -> Iterator[Fault]:
    message = N_(
        "A student can get the hidden cause by guessing or leading. Let it be earned by a "
        "valid open question (valid_open) in place of “%(behaviour)s”."
    )
    for at, cause in _causes(case):
        for name in (name for name in cause.when.does if name != VALID_OPEN):
            guards = {"leading", "self_answer"} if name in ("open", "closed") else set()
            telling = 1 in rules.pushes(case, frozenset({name})) or name == "self_answer"
            if telling or not guards <= set(cause.when.without):
                guesses = [each for each in _GUESSES if name in each] or [(name,)]
                moves = _leak(case, explored, cause, guesses, cause.when.about[:1])
                values = {"behaviour": name}
                yield Fault((*at, "does"), message, values, exchange(case, moves))


def _causes(case: Conversation) -> Iterator[tuple[At, Fact]]:
    return ((("facts", n, "when"), f) for n, f in enumerate(case.facts) if f.role == "cause")


def _leak(
    case: Conversation,
    explored: Exploration,
    cause: Fact,
    kinds: Sequence[tuple[str, ...]],
    topics: tuple[str, ...],
) -> Moves:
    """A conversation that heads for the cause, and gets it by repeating one kind of move."""
    way = explored.way_to.get(cause.id, ())[:-1]
    starts = list(dict.fromkeys([(), way[:1], way]))
    starts += [(*way, *[_CALMING] * times) for times in range(1, SHUT_DOWN + 1)]
    for start, kind in product(starts, kinds):
        moves = (*start, *[Reading(behaviours=kind, topics=topics)] * 3)
        for taken in played(case, moves).taken[len(start) :]:
            said = mentioned(Source(taken.turn.reply), cause.giveaways)
            if cause.id not in taken.moment.known and (said or taken.moment.revealed == cause.id):
                return moves[: taken.number]
    return ()


def telling_goes_unnoticed(case: Conversation, explored: Exploration) -> Iterator[Fault]:
    if SHUT_DOWN not in explored.guards:
        message = N_(
            "However much a student tells or leads, %(name)s never shuts down in %(turns)s turns. "
            "Let at least one behaviour raise the guard, or start the guard higher."
        )
        telling = [
            Reading(behaviours=(name,)) for name in ("interpretation", "instruction", "leading")
        ]
        values = {"name": case.character.name, "turns": case.max_turns}
        yield Fault(("behaviours",), message, values, exchange(case, telling))


def asking_is_agreeing(case: Conversation, best: Moves) -> Iterator[Fault]:
    message = N_(
        "“%(criterion)s” counts asking for a plan as if it were agreeing to one. Take "
        "“%(behaviour)s” out of this count, or give it a count of its own."
    )
    for at, title, count in _credited(case):
        if {AGREES, "confirms"} & set(count.turns.does):
            for name in ("ask_options", "way_forward"):
                if moves := _counted(case, best, count, (name,)):
                    values = {"criterion": title, "behaviour": name}
                    yield Fault(at, message, values, exchange(case, moves))


def unfinished_credit(case: Conversation, best: Moves) -> Iterator[Fault]:
    """An open question is complete if it is left to be answered, and a yes if there is a plan."""
    answered = N_(
        "“%(criterion)s” gives credit for a question that the student answers themselves. Count "
        "valid open questions (valid_open) in place of “open”."
    )
    to_nothing = N_(
        "“%(criterion)s” gives credit for saying yes when no plan has been proposed. Count "
        "agreement (agrees) in place of “confirms”."
    )
    for at, title, count in _credited(case):
        for kind, message in ((("open", "self_answer"), answered), (("confirms",), to_nothing)):
            if kind[0] in count.turns.does and (moves := _counted(case, best, count, kind)):
                yield Fault(at, message, {"criterion": title}, exchange(case, moves))


def _credited(case: Conversation) -> Iterator[tuple[At, str, Count]]:
    for n, criterion in enumerate(case.criteria):
        for m, count in enumerate(criterion.demonstrated.needs):
            if count.at_least:
                yield (
                    ("criteria", n, "demonstrated", "needs", m, "turns", "does"),
                    criterion.title,
                    count,
                )


def _counted(case: Conversation, best: Moves, count: Count, kind: tuple[str, ...]) -> Moves:
    """The start of the best conversation, and then a move that counts without being agreement."""
    move = Reading(behaviours=kind, topics=count.turns.about[:1])
    moment = rules.start(case)
    for length, step in enumerate(best):
        probed = rules.advance(case, moment, move)
        if count.turns.holds(probed) and AGREES not in probed.behaviours:
            return (*best[:length], move)
        moment = rules.advance(case, moment, step)
    return ()
