"""`greenroom play`, with a key and on the embedded model."""

import sys
from itertools import count

import pytest
from click.testing import CliRunner

from config.settings import Settings
from engine import formats
from engine.ai.connect import connect
from engine.play import Say
from lti_tool.cli import main
from tests.support.serving import environment
from tests.support.station import HISTORY, station


def played(lines, **settings):
    command = ["play", "stomach-pain"]
    return (
        CliRunner().invoke(main, command, "\n".join(lines), environment(**settings), False).stdout
    )


@pytest.fixture(scope="module")
def embedded():
    return connect(Settings())


def test_play_runs_a_station_to_its_debrief(with_claude, tmp_path):
    output = played([*HISTORY, "/end"], data_dir=tmp_path, **with_claude)
    assert "Examiner: Pulse 104" in output
    assert "Score: 100% (passed).\nObjective met." in output


def test_the_terminal_shows_the_time_and_takes_no_message_after_it(
    with_claude, tmp_path, monkeypatch
):
    limit = round((station().timing.minutes + station().timing.overtime) * 60)
    readings = count(step=limit - 30)
    monkeypatch.setattr(sys.modules["lti_tool.cli.play"], "monotonic", lambda: next(readings))
    output = played([*HISTORY][:3], data_dir=tmp_path, **with_claude)
    assert "[2, 0:30 " in output
    assert f"that was not sent.\nExaminer: {station().examiner.time_up}" in output
    assert "  2. " not in output.partition("How each turn was read")[2]


def test_with_no_key_the_text_is_authored_and_the_result_provisional(tmp_path):
    output = played(["Where does it hurt?"], data_dir=tmp_path)
    assert f"Martin Okafor: {station().fact['site'].text}" in output
    assert "(provisional)" in output


@pytest.mark.parametrize(
    ("message", "facts"),
    [
        ("Hi, I'm Priya, a medical student. What's brought you in?", ["introduction", "complaint"]),
        ("have you been losing weight", ["weight"]),
        ("do you smoke or drink?", ["alcohol", "smoking"]),
        ("I'd like a set of vitals", ["observations"]),
        ("Do you have a dog?", []),
        ("Okay.", []),
    ],
)
def test_the_embedded_model_finds_what_a_natural_question_asks_for(embedded, message, facts):
    play = formats.replay(station())
    play.act(Say(text=message), embedded)
    assert set(play.state.known) == set(facts)
