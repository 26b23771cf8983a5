"""The real SDK's cloud clients, against loopback servers that speak each cloud's dialect."""

import base64
import json
import re
import struct
import zlib
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from pydantic import ValidationError
from werkzeug import Request, Response

from config.settings import Settings
from engine.ai.connect import connect
from engine.ai.door import ModelFailure
from engine.errors import Refusal
from evaluators.grading import with_grader
from tests.support.cases import strong
from tests.support.messages import Messages
from tests.support.platform import key
from tests.support.simulation import Sitting, teach
from tests.support.site import Site, text_of

IDS = {"claude-sonnet-5": "eu.sonnet", "claude-haiku-4-5": "eu.haiku"}


def _frame(event):
    """One message of an AWS event stream."""
    named = {":message-type": "event", ":event-type": "chunk", ":content-type": "application/json"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in named.items()
    )
    body = json.dumps({"bytes": base64.b64encode(event).decode()}).encode()
    frame = struct.pack(">II", 16 + len(headers) + len(body), len(headers))
    frame += struct.pack(">I", zlib.crc32(frame)) + headers + body
    return frame + struct.pack(">I", zlib.crc32(frame))


class Cloud(Messages):
    grants = True

    def _answer(self, request):
        if request.path == "/token":
            granted = {"access_token": "granted", "expires_in": 3600}
            answer = granted if self.grants else {"error": "invalid_grant"}
            return Response(json.dumps(answer), 200 if self.grants else 400)
        framed = request.path.endswith("invoke-with-response-stream")
        body = {"model": re.search(r"/models?/([^/:]+)", request.path)[1], "stream": framed}
        passed_on = Request.from_values(
            request.path,
            json=body | request.get_json(),
            headers={"Authorization": request.headers["Authorization"]},
        )
        answer = super()._answer(passed_on)
        if not framed:
            return answer
        return Response(map(_frame, re.findall(rb"data: (.*)", answer.get_data())))


@pytest.fixture
def cloud():
    with Cloud() as server:
        teach(server)
        yield server


@pytest.fixture
def bedrock(cloud):
    where = {"cloud_url": cloud.url, "cloud_region": "eu-west-1", "cloud_models": IDS}
    return where | {"bedrock_api_key": "granted"}


@pytest.fixture
def vertex(cloud, tmp_path):
    pem = key("google").private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    account = {
        "project_id": "campus",
        "client_email": "greenroom@campus.example",
        "token_uri": f"{cloud.url}/token",
        "private_key": pem.decode(),
    }
    (path := tmp_path / "account.json").write_text(json.dumps(account))
    where = {"cloud_url": cloud.url, "cloud_region": "eu", "cloud_models": IDS}
    return where | {"vertex_key_file": path}


@pytest.mark.parametrize(
    ("provider", "path"),
    [
        ("bedrock", "/model/eu.sonnet/invoke"),
        (
            "vertex",
            "/projects/campus/locations/eu/publishers/anthropic/models/eu.sonnet:rawPredict",
        ),
    ],
)
def test_a_cloud_streams_and_judges_under_its_own_ids(request, cloud, provider, path):
    models = with_grader(connect(Settings(**request.getfixturevalue(provider))))
    sitting = Sitting(models).do("begin").say("@tobias Why?")
    assert sitting.screen.lines[-1].text == "I hear you. Go on."
    (judged,) = cloud.made("judge")
    assert (judged.path, judged.body["thinking"]) == (path, {"type": "disabled"})
    assert {call.headers["Authorization"] for call in cloud.calls} == {"Bearer granted"}
    assert {use["model"] for event in sitting.log for use in event["usage"]} == set(IDS)


def test_a_student_is_told_which_cloud_gets_their_words_and_is_graded(bedrock, tmp_path):
    with Site(data_dir=tmp_path / "data", **bedrock) as site:
        student = site.launch()
        assert "runs on Amazon Bedrock" in text_of(student.page)
        student.play(strong())
        site.deliver()
        assert site.grade() == 100


def test_a_key_that_google_turns_down_is_a_model_failure(cloud, vertex):
    cloud.grants = False
    with pytest.raises(ModelFailure):
        Sitting(connect(Settings(**vertex, turn_seconds=1))).do("begin")


def test_a_key_file_that_is_not_one_is_refused_by_name(vertex):
    with pytest.raises(Refusal, match=r"test_providers\.py cannot be read as"):
        connect(Settings(**vertex | {"vertex_key_file": Path(__file__)}))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"anthropic_api_key": "another"}, "only one of"),
        ({"cloud_region": None}, "GREENROOM_CLOUD_REGION"),
        ({"cloud_region": "example.org/"}, "cloud_region"),
        ({"judge_model": "claude-sonnet-5-5"}, "Bedrock's id for claude-sonnet-5-5"),
    ],
)
def test_settings_that_cannot_work_are_refused(bedrock, changes, cause):
    with pytest.raises(ValidationError, match=cause):
        Settings(**bedrock | changes)
