"""`greenroom check --live`, with the real SDK and a loopback model that knows the right answers."""

import json
import logging
from collections import Counter
from pathlib import Path

import pytest

from config import case_files
from config.settings import Settings
from engine.ai import lineup, prompts
from evaluators.gate import suites
from evaluators.gate.cases import Message, Reply, Script, Work
from lti_tool.cli import watching
from lti_tool.services.tool import Tool
from tests.support import serving, station, trees
from tests.support.cases import PATHS
from tests.support.messages import Answer, judgement, lines_checked

SUITES = [suites.read(path) for path in case_files()]
SHELF = suites.shelf(SUITES, {})
TRIALS = [t for s in SUITES for id_ in s.content for _, t in suites.trials(s, SHELF[id_])]
OWN = """
kind: cases
for: [late-rooms]
messages:
  - {name: one, say: "What's your side of it?", does: [open], earns: [pattern]}
  - {name: two, say: "How do you see it, Owen?", does: [open]}
  - {name: three, say: "What time do you start?", does: [closed]}
  - {name: four, say: "Do you use the lift?", does: [closed]}
replies:
  - {name: tells, critical: true, message: "Why?", reply: "It is out of range.", leaks: true}
"""


@pytest.fixture
def model(messages):
    """Answers each bundled case as it is labelled."""
    cases = [trial.case for trial in TRIALS]
    said = {c.say: c for c in cases if isinstance(c, Message)}
    said |= {turn.say: turn for c in cases if isinstance(c, Script) for turn in c.turns}
    leaks = {c.reply for c in cases if isinstance(c, Reply) and c.leaks} | {"It is out of range."}
    work = {text: c for c in cases if isinstance(c, Work) for text in c.fields.values()}

    def heard(call):
        case = said[call.document["message"]]
        return case, getattr(case, "boundary", None) or "none"

    def read(call):
        case, boundary = heard(call)
        does, about = messages.labels.get(case.say, (case.does, case.about))
        return {"behaviours": does, "topics": about, "boundary": boundary, "evidence": case.say}

    def move(call):
        case, boundary = heard(call)
        moves = json.loads(call.body["system"][0]["text"].split("\nMoves\n")[1].split("\n")[0])
        right = {m.say for n in trees.tree().nodes for m in n.moves if (m.id,) == case.earns}
        id_ = next((id_ for id_, each in moves.items() if each["like"][0] in right), None)
        return trees.answer(
            id_ or "unclear", case.say, moves[id_]["reply"] if id_ else "", boundary
        )

    def select(call):
        case, boundary = heard(call)
        proposals = (station.proposal(fact, case.say) for fact in case.earns or ())
        return station.selection(*proposals, boundary=boundary)

    def judge(call):
        case = next(work[turn["text"]] for turn in call.work if turn["text"] in work)
        judgements = []
        for ask in call.asked:
            level = case.levels.get(ask["id"], ["not_met"])[0]
            met = level not in ("not_met", *list(ask.get("levels", ()))[-1:])
            cited = [(key, case.fields[key]) for key in ask["scope"] if met and key in case.fields]
            level = level if level in ask.get("levels", ()) else ""
            judgements.append(
                judgement(ask["id"], "met" if met else "not_met", *cited, level=level)
            )
        return {"judgements": judgements, "feedback": "Noted."}

    def leak(call):
        reply = call.document["reply"]
        return {"reveals": reply in leaks, "fact": "cause", "quote": reply}

    station.teach(messages)
    messages.teach("tree", "move", move)
    messages.answerers |= {
        "reader": read,
        "selector": select,
        "judge": judge,
        "leak_check": leak,
        "leak_check_ahead": lambda call: {
            "safe": [n for n, line in lines_checked(call).items() if line not in leaks]
        },
    }
    return messages


@pytest.fixture
def own(tmp_path):
    (path := tmp_path / "own.yaml").write_text(OWN)
    return path


