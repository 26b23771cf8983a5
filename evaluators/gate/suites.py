"""Files of cases: reading them, and checking them against their content with no model."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from config import case_content_files
from engine import files
from engine.content import Content
from engine.conversation.schema import Conversation
from engine.errors import ContentError, Refusal
from engine.faults import At, Fault
from engine.play import Finding
from evaluators import contents, scales
from evaluators.gate import releases
from evaluators.gate.cases import NEEDS_REVIEW, Cases, Message, Reply, Script, Work
from evaluators.gate.stages import stage_for
from evaluators.gate.trials import Trial
from evaluators.schema import Evaluator

Shelf = Mapping[str, Content]


def read(path: Path) -> Cases | Content:
    def validate(document: object) -> Cases | Content:
        is_cases = isinstance(document, dict) and document.get("kind") == "cases"
        return Cases.model_validate(document) if is_cases else contents.validate(document)

    return files.read(path, validate)


def shelf(suites: Iterable[Cases], given: Shelf) -> Shelf:
    """What the cases are for: the given content, or else the bundled."""
    wanted = {name for suite in suites for name in suite.content} - set(given)
    return {p.stem: contents.read(p) for p in case_content_files() if p.stem in wanted} | {**given}


def trials(suite: Cases, content: Content) -> Iterator[tuple[At, Trial]]:
    for at, case in suite.for_a_model:
        yield at, Trial(content, case, suite.lead_up(case) if isinstance(case, Message) else ())


def check(suite: Cases, held: Shelf) -> list[Finding]:
    findings = []
    for name in suite.content:
        if (content := held.get(name)) is None:
            absent = _faults(("for",), partial(list, [f"Name the file of {name} as well."]))
            findings.append(Finding.of(f"{name} is there to be tested", absent))
            continue
        if suite.rules:
            rule = f"{name} releases each fact as its cases say, and in no other way"
            findings.append(Finding.of(rule, broken_rules(suite, content)))
        if any(suite.for_a_model):
            rule = f"Read as labelled, each case of {name} comes out as expected"
            findings.append(Finding.of(rule, broken_cases(suite, content)))
    return findings


def broken_rules(suite: Cases, content: Content) -> Iterator[Fault]:
    for n, rule in enumerate(suite.rules):
        yield from _faults(("rules", n), partial(releases.broken, content, rule))


def broken_cases(suite: Cases, content: Content) -> Iterator[Fault]:
    for at, trial in trials(suite, content):
        yield from _faults(at, partial(_as_labelled, trial))


def _faults(at: At, find: Callable[[], Iterable[str]]) -> Iterator[Fault]:
    try:
        problems = list(find())
    except Refusal as refusal:
        problems = [str(refusal)]
    return (Fault(at, "%(text)s", {"text": problem}) for problem in problems)


def _as_labelled(trial: Trial) -> list[str]:
    content, case = trial.content, trial.case
    match case:
        case Script() | Message():
            turns = case.turns if isinstance(case, Script) else (*trial.lead_up, case)
            names = [name for s in turns for name in (*s.does, *s.about, *(s.earns or ()))]
            never = case.never if isinstance(case, Message) else ()
            releases.refuse_unknown([*names, *never], stage_for(content).names)
        case Reply() if isinstance(content, Conversation):
            releases.refuse_unknown(case.known, set(content.fact))
        case Work() if isinstance(content, Evaluator):
            _refuse_unknown_in(case, content)
        case _:
            raise ContentError("`replies` are for a conversation, and `work` for an evaluator.")
    return [f"{case.name}: {each}" for each in trial.differences_as_labelled()]


def _refuse_unknown_in(work: Work, evaluator: Evaluator) -> None:
    releases.refuse_unknown(list(work.fields), set(evaluator.field))
    ratings = {
        criterion.id: {each.id for each in scales.scale(role, criterion, evaluator.scoring)}
        for role, criterion in evaluator.rubric
    }
    releases.refuse_unknown(list(work.levels), set(ratings))
    for name, right in work.levels.items():
        releases.refuse_unknown(right, {*ratings[name], NEEDS_REVIEW})
