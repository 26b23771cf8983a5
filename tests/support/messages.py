"""A Messages API on loopback, for the real SDK to talk to."""

import json
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from werkzeug import Request, Response

from tests.support.cases import scripted_labels
from tests.support.serving import Served


@dataclass
class Answer:
    """What to send in place of the usual answer."""

    content: dict | str | None = None
    status: int = 200
    stop_reason: str = "end_turn"
    headers: dict = field(default_factory=dict)
    delay: float = 0
    trickle: float = 0


@dataclass
class Call:
    role: str
    body: dict
    headers: dict
    path: str

    @property
    def document(self):
        return json.loads(self.body["messages"][0]["content"])


class Messages(Served):
    """Labels the scripted lines as their scripts do, and voices by adding to the authored line."""

    ROLES = (("behaviours", "reader"), ("reply", "voice"), ("reveals", "leak_check"))

    def __init__(self):
        self.labels = scripted_labels()
        self.calls = []
        self.queued = defaultdict(deque)
        super().__init__(Request.application(self._answer))

    def next(self, role, *answers):
        self.queued[role].extend(answers)

    def made(self, role):
        return [call for call in self.calls if call.role == role]

    def usual(self, call):
        document = call.document
        if call.role == "voice":
            return {"reply": f"Well. {document['authored']}"}
        if call.role == "leak_check":
            return {"reveals": False, "fact": "", "quote": ""}
        does, about = self.labels.get(document["message"], ([], []))
        evidence = document["message"] if does else ""
        return {"behaviours": does, "topics": about, "boundary": "none", "evidence": evidence}

    def _answer(self, request):
        body = request.get_json()
        keys = body["output_config"]["format"]["schema"]["properties"]
        role = next(role for key, role in self.ROLES if key in keys)
        call = Call(role, body, dict(request.headers), request.path)
        self.calls.append(call)
        answer = self.queued[role].popleft() if self.queued[role] else Answer()
        time.sleep(answer.delay)
        if answer.status != 200:
            error = {"type": "error", "error": {"type": "api_error", "message": "As scripted"}}
            return Response(json.dumps(error), answer.status, answer.headers, "application/json")
        content = self.usual(call) if answer.content is None else answer.content
        text = content if isinstance(content, str) else json.dumps(content)
        message = {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [{"type": "text", "text": text}],
            "stop_reason": answer.stop_reason,
            "usage": {"input_tokens": len(request.data) // 4, "output_tokens": len(text) // 4},
        }
        data = json.dumps(message)
        return Response(
            _slowly(data, answer.trickle) if answer.trickle else data, mimetype="application/json"
        )


def _slowly(data, pause):
    for character in data:
        time.sleep(pause)
        yield character
