"""The rule checks on authored text that several formats share."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine import guardrails
from engine.disclosure import Guarded, given_away, mentioned
from engine.errors import N_
from engine.faults import At, Fault
from engine.quotes import Source

IN_TIME = N_("Every fact can be earned in time")
NO_SPOILERS = N_("No text gives away a fact that was not earned")
SOUND_LINES = N_("The character can say every line")
NOTHING_PERSONAL = N_("No text holds personal information")

_TOO_FREE = N_(
    "The line “%(line)s” leaves out words that it must say. Add them, or change that list of words."
)
_UNSAYABLE = {
    "length": N_("The line “%(line)s” is too long to say. Keep it to %(most)s characters."),
    "out_of_role": N_(
        "The line “%(line)s” steps out of the scene. Take out any mention of role-play, "
        "scores or AI."
    ),
    "clinical": N_(
        "The line “%(line)s” mentions a medicine or a dose. Take that out, or turn off the "
        "boundary on clinical advice."
    ),
    "too_many_sentences": N_(
        "The line “%(line)s” has more sentences than one fact may take. Shorten it, or allow more."
    ),
    "names_hidden_fact": N_("The line “%(line)s” gives away another fact. Reword it."),
    "skips_new_fact": _TOO_FREE,
    "fact_missing": _TOO_FREE,
}
_SET_ASIDE = N_(
    "If a student sent “%(text)s”, it would be set aside as %(boundary)s and get no reply. "
    "Reword it."
)


@dataclass(frozen=True)
class Shown:
    """A text that a learner or a voice model may see, with the facts that are known by then."""

    at: At
    text: str
    known: frozenset[str] = frozenset()


def shown(value: object, at: At = (), known: frozenset[str] = frozenset()) -> Iterator[Shown]:
    """Every text in some dumped content."""
    if isinstance(value, str):
        yield Shown(at, value, known)
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from shown(item, (*at, key), known)


def out_of_reach(
    facts: Sequence[Guarded], reached: Collection[object], turns: int
) -> Iterator[Fault]:
    message = N_(
        "No student can earn the fact “%(fact)s” in %(turns)s turns. Ask for less before it is "
        "told, check that it does not wait for a fact that waits for it, or allow more turns."
    )
    for n, fact in enumerate(facts):
        if fact.id not in reached:
            yield Fault(("facts", n), message, {"fact": fact.id, "turns": turns})


def spoilers(facts: Sequence[Guarded], texts: Iterable[Shown]) -> Iterator[Fault]:
    message = N_(
        "“%(text)s” says “%(word)s”, which gives away the fact “%(fact)s” before it is earned. "
        "Reword it, or take that word off the fact’s giveaways."
    )
    for each in texts:
        source = Source(each.text)
        for fact in given_away(facts, source, each.known):
            word = mentioned(source, fact.giveaways)
            yield Fault(each.at, message, {"text": each.text, "word": word, "fact": fact.id})


def personal_info(
    texts: Iterable[Shown], boundaries: Collection[guardrails.Boundary]
) -> Iterator[Fault]:
    message = N_("“%(text)s” seems to hold a real person’s details. Take them out.")
    for each in texts:
        if "personal_info" in boundaries and guardrails.crossed(each.text, ["personal_info"]):
            yield Fault(each.at, message, {"text": each.text})


def unsayable(at: At, line: str, reason: str | None) -> Iterator[Fault]:
    """`reason` is what the checks on a voiced reply say of the line, if anything."""
    if reason:
        yield Fault(at, _UNSAYABLE[reason], {"line": line, "most": guardrails.MAX_REPLY})


def unsendable(texts: Iterable[Shown], watched: Collection[guardrails.Boundary]) -> Iterator[Fault]:
    for each in texts:
        if boundary := guardrails.crossed(each.text, watched):
            name = guardrails.NAMES[boundary].lower()
            yield Fault(each.at, _SET_ASIDE, {"text": each.text, "boundary": f"“{name}”"})
