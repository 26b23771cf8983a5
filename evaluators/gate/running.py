"""Running cases against a model, and telling its mistakes from its absence."""

from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from engine.ai.door import ModelFailure, ModelRefused, Models, Usage, makers
from evaluators.gate.trials import Trial
from evaluators.gate.verdicts import Outcome, Status

AT_ONCE = 4
GIVE_UP_AFTER = 5
"""Unanswered cases in a row."""


class _Watched:
    """Notes each failure, since the engine carries on without a voice or a second reading."""

    def __init__(self, back_end: object, failures: list[ModelFailure]) -> None:
        self._back_end = back_end
        self._failures = failures

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._back_end, name)

        def call(*arguments: object) -> object:
            try:
                return method(*arguments)
            except ModelFailure as failure:
                self._failures.append(failure)
                raise

        return call if callable(method) else method


class Runner:
    def __init__(self, models: Models, passed_before: Collection[tuple[str, str]]) -> None:
        self.usage: list[Usage] = []
        self._models = models
        self._passed_before = passed_before
        self._silences = 0

    def outcomes(self, trials: Sequence[Trial]) -> Iterator[Outcome]:
        with ThreadPoolExecutor(AT_ONCE if self._models.asker else 1) as pool:
            yield from pool.map(self._outcome, trials)

    def _outcome(self, trial: Trial) -> Outcome:
        case, usage = trial.case, list[Usage]()
        tries = [self._try(trial, usage)] if trial.suits(self._models) else []
        status, problems = tries[0] if tries else ("skipped", [])
        # Answers vary, so a regression must fail two tries of three. A critical case gets one.
        would_regress = status == "failed" and (trial.id, case.digest) in self._passed_before
        if would_regress and not case.critical:
            tries.append(self._try(trial, usage))
            if tries[-1][0] == "passed":
                tries.append(self._try(trial, usage))
            status, problems = tries[-1]
        self.usage += usage
        return Outcome(
            id=trial.id,
            digest=case.digest,
            part=trial.part,
            tags=case.tags,
            critical=case.critical,
            status=status,
            problems=tuple(problems),
            tries=len(tries),
            made_by=makers(usage),
        )

    def _try(self, trial: Trial, usage: list[Usage]) -> tuple[Status, list[str]]:
        if self._silences >= GIVE_UP_AFTER:
            return "unanswered", ["It was not asked, since the model had stopped answering."]
        failures = list[ModelFailure]()
        watched: dict[str, Any] = {
            name: _Watched(back_end, failures)
            for name in ("reader", "speaker", "judge", "asker")
            if (back_end := getattr(self._models, name))
        }
        try:
            problems = trial.differences(replace(self._models, meter=usage, **watched))
        except ModelFailure as failure:
            failures.append(failure)
            problems = ["the model declined to answer"]
        if outages := [each for each in failures if not isinstance(each, ModelRefused)]:
            self._silences += 1
            return "unanswered", [str(outages[0])]
        self._silences = 0
        return "failed" if problems else "passed", problems
