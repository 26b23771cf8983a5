import pytest
from flask import Flask

from tests.support.serving import Served

ASK = """([frame, message]) => new Promise((resolve) => {
  const target = frame ? parent.frames[frame] : parent;
  addEventListener("message", (event) => event.source === target && resolve(event.data));
  target.postMessage({message_id: "1", ...message}, "*");
  setTimeout(resolve, 5000);
})"""
FORWARDER = "post_message_forwarding"


@pytest.fixture
def tool(chromium, start_platform):
    """The frame of a tool on another origin, inside the Canvas activity page."""
    blank = Flask(__name__)
    blank.add_url_rule("/", "blank", lambda: "")
    with Served() as lms, Served(blank) as other, chromium.new_context() as context:
        canvas = start_platform(lms.port, mode="canvas")
        lms.app = canvas.wsgi
        page = context.new_page()
        page.route("**/start", lambda route: route.fulfill(body=""))
        page.goto(f"{canvas.url}/activities/talk")
        frame = page.frame("tool")
        frame.goto(other.url)
        yield frame


def ask(tool, subject, frame=FORWARDER, **fields):
    return tool.evaluate(ASK, [frame, {"subject": subject, **fields}])


def test_capabilities_name_the_frame_that_stores(tool):
    supported = ask(tool, "lti.capabilities", frame=None)["supported_messages"]
    assert {"subject": "lti.put_data", "frame": FORWARDER} in supported


def test_a_value_is_kept_until_it_is_emptied(tool):
    ask(tool, "lti.put_data", key="state", value="abc")
    assert ask(tool, "lti.get_data", key="state") == {
        "subject": "lti.get_data.response",
        "message_id": "1",
        "key": "state",
        "value": "abc",
    }
    ask(tool, "lti.put_data", key="state", value="")
    assert ask(tool, "lti.get_data", key="state")["value"] is None


def test_a_request_that_cannot_be_met_gets_a_named_error(tool):
    replies = [
        ask(tool, "lti.put_data", key="state", value="x" * 4096),
        ask(tool, "lti.get_data"),
        ask(tool, "org.imsglobal.lti.get_data", key="state"),
    ]
    codes = [reply["error"]["code"] for reply in replies]
    assert codes == ["storage_exhaustion", "bad_request", "unsupported_subject"]


def test_the_frame_takes_the_height_that_the_tool_asks_for(tool):
    ask(tool, "lti.frameResize", frame=None, height=1500)
    assert tool.frame_element().bounding_box()["height"] == 1500
