"""The measures in a teacher's words, for the terminal and the page alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.errors import N_
from evaluators.calibration.grades import CLOSE
from evaluators.calibration.kappa import Kappa
from evaluators.calibration.measures import ENOUGH, Answer, Measures

Say = Callable[..., str]

_ANSWERS: dict[Answer, str] = {
    "nothing": N_("There is nothing to compare yet."),
    "unrated": N_("The model gave no grades: it left every rating to you."),
    "too_few": N_("It is too early to say."),
    "yes": N_("Yes, nearly always."),
    "mostly": N_("Mostly, but keep checking it."),
    "no": N_("Not often enough to rely on."),
}
_STRENGTHS = ((0.8, N_("Very good")), (0.6, N_("Good")), (0.4, N_("Moderate")), (-2, N_("Weak")))


@dataclass(frozen=True)
class Words:
    answer: str
    because: list[str]
    disagreement: list[str]
    unsupported_evidence: list[str]
    variation: list[str]
    correction_effort: list[str]


def in_english(message: str, **values: object) -> str:
    return message % values if values else message


def strength(kappa: Kappa) -> str:
    return next(word for least, word in _STRENGTHS if kappa.value >= least)


def in_words(found: Measures, say: Say = in_english) -> Words:
    parts = (_because, _disagreement, _support, _variation, _effort)
    return Words(say(_ANSWERS[found.answer]), *(list(part(found, say)) for part in parts))


def _because(found: Measures, say: Say) -> Iterator[str]:
    agreed = found.disagreement
    if agreed.compared:
        yield say(
            N_("The AI gave your grade to %(some)d of %(all)d pieces of work."),
            some=agreed.same,
            all=agreed.compared,
        )
        yield say(
            N_("That means the same pass or fail, and a score within %(close)d points out of 100."),
            close=CLOSE,
        )
    if left := found.cases - agreed.compared:
        message = N_("Not compared, for want of a grade from the AI or from you: %(count)d.")
        yield say(message, count=left)
    if found.answer == "too_few":
        yield say(N_("A fair test needs at least %(count)d, from weak to strong."), count=ENOUGH)
    if seen := found.origins.get("review"):
        yield say(
            N_(
                "For %(some)d of %(all)d, the reviewer saw the AI's ratings first, which flatters"
                " the AI. Blind ratings are a fairer test."
            ),
            some=seen,
            all=found.cases,
        )


def _disagreement(found: Measures, say: Say) -> Iterator[str]:
    agreed = found.disagreement
    if agreed.mean_gap is not None and agreed.mean_lean is not None:
        yield say(
            N_("You agreed on pass or fail for %(some)d of %(all)d."),
            some=agreed.same_verdict,
            all=len(agreed.scores),
        )
        yield say(N_("On average, your scores were %(gap).1f points apart."), gap=agreed.mean_gap)
        if agreed.mean_lean >= 1:
            yield say(N_("The AI scored %(gap).1f points higher than you."), gap=agreed.mean_lean)
        elif agreed.mean_lean <= -1:
            yield say(N_("The AI scored %(gap).1f points lower than you."), gap=-agreed.mean_lean)
    if disputed := [each for each in agreed.criteria if each.differences]:
        worst = max(disputed, key=lambda each: len(each.differences) / each.compared)
        yield say(N_("You differed most often on “%(title)s”."), title=worst.title)
    if not (agreed.scores or any(each.compared for each in agreed.criteria)):
        yield say(_ANSWERS["nothing"])


def _support(found: Measures, say: Say) -> Iterator[str]:
    support = found.unsupported_evidence
    yield say(
        N_("Quotes that were not in the student's work: %(some)d of %(all)d."),
        some=support.not_found,
        all=support.quotes,
    )
    if support.unbacked:
        message = N_("Ratings sent to review for want of a quote: %(count)d.")
        yield say(message, count=support.unbacked)
    if support.unconvincing:
        message = N_("Ratings with a real quote, where you saw no such thing: %(count)d.")
        yield say(message, count=support.unconvincing)


def _variation(found: Measures, say: Say) -> Iterator[str]:
    varied = found.variation
    if not varied.repeated:
        yield say(N_("Not measured, since each piece was judged once."))
        return
    yield say(
        N_("Ratings that changed when the same work was judged again: %(some)d of %(all)d."),
        some=varied.ratings_changed,
        all=varied.ratings,
    )
    if varied.widest_spread:
        yield say(
            N_("A score moved by %(mean).1f points on average, and by %(most).1f at most."),
            mean=varied.mean_spread,
            most=varied.widest_spread,
        )
    if varied.verdicts_changed:
        message = N_("Pass or fail changed for %(some)d of %(all)d.")
        yield say(message, some=varied.verdicts_changed, all=varied.repeated)


def _effort(found: Measures, say: Say) -> Iterator[str]:
    effort = found.correction_effort
    yield say(
        N_("You would have to correct or confirm %(some)d of %(all)d pieces of work."),
        some=effort.touched,
        all=found.cases,
    )
    if effort.to_change or effort.to_decide:
        yield say(
            N_("Of %(all)d ratings, you would change %(changed)d and decide %(open)d left open."),
            all=effort.ratings,
            changed=effort.to_change,
            open=effort.to_decide,
        )
    if effort.unannounced:
        message = N_(
            "Results that you would correct, but that the AI would release as final: %(count)d."
        )
        yield say(message, count=effort.unannounced)
