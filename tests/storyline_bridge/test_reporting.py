import json
from uuid import uuid4

import pytest

from config import example_files
from evaluators import contents
from tests.storyline_bridge.course import marked

each_scorm = pytest.mark.parametrize("version", ["1.2", "2004"])
ACCOUNT = {"homePage": "https://lms.example.org", "name": "ada"}


@each_scorm
@pytest.mark.parametrize(("score", "status"), [(80, "passed"), (40, "failed")])
def test_scorm_holds_the_score_and_the_verdict(course, judge, version, score, status):
    judge(marked(score))
    assert course.open_in_lms(version).submit().held == [str(score), status]


def test_scorm_2004_gets_the_right_scaled_score(course, judge):
    judge(marked(80))
    assert course.open_in_lms("2004").submit().page.evaluate("held.scaled") == "0.8"


@each_scorm
def test_the_verdict_outlives_the_players_resets(course, judge, version):
    judge(marked(80))
    course.open_in_lms(version).submit()
    course.open_in_lms(version).reaches("scored").frame.evaluate("leave()")
    assert course.held == ["80", "passed"]


def test_where_scores_are_forbidden_only_feedback_is_written(course, judge, site):
    site.tool.workspaces.change(site.workspace, scores_allowed=False)
    judge(marked())
    changes = course.open_in_lms().watch()
    assert course.submit().held == ["", ""]
    assert set(dict(changes())) == {"Note", "Eval_Feedback", "Eval_Status"}


def test_a_worse_try_never_takes_a_pass_away(course, judge):
    judge(marked(80), marked(40))
    assert course.open_in_lms().submit().try_again().submit().held == ["80", "passed"]
    assert course.open_in_lms().reaches("scored").held == ["80", "passed"]


@pytest.mark.parametrize(("report", "held"), [("score", ["80", "incomplete"]), ("none", ["", ""])])
def test_an_author_can_keep_the_status_or_everything_to_themselves(course, judge, report, held):
    judge(marked(80))
    course.page.add_init_script(
        f"Object.defineProperty(HTMLScriptElement.prototype, 'dataset', "
        f"{{value: {{report: '{report}'}}}})"
    )
    assert course.open_in_lms().submit().held == held


@pytest.mark.parametrize(("version", "most"), [("1.2", 1500), ("2004", 3000)])
def test_long_feedback_is_shortened_only_for_scorm_12(course, judge, site, version, most):
    example = contents.read(next(p for p in example_files() if p.stem == "handover-note"))
    site.publish(example.model_dump(exclude_unset=True) | {"feedback": {"max_length": 4000}})
    judge(marked(feedback="Well done. " * 272))
    assert most - 20 < len(course.open_in_lms(version).submit()["Eval_Feedback"]) <= most


def xapi_launch(host, actor=None):
    return {
        "endpoint": f"{host.url}/lrs",
        "auth": "Basic dGVzdDp0ZXN0",
        "actor": json.dumps(actor or {"account": ACCOUNT}),
        "activity_id": "urn:course:handover",
        "registration": str(uuid4()),
        "driver": "window.IsLoaded = () => false;",
    }


def test_an_xapi_publish_sends_a_valid_statement(course, judge, host, xapi_warnings):
    judge(marked(80))
    launch = xapi_launch(host)
    with course.page.expect_response("**/statements?*"):
        course.open(**launch).submit()
    [statement] = host.statements.values()
    assert xapi_warnings([statement]) == []
    assert statement["verb"]["id"].endswith("/passed")
    assert statement["object"]["id"] == launch["activity_id"]
    assert statement["context"]["registration"] == launch["registration"]
    assert statement["result"]["score"] == {"raw": 80, "min": 0, "max": 100, "scaled": 0.8}
    assert host.lrs_headers[0]["Authorization"] == launch["auth"]


def test_an_actor_in_the_older_form_is_understood(course, judge, host):
    judge(marked())
    account = {"accountServiceHomePage": ACCOUNT["homePage"], "accountName": "ada"}
    with course.page.expect_response("**/statements?*"):
        course.open(**xapi_launch(host, {"name": ["Ada"], "account": [account]})).submit()
    [statement] = host.statements.values()
    assert statement["actor"] == {"objectType": "Agent", "name": "Ada", "account": ACCOUNT}


def test_returning_makes_no_second_statement(course, judge, host):
    judge(marked())
    launch = xapi_launch(host)
    with course.page.expect_response("**/statements?*"):
        course.open(**launch).submit()
    with course.page.expect_response("**/statements?*"):
        course.open(**launch)
    assert len(host.statements) == 1


def test_a_statement_that_the_lrs_missed_is_sent_again(course, judge, host):
    judge(marked())
    host.lrs_failures.append(503)
    with course.page.expect_response(lambda r: "/statements" in r.url and r.ok):
        course.open(**xapi_launch(host)).submit()
    assert len(host.statements) == 1


def test_a_cmi5_launch_waits_for_its_driver_and_reports_through_it(course, judge, host, sent):
    judge(marked(80))
    driver = """
        window.calls = [];
        window.IsLoaded = () => Boolean(window.loaded);
        window.GetStudentID = () => "ada";
        for (const name of ["SetScore", "SetPassed", "SetFailed", "CommitData"]) {
            window[name] = (...values) => calls.push([name, ...values]);
        }
    """
    course.open(**xapi_launch(host) | {"fetch": f"{host.url}/token", "driver": driver})
    course.write().press("Submit")
    course.frame.evaluate("window.loaded = true")
    calls = course.reaches("scored").frame.evaluate("calls")
    assert calls == [["SetScore", 80, 100, 0], ["SetPassed"], ["CommitData"]]
    assert (sent[0]["learner"], host.statements) == ("ada", {})