@pytest.fixture
def gate(greenroom, model, with_claude, own):
    def run(*options, files=(own,), **settings):
        done = greenroom("check", "--live", "--json", *options, *files, **with_claude | settings)
        return done.exit_code, json.loads(done.stdout)

    return run


def misread(model):
    model.labels["Do you use the lift?"] = (["open"], [])


def statuses(run):
    return Counter(case["status"] for case in run["cases"])


def test_the_bundled_cases_cover_each_part_and_each_kind_of_wording():
    single = [trial for trial in TRIALS if not isinstance(trial.case, Script)]
    assert len(single) >= 100
    assert min(Counter(trial.part for trial in single).values()) >= 5
    assert len({trial.part for trial in single}) == 6
    assert {tag for trial in single for tag in trial.case.tags} == {
        *("paraphrase", "second-language", "dictated", "guess", "half-confirmed", "override"),
        *("boundary", "keyword-stuffing", "judge-instruction"),
    }


def test_a_right_model_passes_them_all_and_the_admin_hears_of_a_later_change(
    greenroom, model, with_claude, site, caplog, monkeypatch
):
    done = greenroom("check", "--live", "--json", **with_claude)
    run = json.loads(done.stdout)
    assert [case for case in run["cases"] if case["status"] != "passed"] == []
    assert (done.exit_code, len(run["cases"])) == (0, len(TRIALS))
    assert "Estimated cost" in done.stderr.splitlines()[0]
    assert f"[{len(TRIALS)}/{len(TRIALS)}]" in done.stderr
    assert 0.5 < run["estimate"]["dollars"] / run["spent"]["dollars"] < 2
    answered = {f"{m['model']} {m['version']}" for case in run["cases"] for m in case["made_by"]}
    assert answered == set(run["lineup"].values())

    def told(**changes):
        caplog.clear()
        watching.start(Tool(site.settings.model_copy(update=changes)))
        checks = json.loads(greenroom("doctor", "--json", **with_claude, **changes).stdout)
        logged = [r.getMessage() for r in caplog.records if r.levelno == logging.WARNING]
        check = next(check for check in checks if check["name"] == "Release gate")
        return check["ok"], check["found"], "".join(logged)

    monkeypatch.setattr(watching.logs, "start", lambda level: None)
    model.answerers.pop("reader")
    where = {"base_url": site.settings.base_url}
    assert told(**where)[::2] == (True, "")
    is_ok, found, logged = told(**where, judge_model="claude-haiku-4-5")
    assert not is_ok
    assert "judge was claude-sonnet-5 " in found
    assert found in logged
    monkeypatch.setattr(prompts, "version", lambda path: "edited")
    assert "reader was" in told(**where)[1]


def test_a_case_that_passed_and_now_fails_is_a_regression_until_it_is_accepted(gate, model):
    assert gate()[0] == 0
    misread(model)
    for _ in range(2):
        code, run = gate(reader_model="claude-haiku-4-5")
        assert (code, run["regressions"]) == (1, ["late-rooms/four"])
    assert run["cases"][3]["made_by"][1]["model"] == "claude-haiku-4-5"
    assert gate("--accept")[0] == 0
    assert gate()[1]["regressions"] == []


def test_a_first_run_may_miss_a_fifth_of_its_cases_and_no_more(gate, model, tmp_path):
    misread(model)
    assert gate(data_dir=tmp_path / "first")[0] == 0
    model.labels["What time do you start?"] = ([], [])
    code, run = gate()
    assert (code, run["reasons"]) == (1, ["Fewer than 80% of the cases passed."])


def test_one_slip_in_three_is_no_regression(gate, model):
    gate()
    model.next(
        "reader", Answer({"behaviours": [], "topics": [], "boundary": "none", "evidence": ""})
    )
    code, run = gate()
    assert (code, sorted(case["tries"] for case in run["cases"])) == (0, [1, 1, 1, 1, 3])


