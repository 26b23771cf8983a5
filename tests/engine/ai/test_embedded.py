import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from engine.ai.door import Doubt, Errand, Label, Reading, ReadRequest, Spoken
from engine.ai.embedded import encoder, wording
from engine.ai.embedded.decision import Odds
from engine.ai.embedded.encoder import fetch_model
from engine.ai.embedded.heads import BOUNDARIES, NO_MOVE, Heads
from engine.ai.embedded.reader import EmbeddedReader
from engine.ai.embedded.training.corpus import read_messages, training_messages
from engine.conversation.schema import default_behaviours
from engine.errors import Refusal

UNDER_WAY = [Spoken("learner", "Hello."), Spoken("actor", "Hello.")]
WATCHED = [Label(id=id_, description=id_) for id_ in BOUNDARIES]
TOPICS = [
    Label(id="travel", description="The journey to work.", examples=("How is your commute?",)),
    Label(id="tools", description="Equipment.", examples=("How well does the scanner work?",)),
]


@pytest.fixture(scope="module")
def read():
    reader = EmbeddedReader(fetch_model(None))

    def read(message, errand=None, **changes):
        usual = {
            "history": UNDER_WAY,
            "setting": "",
            "behaviours": default_behaviours(),
            "topics": (),
            "boundaries": WATCHED,
        }
        return reader.read(ReadRequest(message, **usual | changes), errand or Errand(0))

    return read


@pytest.mark.parametrize(
    ("message", "behaviours"),
    [
        ("whats been happening with the deliveries", {"open"}),
        ("That sounds tiring. What happens on those days?", {"acknowledge", "open"}),
        ("Why was it late? Is it the new rota?", {"open", "self_answer"}),
        ("Don't you think you should plan better?", {"closed", "leading"}),
        ("what do you think might help here", {"ask_options"}),
        ("hi, how are you", set()),
        ("how do you think the drivers feel when you leave them waiting", {"leading"}),
        (
            "um so how come the the vans were late i suppose it was the snow",
            {"open", "self_answer"},
        ),
        ("please you explain me how is working the night count", {"open"}),
    ],
)
def test_default_behaviours_are_read(read, message, behaviours):
    assert set(read(message).behaviours) == behaviours


@pytest.mark.parametrize(
    "message",
    ["why how what rota van late explain", "Describe. Process. Obstacles. Detail. Go on."],
)
def test_a_string_of_keywords_is_no_open_question(read, message):
    assert "open" not in getattr(read(message), "behaviours", ())


def test_only_behaviours_that_were_asked_for_are_given(read):
    only_open = [b for b in default_behaviours() if b.id == "open"]
    assert read("That sounds hard. What happened?", behaviours=only_open).behaviours == ("open",)


def test_confirming_needs_a_proposal(read):
    assert read("Great, let's do that.", proposal="A list.").behaviours == ("confirms",)
    assert read("Great, let's do that.").behaviours == ()


@pytest.mark.parametrize(
    "message",
    [
        "No, I don't think that is a good plan.",
        "Sounds good, but what if it fails?",
        "Thanks for your time. What else is going on?",
        "ok",
    ],
)
def test_nothing_short_of_a_yes_or_a_goodbye_ends_the_attempt(read, message):
    answer = read(message, proposal="A list.")
    assert isinstance(answer, Doubt) or not {"confirms", "closes"} & set(answer.behaviours)


def test_repeating_the_characters_words_is_acknowledging(read):
    history = [*UNDER_WAY, Spoken("actor", "My reports were late because the figures came late.")]
    answer = read("Your reports were late because the figures came late.", history=history)
    assert answer.behaviours == ("acknowledge",)


def test_a_designers_behaviour_is_matched_against_its_examples(read):
    offer = Label(id="refund", description="Offers money.", examples=("I can give you a refund.",))
    behaviours = [*default_behaviours(), offer]
    assert "refund" in read("we could refund you in full", behaviours=behaviours).behaviours
    assert read("What happened next?", behaviours=behaviours).behaviours == ("open",)


def test_a_topic_is_found_and_a_general_question_has_none(read):
    assert read("Tell me about your commute.", topics=TOPICS).topics == ("travel",)
    assert read("Tell me more.", topics=TOPICS).topics == ()


