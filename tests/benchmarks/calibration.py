"""Calibration against the graders of Short Answer Feedback (Ochs and Filighera, MIT licence).

    python -m tests.benchmarks.calibration PATH/saf.jsonl

Each question is a rubric with one criterion, and goes through `greenroom calibrate` with whichever
model the settings name. The embedded model rates nothing, so the benchmark also asks how well its
nearness to the reference answer could stand in for a grade.
"""

import json
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from click.testing import CliRunner
from scipy.stats import spearmanr

from config.settings import Settings
from engine.ai.embedded.encoder import Encoder, fetch_model
from evaluators import sheets
from evaluators.calibration.kappa import kappa
from lti_tool import cli

PASS_MARK = 70
# Any measure of nearness tells these from an answer, which would flatter it.
NO_ANSWER = re.compile(r"(?i)((no|empty) (response|submission)\.?)?")
LEVELS = {"right": "All of it.", "most": "Most of it.", "half": "About half of it."}
LEVELS |= {"little": "A little of it.", "wrong": "None of it."}


def rubric(number, question):
    criterion = {
        "id": "answer-given",
        "description": f"Gives this answer: {question['reference']}",
        "levels": [{"id": id_, "description": text} for id_, text in LEVELS.items()],
    }
    return {
        "kind": "evaluator",
        "id": f"question-{number}",
        "title": f"Question {question['id']}",
        "instructions": question["question"],
        "pass_threshold": PASS_MARK,
        "fields": [{"key": "answer", "max_length": 8000}],
        "criteria": [criterion],
    }


def calibrated(number, question, folder, model_dir):
    (content := folder / "rubric.json").write_text(json.dumps(rubric(number, question)))
    rows = [{"answer": each["text"], "Score": each["score"]} for each in question["answers"]]
    (sheet := folder / "scored.csv").write_bytes(sheets.write(rows))
    arguments = f"calibrate {content} --csv {sheet} --out-of 1 --repeats 2 --yes --json".split()
    where = {"GREENROOM_DATA_DIR": str(folder), "GREENROOM_DATABASE_URL": ""}
    ran = CliRunner().invoke(
        cli.main, arguments, env=where | {"GREENROOM_MODEL_DIR": str(model_dir)}
    )
    if ran.exit_code:
        raise click.ClickException(ran.stderr or repr(ran.exception))
    return json.loads(ran.stdout)


def shown(found):
    return f"{found.value:.2f} ({found.low:.2f} to {found.high:.2f})" if found else "none"


def report(runs):
    total = Counter()
    for run in runs:
        total["cases"] += run["cases"]
        for measure in ("disagreement", "unsupported_evidence", "variation", "correction_effort"):
            total.update({k: v for k, v in run[measure].items() if isinstance(v, int)})
    scores = [each for run in runs for each in run["disagreement"]["scores"]]
    verdicts = [(int(each["person"]["passed"]), int(each["model"]["passed"])) for each in scores]
    print(f"Model: {runs[0]['estimate']['model']}. Answers: {total['cases']}.")
    print(f"Graded: {total['compared']}. The graders' grade: {total['same']}.")
    print(f"Kappa for pass or fail: {shown(kappa(verdicts, 2))}.")
    print(f"Quotes not found: {total['not_found']} of {total['quotes']}.")
    print(f"Ratings that changed on a repeat: {total['ratings_changed']}.")
    print(f"Answers that a person must correct or decide: {total['touched']}.")


def nearness_as_a_grade(questions, model_dir):
    """Each question is cut at the nearness that suits the other questions best."""
    encoder, rows = Encoder(model_dir), []
    for number, question in enumerate(questions):
        wanted = encoder.encode(question["reference"]).meaning
        for each in (a for a in question["answers"] if not NO_ANSWER.fullmatch(a["text"].strip())):
            rows.append((number, encoder.encode(each["text"]).meaning @ wanted, each["score"]))
    asked, near, score = np.array(rows).T
    passed, guessed = score * 100 >= PASS_MARK, np.zeros(len(rows), bool)
    for number in range(len(questions)):
        rest = asked != number
        rates = [
            np.mean(near[rest & passed] >= cut) + np.mean(near[rest & ~passed] < cut)
            for cut in near[rest]
        ]
        guessed[~rest] = near[~rest] >= near[rest][np.argmax(rates)]
    pairs = zip(passed.astype(int), guessed.astype(int), strict=True)
    print(f"If nearness were a grade, for the {len(rows)} real answers:")
    print(f"  rank correlation {spearmanr(near, score).statistic:.2f},")
    print(f"  same pass or fail {sum(passed == guessed)}, kappa {shown(kappa(pairs, 2))}.")
    print(f"  Passing everyone would match {sum(passed)}.")


@click.command()
@click.argument("path", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(path):
    questions = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    model_dir = fetch_model(Settings().model_dir)
    with TemporaryDirectory() as folder:
        report([calibrated(n, each, Path(folder), model_dir) for n, each in enumerate(questions)])
    nearness_as_a_grade(questions, model_dir)


if __name__ == "__main__":
    main()
