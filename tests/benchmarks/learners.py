"""The scripted learners of the benchmarks."""

from pathlib import Path

import yaml

from tests.support.cases import scripts

KINDS = ("strong", "weak", "guessing")
_GUESSERS = yaml.safe_load(Path(__file__).with_name("guessers.yaml").read_bytes())
GUESSES = {
    turn["say"]: (turn.get("does", []), turn.get("about", []))
    for turns in _GUESSERS.values()
    for turn in turns
}


def scripts_of(kind, case_id):
    """A strong learner agrees a plan that rests on the cause, and a weak one does not."""
    if kind == "guessing":
        return [_GUESSERS[case_id]]
    written = scripts(case_id)
    return [each["turns"] for each in written if (each["ending"] == "agreed") == (kind == "strong")]