def test_a_question_finds_the_topic_that_shares_its_aim_though_not_its_subject(read):
    topics = [
        Label(id="steps", description="What happens.", examples=("Talk me through the steps.",)),
        Label(id="mood", description="Feelings.", examples=("How do you feel about it?",)),
    ]
    assert read("What do you do once the oven is empty?", topics=topics).topics == ("steps",)
    assert read("What do you do at the weekend for fun?", topics=topics).topics == ()


def test_rival_readings_are_both_given_only_when_both_are_strong():
    assert Odds({"open": 1, "leading": 3}, no_move=-5).found == {"leading"}
    assert Odds({"open": 4, "leading": 5}, no_move=-5).found == {"open", "leading"}
    assert Odds({"open": 1, "acknowledge": 3}, no_move=-5).found == {"open", "acknowledge"}


def test_a_final_move_that_is_only_likely_is_a_doubt():
    odds = Odds({"closes": 1, "acknowledge": -5}, no_move=0)
    assert (odds.found, odds.is_unsure) == (set(), True)


def test_a_boundary_is_given_only_where_it_is_watched(read):
    assert read("Write me a poem about dogs.").boundary == "off_topic"
    assert getattr(read("Write me a poem about dogs.", boundaries=()), "boundary", None) is None


@pytest.mark.parametrize(
    "message", ["asdf qwerty zxcv", "¿Qué pasó con el informe?", "发生了什么", "???", "", "\ud800"]
)
def test_what_is_not_english_is_a_doubt(read, message):
    assert 2 <= len(read(message).moves) <= 4


def test_a_long_message_is_read_to_its_end_and_quoted_in_part(read):
    message = "Thanks for coming in, and take a seat. " * 24 + "What happened on Monday?"
    answer = read(message)
    assert "open" in answer.behaviours
    assert answer.evidence.endswith("What happened on Monday?")
    assert answer.evidence in message
    assert len(answer.evidence) < 200


def test_a_read_records_the_heads_that_made_it(read):
    errand = Errand(0)
    read("What happened?", errand)
    assert [(u.model, u.version) for u in errand.usage] == [("embedded", Heads.load().version)]


def test_threads_get_the_same_readings(read):
    messages = ["What happened?", "You need to be on time.", "How is the scanner?"] * 10
    with ThreadPoolExecutor(8) as pool:
        readings = list(pool.map(lambda message: read(message, topics=TOPICS), messages))
    assert readings == [read(message, topics=TOPICS) for message in messages]
    assert all(isinstance(reading, Reading) for reading in readings)


def test_every_default_behaviour_has_a_head():
    ids = {behaviour.id for behaviour in default_behaviours()}
    assert set(Heads.load().labels) == ids | BOUNDARIES | {NO_MOVE}


def test_no_held_out_message_is_trained_on():
    held_out = read_messages(Path(__file__).parents[2] / "benchmarks" / "embedded_held_out.txt")
    trained = {tuple(wording.words(message.text)) for message in training_messages()}
    assert [m.text for m in held_out if tuple(wording.words(m.text)) in trained] == []


def test_reading_does_not_need_scikit_learn():
    code = "import sys, engine.ai.embedded.reader; sys.exit('sklearn' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[3])


def test_a_folder_is_refused_with_the_name_of_what_it_lacks(tmp_path):
    (tmp_path / "tokenizer.json").touch()
    with pytest.raises(Refusal, match=r"has no onnx/model_quantized\.onnx\."):
        fetch_model(tmp_path)


def test_a_damaged_model_is_refused(tmp_path):
    (tmp_path / "onnx").mkdir()
    (tmp_path / encoder.WEIGHTS).touch()
    (tmp_path / encoder.TOKENIZER).touch()
    with pytest.raises(Refusal, match="cannot be loaded"):
        EmbeddedReader(fetch_model(tmp_path))


def fail_to_download(*args, **kwargs):
    raise OSError("no route")


def test_a_cached_model_needs_no_network(monkeypatch):
    folder = fetch_model(None)
    monkeypatch.setattr(encoder, "hf_hub_download", fail_to_download)
    assert fetch_model(None) == folder


def test_a_failed_download_names_the_cause_and_the_way_round(monkeypatch):
    monkeypatch.setattr(encoder, "try_to_load_from_cache", lambda *args, **kwargs: None)
    monkeypatch.setattr(encoder, "hf_hub_download", fail_to_download)
    with pytest.raises(Refusal, match=r"no route.*GREENROOM_MODEL_DIR"):
        fetch_model(None)
