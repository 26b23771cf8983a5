import csv
import io
import json

import requests

from tests.support.messages import judgement
from tests.support.work import NOTE, Api


def test_evaluate_judges_one_submission(greenroom, with_claude):
    arguments = ("evaluate", "handover-note", "--field", "note=A leak: 314 = off.")
    assert "Score: 100% (passed)." in greenroom(*arguments, **with_claude).stdout
    reply = json.loads(greenroom(*arguments, "--json", **with_claude).stdout)
    assert reply["criteria"][0]["evidence"][0]["quote"] == "A leak: 314 ="
    assert "until a person has reviewed" in greenroom(*arguments).stdout


def test_evaluate_refuses_an_over_long_field_by_name(greenroom, with_claude):
    refused = greenroom("evaluate", "handover-note", "--field", f"note={'x' * 2001}", **with_claude)
    assert (refused.exit_code, "(note) has 2001" in refused.stderr) == (1, True)


def test_evaluate_judges_a_sheet_in_order_and_names_the_rows_it_refused(
    greenroom, with_claude, tmp_path
):
    (sheet := tmp_path / "work.csv").write_text("Student;score;Note\na;7;A leak\nb;;\nc;9;=1+1")
    done = greenroom("evaluate", "handover-note", "--csv", sheet, **with_claude)
    rows = list(csv.DictReader(io.StringIO(done.stdout_bytes.decode("utf-8-sig"))))
    assert [(r["Student"], r["given score"], r["note"], r["status"], r["score"]) for r in rows] == [
        ("a", "7", "A leak", "scored", "100.0"),
        ("b", "", "", "refused", ""),
        ("c", "9", "'=1+1", "scored", "100.0"),
    ]
    assert (done.exit_code, "line 3: Please fill in" in done.stderr) == (1, True)


def test_assess_takes_an_envelope_with_or_without_judgements(greenroom, with_claude, tmp_path):
    envelope = {
        "contract": "certesian.assessment.v1.2",
        "turns": [{"id": "t1", "speaker": "learner", "text": "Any pain?"}],
        "criteria": [{"id": "asksPain", "description": "Asks about pain."}],
    }
    statuses = []
    for more in ({}, {"judgements": [judgement("asksPain", "met", ("t1", "fever"))]}):
        (path := tmp_path / "envelope.json").write_text(json.dumps(envelope | more))
        output = json.loads(greenroom("assess", path, **with_claude).stdout)
        statuses += [(each["criterionId"], each["status"]) for each in output["criteria"]]
    assert statuses == [("asksPain", "demonstrated"), ("asksPain", "needs_review")]


def test_an_admin_runs_a_workspace_from_the_terminal(greenroom, site):
    key = site.publish(NOTE)
    Api(site, key).submit(learner="jo")
    state = json.loads(greenroom("workspace", "--budget", 5000, "--no-scores", "--json").stdout)
    assert (state["monthly_tokens"], state["scores_allowed"]) == (5000, False)
    assert state["tokens_this_month"] > 0
    assert '"jo"' in greenroom("results", "visit-note").stdout
    assert (
        json.loads(greenroom("embed", "visit-note", "--off", "--json").stdout)["embed_key"] == key
    )
    assert Api(site, key).submit().status_code == 403
    link = greenroom("invite", "pat@example.org", base_url=site.settings.base_url).stdout.strip()
    assert "pat@example.org" in requests.get(link).text
