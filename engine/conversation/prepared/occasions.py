"""The occasions on which a character can speak, as far as they can be foreseen."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.conversation.conditions import SHUT_DOWN, Moment, When
from engine.conversation.schema import Conversation, Fact

ACKNOWLEDGED = "acknowledge"
_MOST_TOPICS = 4


@dataclass(frozen=True)
class Occasion:
    place: str
    """Of the authored line. Its words will not do: two places may allow different facts."""
    authored: str
    when: When
    guard: int
    fact: Fact | None = None
    topic: str = ""
    is_acknowledged: bool = False

    @property
    def key(self) -> str:
        return f"{self.place} {self.guard} {self.topic}{'+' * self.is_acknowledged}"

    @property
    def takes(self) -> int:
        """A fact is told once. A learner who is stuck hears the same kind of reply often."""
        if self.fact:
            return 1
        return 3 if self.guard == SHUT_DOWN else 2 if self.when.unless else 1

    def known(self, case: Conversation) -> frozenset[str]:
        """What is certain to have been told once the line is said."""
        return case.implied_by(*self.when.after, *([self.fact.id] if self.fact else ()))


def _telling(fact: Fact, guard: int, topic: str = "", *, is_acknowledged: bool) -> Occasion:
    return Occasion(fact.id, fact.say, fact.when, guard, fact, topic, is_acknowledged)


def telling(fact: Fact, moment: Moment) -> list[Occasion]:
    """The aptest first."""
    topics = [each for each in _topics(fact) if each in moment.topics or not each]
    plain = [_telling(fact, moment.guard, topic, is_acknowledged=False) for topic in topics]
    if ACKNOWLEDGED in moment.behaviours:
        return [_telling(fact, moment.guard, is_acknowledged=True), *plain]
    return plain


def replying(case: Conversation, place: int, guard: int) -> list[Occasion]:
    reply = case.replies[place]
    return [Occasion(f"{place}.{n}", line, reply.when, guard) for n, line in enumerate(reply.say)]


def _topics(fact: Fact) -> tuple[str, ...]:
    return fact.when.about if 0 < len(fact.when.about) <= _MOST_TOPICS else ("",)


def foreseen(case: Conversation) -> Iterator[Occasion]:
    for fact in case.facts:
        for guard in range(fact.when.min_guard, min(fact.when.max_guard + 1, SHUT_DOWN)):
            yield from (_telling(fact, guard, t, is_acknowledged=False) for t in _topics(fact))
            yield _telling(fact, guard, is_acknowledged=True)
    highest = SHUT_DOWN
    # The last reply is for what the designer did not foresee, which is voiced live.
    for place, reply in enumerate(case.replies[:-1]):
        for guard in range(reply.when.min_guard, min(reply.when.max_guard, highest) + 1):
            yield from replying(case, place, guard)
        if reply.when == When(min_guard=SHUT_DOWN):
            highest = SHUT_DOWN - 1
