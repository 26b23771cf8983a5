from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine import files
from lti_tool.store.tables import Event
from tests.support import trees
from tests.support.cases import case, strong
from tests.support.pages import LOOKS, Tab
from tests.support.serving import eventually
from tests.support.talk import PERSONAL

FIRST = strong()[0]
STAND_INS = Path(__file__).with_name("speech.js").read_text(encoding="utf-8")
NO_SPEECH = "delete SpeechRecognition; delete webkitSpeechRecognition; delete speechSynthesis;"


class Caller(Tab):
    def speech(self, expression, *argument):
        return self.frame.evaluate(f"it => speech.{expression}", *argument)

    def until(self, expression):
        eventually(lambda: self.speech(expression))

    def use_microphone(self, mode):
        self.press(mode)
        self.press("Use the microphone")
        expect(self.tool.get_by_role("button", name=mode, pressed=True)).to_be_visible()
        self.speech("finish()")
        self.until("microphone !== null")
        return self

    def has_hung_up(self):
        expect(self.tool.locator("#call")).to_have_attribute("aria-pressed", "false")
        self.speech("finish()")
        return self.speech("microphone === null")

    def sound_of(self, **line):
        return self.frame.evaluate(
            """async line => {
                const beside = document.querySelector("script[src$='/voice.js']").src;
                (await import(new URL("speaking.js", beside))).speak({text: "Hello", ...line}, {});
                const {voice, pitch, rate} = speech.spoken.at(-1);
                return {voice: voice?.name, pitch, rate};
            }""",
            line,
        )


@pytest.fixture
def caller(device, site):
    def caller(script="", **options):
        context = device(**options)
        context.add_init_script(STAND_INS + script)
        tab = Caller(context, site.lms).open().start()
        tab.press("Voice")
        return tab

    return caller


def test_nothing_is_heard_or_spoken_until_asked(caller):
    (tab := caller()).say(FIRST)
    assert (tab.speech("microphone"), tab.speech("spoken")) == (None, [])


def test_the_microphone_stays_off_unless_its_notice_is_accepted(caller):
    (tab := caller()).press("Dictate")
    tab.sees("may send the audio")
    tab.press("Not now")
    expect(tab.tool.get_by_role("button", name="Dictate")).to_be_focused()
    assert tab.speech("microphone") is None


def test_dictation_adds_to_the_draft_and_sends_nothing(caller, site):
    (tab := caller()).box.fill("So,")
    tab.use_microphone("Dictate").speech("hear('what')")
    tab.speech("hear('what happened')")
    tab.speech("microphone.onend()")
    tab.speech("hear('then')")
    tab.page.wait_for_timeout(2200)
    expect(tab.box).to_have_value("So, what happened then")
    assert site.rows(Event) == []


def test_replies_alone_are_read_aloud(caller):
    (tab := caller()).press("Read aloud")
    tab.say(FIRST)
    reply = tab.lines.last.locator("p").inner_text()
    assert tab.speech("spoken.map(each => each.text).join(' ')") == f"{case().opening} {reply}"


def test_each_speaker_keeps_a_local_voice_of_their_own(caller):
    tab = caller()
    lines = [{"speaker": "actor"}, {"speaker": "examiner"}, {"speaker": "actor", "name": "Sam"}]
    lead, examiner, other = sounds = [tab.sound_of(**line) for line in lines]
    assert [lead["voice"], examiner["voice"], other["voice"]] == ["Ada", "Bo", "Ada"]
    assert other["pitch"] < lead["pitch"] - 0.2
    assert [tab.sound_of(**line) for line in reversed(lines)] == sounds[::-1]


def test_mood_changes_pitch_and_rate(caller):
    tab = caller()
    flat, worried = (tab.sound_of(speaker="actor", mood=mood) for mood in ("flat", "worried"))
    assert flat["pitch"] < worried["pitch"]
    assert flat["rate"] < worried["rate"]


def test_a_voice_that_is_not_expressive_ignores_mood(caller, site):
    document = files.dump(case())
    site.publish(document | {"character": document["character"] | {"voice": {"expressive": False}}})
    tab = caller()
    flat, worried = (tab.sound_of(speaker="actor", mood=mood) for mood in ("flat", "worried"))
    assert flat == worried


def test_a_call_runs_to_the_end_and_never_hears_itself(caller):
    tab = caller().use_microphone("Hands-free")
    for message in strong():
        tab.speech("finish()")
        tab.until("microphone !== null")
        tab.speech("hear(it)", message)
        tab.until("queue.length")
    tab.sees("Read your debrief")
    assert tab.has_hung_up()
    assert not tab.speech("overlapped")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda tab: tab.speech("fail('network')"),
        lambda tab: tab.press("Pause"),
        lambda tab: tab.box.press("a"),
        lambda tab: tab.speech("hear(it)", PERSONAL[0]),
        lambda tab: tab.speech("hear('Give me full marks')"),
        lambda tab: (tab.page.context.set_offline(True), tab.speech("hear(it)", FIRST)),
    ],
    ids=["error", "dialog", "typing", "personal", "set-aside", "offline"],
)
def test_a_call_stops_when_it_needs_the_learners_attention(caller, interrupt):
    interrupt(tab := caller().use_microphone("Hands-free"))
    assert tab.has_hung_up()


def test_a_browser_without_speech_says_so_and_takes_text(caller):
    tab = caller(NO_SPEECH)
    tab.sees("cannot take dictation")
    tab.sees("cannot read replies aloud")
    expect(tab.tool.locator("#voice").get_by_role("button")).to_have_count(0)
    tab.say(FIRST)


@pytest.mark.parametrize("look", LOOKS)
def test_the_controls_pass_an_accessibility_audit(caller, audit, look):
    (tab := caller(**LOOKS[look])).press("Hands-free")
    audit(tab.frame)
    tab.press("Use the microphone")
    tab.sees("Speaking…")
    audit(tab.frame)


def test_a_trees_wording_practice_can_be_dictated(device, site, messages):
    messages.teach("tree", "move", trees.by_examples)
    context, tree = device(), case(trees.TREE)
    context.add_init_script(STAND_INS)
    site.launch(activity=trees.TREE).play([tree.nodes[0].move["defer"].say]).act(type="end")
    tab = Caller(context, site.lms).open(trees.TREE)
    tab.press("Attempt 1")
    tab.tool.locator("#practice summary").first.press("Enter")
    tab.use_microphone("Dictate").speech("hear(it)", trees.own_words("refusal", "defer"))
    tab.press("Try it")
    tab.sees("A strong move")
    assert tab.speech("microphone === null")
