import json
import signal
import subprocess
import sys
import threading

import pytest

from lti_tool.store.tables import Attempt
from tests.support.calibrating import BOTH, RUBRIC, STRICTER, by_keywords, sheet
from tests.support.messages import Answer
from tests.support.serving import environment
from tests.support.studio import Designer
from tests.support.work import Api


@pytest.fixture
def arguments(tmp_path, messages):
    messages.answerers["judge"] = by_keywords
    (tmp_path / "rubric.json").write_text(json.dumps(RUBRIC))
    (tmp_path / "marks.csv").write_bytes(sheet())
    return ["calibrate", tmp_path / "rubric.json", "--csv", tmp_path / "marks.csv"]


@pytest.fixture
def calibrate(greenroom, arguments, with_claude):
    return lambda *more: greenroom(*arguments, *more, **with_claude)


def first_tries(messages):
    return [call for call in messages.made("judge") if "misquoted" not in call.document]


def test_it_reports_the_four_measures_and_never_pays_twice(calibrate, messages, tmp_path):
    estimate = json.loads(calibrate("--estimate", "--json").stdout)["estimate"]
    assert (estimate["to_judge"], messages.calls) == (18, [])
    found = json.loads(calibrate("--json").stdout)
    assert 0.5 < estimate["tokens"] / found["spent"]["tokens"] < 2
    history, plan = found["disagreement"]["criteria"]
    assert (history["agreed"], history["compared"], history["undecided"]) == (4, 5, 1)
    assert (history["kappa"]["value"], plan["kappa"]["value"]) == (pytest.approx(8 / 13), 1)
    assert history["differences"][0]["evidence"][0]["quote"] == "days"
    assert found["unsupported_evidence"]["cases"][0]["quotes"] == ["for a fortnight"]
    assert (found["variation"]["repeated"], found["variation"]["ratings_changed"]) == (6, 0)
    assert (found["correction_effort"]["touched"], found["correction_effort"]["unannounced"]) == (
        2,
        1,
    )

    text = calibrate().stdout
    assert "kim: you Not met, the AI Met" in text
    assert "This run cost nothing." in text
    assert len(first_tries(messages)) == 18

    (tmp_path / "rubric.json").write_text(json.dumps(STRICTER))
    assert "Results changed for 3 of 6." in calibrate("--repeats", 1).stdout


def test_another_model_can_be_tried_before_it_is_set(calibrate, messages):
    calibrate("--repeats", 1)
    found = json.loads(calibrate("--repeats", 1, "--model", "claude-haiku-4-5", "--json").stdout)
    assert messages.calls[-1].body["model"] == "claude-haiku-4-5"
    assert (found["estimate"]["reused"], found["moved"]["model"]) == (0, "claude-sonnet-5")


def test_it_resumes_after_the_model_has_failed(calibrate, messages):
    messages.next("judge", Answer(), Answer(), *[Answer(status=400)] * 50)
    failed = calibrate("--json")
    assert (failed.exit_code, json.loads(failed.stdout)["complete"]) == (1, False)
    assert "run the same command again" in failed.stderr
    messages.queued.clear()
    assert json.loads(calibrate("--json").stdout)["estimate"]["reused"] == 2


@pytest.mark.parametrize(("how", "lost"), [(signal.SIGINT, 0), (signal.SIGKILL, 4)])
def test_stopping_it_loses_at_most_the_calls_that_a_kill_cuts_off(
    how, lost, calibrate, arguments, messages, with_claude, tmp_path
):
    halfway = threading.Event()

    def judge(call):
        if len(messages.calls) > 8:
            halfway.set()
        return by_keywords(call)

    messages.answerers["judge"] = judge
    messages.next("judge", *[Answer(delay=0.2)] * 18)
    command = [sys.executable, "-m", "lti_tool.cli", *arguments]
    env = environment(data_dir=tmp_path / "data", **with_claude)
    with subprocess.Popen(
        command, env=env, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        assert halfway.wait(90)
        process.send_signal(how)
    assert process.returncode != 0
    assert 0 < json.loads(calibrate("--json").stdout)["estimate"]["reused"] < 18
    assert 18 <= len(first_tries(messages)) <= 18 + lost


def test_with_no_key_it_says_that_the_embedded_model_gives_no_grades(greenroom, arguments):
    found = json.loads(greenroom(*arguments, "--json", "--repeats", 1).stdout)
    assert (found["answer"], found["correction_effort"]["to_decide"]) == ("unrated", 12)


def test_a_students_words_from_a_sheet_can_be_exported_and_erased(calibrate, greenroom):
    calibrate("--repeats", 1)
    assert "Some days" in greenroom("person", "export", "kim").stdout
    assert greenroom("person", "erase", "kim", "--yes").exit_code == 0
    assert (
        json.loads(calibrate("--repeats", 1, "--estimate", "--json").stdout)["estimate"]["reused"]
        == 5
    )


def test_work_that_the_model_always_fails_on_does_not_hold_up_the_rest(calibrate, messages):
    messages.answerers["judge"] = lambda c: "{" if "Some days" in str(c.work) else by_keywords(c)
    failed = calibrate("--repeats", 1, "--json")
    assert (failed.exit_code, json.loads(failed.stdout)["cases"]) == (1, 5)


def test_a_stored_rubric_has_its_template_its_samples_and_its_reviews(greenroom, site, with_claude):
    def calibrate(*more):
        return greenroom("calibrate", RUBRIC["id"], *more, **with_claude)

    Api(site, site.publish(RUBRIC)).submit({"note": BOTH})
    assert "history rating (History: Met / Not met)" in calibrate("--template").stdout
    assert "has no kept samples" in calibrate().stderr
    assert "has no reviewed attempts" in calibrate("--reviews").stderr
    designer, content = Designer(site), f"/content/{RUBRIC['id']}"
    designer.post(f"{content}/test/calibration/samples", files={"file": ("m.csv", sheet())})
    page = designer.post(f"{content}/results/{site.rows(Attempt)[0].id}/review").url
    designer.post(page, {"part": "evaluator"}).raise_for_status()
    assert json.loads(calibrate("--json", "--repeats", 1).stdout)["origins"] == {"sheet": 6}
    assert json.loads(calibrate("--json", "--reviews").stdout)["origins"] == {"review": 1}
