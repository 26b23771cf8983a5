import gzip
from uuid import UUID

import pytest
import requests
from playwright.sync_api import expect

from tests.storyline_bridge.course import NOTE, marked
from tests.support.messages import Answer
from tests.support.pages import PHONE


def test_the_script_as_served_is_under_ten_kilobytes_gzipped(site):
    script = requests.get(f"{site.url}/bridge.js", timeout=30)
    assert "submitEvaluator" in script.text
    assert len(gzip.compress(script.content)) < 10_000


def test_the_result_is_written_in_exact_types_with_the_status_last(course, judge):
    judge(marked(80))
    changes = course.open().watch()
    course.submit()
    assert changes() == [
        ("Note", NOTE),
        ("Eval_Status", "submitting"),
        ("Eval_Pass", True),
        ("Eval_Score", 80),
        ("Eval_Feedback", "Clear and complete."),
        ("Eval_Status", "scored"),
    ]


def test_the_entry_being_typed_in_is_committed_first(course, judge, sent):
    judge(marked())
    course.open().write()
    assert course["Note"] == ""
    course.frame.evaluate("key => submitEvaluator(key)", course.key)
    assert sent[0]["fields"] == {"note": NOTE}


def test_a_stage_sends_only_its_own_fields_and_is_not_marked(course, messages, sent):
    course.open().write().write("Room 314", "What matters most").press("Save planning")
    course.reaches("stored")
    assert [(b["stage"], b["final"], b["fields"]) for b in sent] == [
        ("planning", False, {"priority": "Room 314"})
    ]
    assert messages.made("judge") == []


def test_an_unknown_stage_is_named(course):
    course.open().frame.evaluate("key => submitEvaluator(key, {stage: 'plan'})", course.key)
    assert course["Eval_Error"] == 'There is no stage "plan". The stages are: planning, final.'


def test_a_double_click_submits_once(course, judge, sent):
    judge(marked())
    course.open().write()
    course.frame.evaluate("key => Promise.all([1, 2].map(() => submitEvaluator(key)))", course.key)
    assert len(sent) == 1


def test_the_same_result_again_still_fires_the_trigger(course, judge, messages):
    judge(marked())
    changes = course.open().submit().watch()
    course.frame.evaluate("key => submitEvaluator(key)", course.key)
    assert changes() == [("Eval_Status", "submitting"), ("Eval_Status", "scored")]
    assert len(messages.made("judge")) == 1


def test_loading_the_script_again_keeps_the_session(course, judge, sent, site):
    judge(marked())
    course.open().press("Save planning")
    course.reaches("stored").frame.add_script_tag(url=f"{site.settings.base_url}/bridge.js")
    course.submit()
    assert sent[0]["session_id"] == sent[1]["session_id"]


def test_a_session_id_is_a_uuid_even_on_a_plain_http_page(course, sent):
    course.open(driver="delete Crypto.prototype.randomUUID;").press("Save planning")
    course.reaches("stored")
    assert UUID(sent[0]["session_id"]).version == 4


def test_a_reply_lost_on_the_way_back_is_asked_for_again(course, judge, messages):
    def lose(route):
        route.fetch()
        route.abort("connectionreset")

    judge(marked(80))
    course.page.route("**/submit", lose, times=1)
    assert course.open().submit()["Eval_Score"] == 80
    assert len(messages.made("judge")) == 1


def test_errors_are_in_the_language_that_the_loader_names(course):
    in_french = """
        const append = document.head.append.bind(document.head), wait = setTimeout;
        document.head.append = (script) => { script.dataset.language = "fr-CA"; append(script); };
        setTimeout = (go, ms) => wait(go, ms < 5000 ? 0 : ms);
    """
    course.open(driver=in_french).write(" ").press("Submit")
    from_the_server = course.reaches("error")["Eval_Error"]
    assert "Veuillez" in from_the_server
    course.page.context.set_offline(True)
    course.write().press("Submit")
    course.reaches(
        "Greenroom est injoignable. Vérifiez votre connexion, puis réessayez.", "Eval_Error"
    )


def test_being_offline_is_an_error_and_submitting_later_works(course, judge):
    judge(marked())
    no_pauses = "const wait = setTimeout; setTimeout = (go, ms) => wait(go, ms < 5000 ? 0 : ms);"
    course.open(driver=no_pauses).page.context.set_offline(True)
    assert "could not be reached" in course.submit("error")["Eval_Error"]
    course.page.context.set_offline(False)
    assert course.submit()["Eval_Error"] == ""


def test_a_model_failure_is_an_error_and_never_a_zero(course, judge):
    judge(*[Answer(status=400)] * 3)
    assert course.open_in_lms().submit("error").held == ["", ""]


def test_a_refusal_is_shown_in_the_servers_words(course):
    course.open().write("x" * 2001).press("Submit")
    assert "Your handover note" in course.reaches("error")["Eval_Error"]


def test_a_missing_text_variable_is_named_and_nothing_is_sent(course, sent):
    course.open().frame.evaluate("variables.delete('Priority')")
    assert course.submit("error")["Eval_Error"].endswith("variables: Priority.")
    assert sent == []


def test_missing_result_variables_are_named_and_the_rest_are_written(course, judge):
    judge(marked())
    course.open().frame.evaluate("['Eval_Pass', 'Eval_Feedback'].map((n) => variables.delete(n))")
    assert course.submit()["Eval_Error"].endswith("variables: Eval_Pass, Eval_Feedback.")
    assert course["Eval_Score"] == 100


def test_angle_brackets_become_lookalikes_that_storyline_shows(course, judge):
    judge(marked(feedback="BP <90 and HR >120"))
    assert course.open().submit()["Eval_Feedback"] == "BP ˂90 and HR ˃120"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_test_course_is_accessible_on_a_phone(course, device, judge, audit, scheme):
    judge(marked())
    course.page = device(color_scheme=scheme, **PHONE).new_page()
    audit(course.open().submit().frame)


def test_the_test_course_loads_no_script_from_another_computer(course):
    course.page.route("https://**", lambda route: route.abort())
    course.page.goto(course.address(greenroom_url="https://localhost.invalid"))
    expect(course.page.get_by_role("status")).to_contain_text("on this computer")
    assert course.page.locator("script[src*=bridge]").count() == 0
