"""Voicing the foreseen lines, and keeping those that pass the checks that a live line must."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from engine.ai.door import Asker, Errand, ModelFailure, Prepared, Question
from engine.ai.schemas import TEXT, Schema, list_of, record
from engine.conversation.conditions import VALID_OPEN
from engine.conversation.prepared.occasions import Occasion, foreseen
from engine.conversation.schema import Conversation
from engine.disclosure import fault_in_voicing

MOST_OCCASIONS = 600
_OCCASIONS_A_CALL = 36
_CALLS_AT_ONCE = 16
T = TypeVar("T")
_Versions = tuple[Occasion, list[str]]
_NUMBER: Schema = {"type": "integer"}


class _Takes(BaseModel):
    n: int
    say: list[str]


class _Voiced(BaseModel):
    takes: list[_Takes]


class _Checked(BaseModel):
    safe: list[int]


def missing(case: Conversation, prepared: Prepared) -> list[Occasion]:
    return [each for each in islice(foreseen(case), MOST_OCCASIONS) if each.key not in prepared]


def prepare(case: Conversation, prepared: Prepared, asker: Asker, errand: Errand) -> Prepared:
    """Adds to what there is. What a failed call was for stays missing."""

    def voice(batch: Sequence[Occasion]) -> list[_Versions]:
        with suppress(ModelFailure):
            return _voice(case, batch, asker, errand)
        return []

    def check(voiced: Sequence[_Versions]) -> Prepared:
        with suppress(ModelFailure):
            return leak_checked(case, voiced, asker, errand)
        return {}

    with ThreadPoolExecutor(_CALLS_AT_ONCE) as pool:
        batches = pool.map(voice, _batches(case, missing(case, prepared)))
        made = pool.map(check, _in_calls([each for batch in batches for each in batch]))
        return {key: lines for each in (prepared, *made) for key, lines in each.items()}


def _in_calls(items: Sequence[T]) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), _OCCASIONS_A_CALL):
        yield items[start : start + _OCCASIONS_A_CALL]


def _batches(case: Conversation, wanted: Sequence[Occasion]) -> Iterator[Sequence[Occasion]]:
    """By what has been told, so that the voice never sees a fact that its lines must not hold."""
    alike: dict[frozenset[str], list[Occasion]] = defaultdict(list)
    for each in wanted:
        alike[each.known(case)].append(each)
    for group in alike.values():
        yield from _in_calls(group)


def _part(case: Conversation, occasion: Occasion) -> dict[str, object]:
    does = ("open" if name == VALID_OPEN else name for name in occasion.when.does)
    return {
        "authored": occasion.authored,
        **({"new": occasion.fact.text} if occasion.fact else {}),
        "after": [case.repertoire[name].label for name in does if name in case.repertoire],
    }


def _wanted(n: int, occasion: Occasion) -> dict[str, object]:
    wanted: dict[str, object] = {"n": n, "mood": occasion.guard}
    if occasion.takes > 1:
        wanted["takes"] = occasion.takes
    if occasion.cue:
        wanted["cue"] = occasion.cue
    return wanted


def _voice(
    case: Conversation, batch: Sequence[Occasion], asker: Asker, errand: Errand
) -> list[_Versions]:
    known = batch[0].known(case)
    wanted = defaultdict(list)
    for n, each in enumerate(batch):
        wanted[each.place].append(_wanted(n, each))
    parts = {each.place: _part(case, each) | {"wanted": wanted[each.place]} for each in batch}
    question = Question(
        role="voice",
        prompt=Path(__file__).with_name("voice.txt"),
        prompt_values={
            "setting": case.setting,
            "character": case.character.manner,
            "moods": "\n".join(f"{n}: {mood}" for n, mood in enumerate(case.moods)),
        },
        document={
            "known": [fact.text for fact in case.facts if fact.id in known],
            "parts": list(parts.values()),
        },
        schema=record(takes=list_of(record(n=_NUMBER, say=list_of(TEXT)))),
        max_tokens=150 * sum(each.takes for each in batch),
    )
    answers = {each.n: each.say for each in asker.ask(question, _Voiced, errand).takes}
    return [(each, _sound(case, each, answers.get(n, []))) for n, each in enumerate(batch)]


def _sound(case: Conversation, occasion: Occasion, lines: Sequence[str]) -> list[str]:
    known, new = occasion.known(case), [occasion.fact.id] if occasion.fact else []
    return [
        line
        for line in dict.fromkeys(map(str.strip, lines[: occasion.takes]))
        if not fault_in_voicing(line, case.facts, known=known, new=new, boundaries=case.boundaries)
    ]


def leak_checked(
    case: Conversation, voiced: Sequence[_Versions], asker: Asker, errand: Errand
) -> Prepared:
    """A line is kept only if the check names it."""
    numbered = list(enumerate((each, line) for each, lines in voiced for line in lines))
    lines: dict[str, dict[int, str]] = defaultdict(dict)
    for n, (each, line) in numbered:
        lines[each.place][n] = line
    parts = {
        e.place: {"known": sorted(e.known(case)), "authored": e.authored, "lines": lines[e.place]}
        for _, (e, _) in numbered
    }
    question = Question(
        role="leak_check",
        prompt=Path(__file__).with_name("leak_check.txt"),
        prompt_values={},
        document={"facts": {fact.id: fact.text for fact in case.facts}, "parts": [*parts.values()]},
        schema=record(safe=list_of(_NUMBER)),
    )
    safe = set(asker.ask(question, _Checked, errand).safe if parts else ())
    kept = [each for n, each in numbered if n in safe]
    return {each.key: [line for of, line in kept if of is each] for each, _ in voiced}