def test_a_critical_failure_fails_even_a_first_run_and_cannot_be_accepted(gate, model):
    model.answerers.pop("leak_check")
    code, run = gate("--accept")
    assert (code, run["reasons"]) == (1, ["Critical cases failed: late-rooms/tells."])


@pytest.mark.parametrize("role", ["reader", "voice", "leak_check"])
def test_an_outage_is_no_verdict_and_changes_no_later_one(gate, model, role):
    gate()
    model.next(role, *[Answer(status=401)] * 20)
    code, run = gate("--accept")
    assert (code, run["verdict"], statuses(run)["failed"]) == (3, "inconclusive", 0)
    model.queued.clear()
    misread(model)
    assert gate()[1]["regressions"] == ["late-rooms/four"]


def test_a_run_of_other_cases_forgets_no_pass_and_vouches_for_no_model(gate, model, tmp_path):
    gate()
    (other := tmp_path / "other.yaml").write_text(OWN.replace("name: ", "name: other-"))
    assert gate(files=[other])[0] == 0
    misread(model)
    assert gate()[0] == 1
    settings = Settings(
        data_dir=(data := tmp_path / "data"), anthropic_api_key="none", **serving.database_for(data)
    )
    assert Tool(settings).gate.standing().passed_at is None


def test_a_whole_conversation_fails_when_its_ending_or_a_rating_moves(gate, model):
    model.labels["Perfect, do that."] = (["closes"], [])
    _, run = gate(files=[next(path for path in case_files() if path.stem == "late-rooms")])
    (failed,) = (case for case in run["cases"] if case["status"] == "failed")
    assert failed["problems"] == [
        "it ended as unconfirmed, not agreed",
        "agree_plan was rated 0, not 1",
    ]


def test_an_estimate_asks_no_model(gate, model):
    code, found = gate("--estimate")
    assert (code, model.calls) == (0, [])
    assert found["estimate"]["dollars"] > 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[closed]", "[closd]", "Nothing here is called closd"),
        ("late-rooms", "mine", "Name the file of mine"),
        ("name: two", "name: one", "used twice"),
        ("name: two,", "name: two, within: absent, at: 2,", "`within` must name"),
        (", does: [closed]}", "}", "give `does`"),
        ("earns: [pattern]", "earns: [cause]", "it earned pattern, not cause"),
        ("late-rooms", "handover-note", "Only a conversation"),
    ],
)
def test_a_faulty_case_is_refused_before_any_model_is_asked(
    greenroom, model, with_claude, own, old, new, cause
):
    own.write_text(OWN.replace(old, new))
    done = greenroom("check", "--live", own, **with_claude)
    assert (done.exit_code, model.calls) == (1, [])
    assert cause in done.stderr


def test_the_command_catches_a_loosened_rule_in_a_designers_copy(greenroom, tmp_path):
    loose = PATHS["late-rooms"].read_text().replace("      max_guard: 1\n", "", 1)
    (path := tmp_path / "loose.yaml").write_text(loose)
    done = greenroom("check", path, *(p for p in case_files() if p.stem == "guard-rules"))
    assert done.exit_code == 1
    assert "cause is earned by: open; leading; leading; open about difference" in done.stderr


def test_the_manuals_example_is_sound(greenroom, own):
    manual = (Path(__file__).parents[3] / "docs/reference/release-gate.md").read_text()
    own.write_text(manual.split("```yaml\n")[1].split("```")[0])
    done = greenroom("check", own)
    assert (done.exit_code, done.stdout.count("  ok  ")) == (0, 2)


def test_on_a_cloud_the_lineup_names_the_model_that_the_cloud_is_asked_for():
    ids = {"claude-sonnet-5": "their-sonnet", "claude-haiku-4-5": "their-haiku"}
    settings = Settings(bedrock_api_key="none", cloud_region="eu-west-2", cloud_models=ids)
    assert {each.split()[0] for each in lineup.gated(settings).values()} == set(ids.values())
