"""A Messages API on loopback, for the real SDK to talk to."""

import json
import math
import re
import threading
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
    envelope: dict = field(default_factory=dict)


def judgement(criterion_id, status="met", *cited, level=""):
    evidence = [{"turnId": turn_id, "quote": quote} for turn_id, quote in cited]
    return {"criterionId": criterion_id, "status": status, "level": level, "evidence": evidence}


class RateLimit:
    """A bucket of requests that refills steadily, as Anthropic's does."""

    def __init__(self, a_second, burst):
        self.a_second, self.burst, self.refused = a_second, burst, 0
        self._left, self._at, self._lock = burst, time.monotonic(), threading.Lock()

    def refusal(self):
        with self._lock:
            now = time.monotonic()
            self._left = min(self._left + (now - self._at) * self.a_second, self.burst)
            self._at = now
            if self._left >= 1:
                self._left -= 1
                return None
            self.refused += 1
            return too_many(math.ceil((1 - self._left) / self.a_second))


def too_many(seconds):
    return Answer(status=429, headers={"Retry-After": str(seconds)})


@dataclass
class Call:
    role: str
    body: dict
    headers: dict
    path: str

    @property
    def document(self):
        content = self.body["messages"][0]["content"]
        if isinstance(content, str):
            return json.loads(content)
        *history, document = (json.loads(block["text"]) for block in content)
        return {"history": history} | document

    @property
    def work(self):
        """A judge's turns, whether or not its rubric is in parts."""
        return self.document.get("history", [self.document])[0]["turns"]

    @property
    def asked(self):
        """The criteria that a judge is to answer for."""
        only = () if "marks" in self.document else self.document.get("only")
        return [ask for ask in self.rubric if only is None or ask["id"] in only]

    @property
    def rubric(self):
        return json.loads(self.body["system"][0]["text"].rpartition("The rubric\n")[2])


class Messages(Served):
    """Labels the scripted lines as their scripts do, and voices by adding to the authored line."""

    ROLES = (
        ("behaviours", "reader"),
        ("reply", "voice"),
        ("reveals", "leak_check"),
        ("judgements", "judge"),
        ("takes", "voice_ahead"),
        ("safe", "leak_check_ahead"),
    )

    def __init__(self):
        self.labels = scripted_labels()
        self.calls = []
        self.taught = []
        self.answerers = {
            "stream": lambda call: "I hear you. Go on.",
            "voice_ahead": _voiced_ahead,
            "leak_check_ahead": lambda call: {"safe": list(lines_checked(call))},
        }
        self.unmet = {"blame", "labels"}
        """The judge finds all else met, at its best level, by the last words in its scope."""
        self.feedback = "Clear and complete. Keep it up."
        self.queued = defaultdict(deque)
        self.limit = None
        super().__init__(Request.application(self._answer))

    def next(self, role, *answers):
        self.queued[role].extend(answers)

    def teach(self, role, key, answerer):
        """Requests whose schema has this key are of this role, and get this function's answer."""
        self.taught.append((key, role))
        self.answerers[role] = answerer

    def made(self, role):
        return [call for call in self.calls if call.role == role]

    def usual(self, call):
        document = call.document
        if call.role in self.answerers:
            return self.answerers[call.role](call)
        if call.role == "voice":
            return {"reply": f"Well. {document['authored']}"}
        if call.role == "judge":
            return self._judged(call)
        if call.role == "leak_check":
            return {"reveals": False, "fact": "", "quote": ""}
        does, about = self.labels.get(document["message"], ([], []))
        evidence = document["message"] if does else ""
        return {"behaviours": does, "topics": about, "boundary": "none", "evidence": evidence}

    def _judged(self, call):
        judgements = []
        for ask in call.asked:
            scope, levels = ask.get("scope"), list(ask.get("levels", [""]))
            turns = [
                turn
                for turn in call.work
                if turn["speaker"] == "learner" and turn["text"].strip()
                if not scope or (turn["id"] if turn.get("written") else "conversation") in scope
            ]
            met = ask["id"] not in self.unmet and bool(turns)
            cited = [(turn["id"], " ".join(turn["text"].split()[:4])) for turn in turns[-1:] if met]
            level = levels[0 if met else -1]
            judgements.append(
                judgement(ask["id"], "met" if met else "not_met", *cited, level=level)
            )
        return {"judgements": judgements, "feedback": self.feedback}

    def used(self, call, text):
        return {"input_tokens": len(json.dumps(call.body)) // 4, "output_tokens": len(text) // 4}

    def writing_seconds(self, call, usage):
        return 0

    def _answer(self, request):
        body = request.get_json()
        keys = (
            body.get("output_config", {}).get("format", {}).get("schema", {}).get("properties", ())
        )
        roles = (*self.taught, *self.ROLES)
        role = next(role for key, role in roles if key in keys) if keys else "stream"
        call = Call(role, body, dict(request.headers), request.path)
        self.calls.append(call)
        answer = self.limit and self.limit.refusal()
        answer = answer or (self.queued[role].popleft() if self.queued[role] else Answer())
        time.sleep(answer.delay)
        if answer.status != 200:
            error = {"type": "error", "error": {"type": "api_error", "message": "As scripted"}}
            return Response(json.dumps(error), answer.status, answer.headers, "application/json")
        content = self.usual(call) if answer.content is None else answer.content
        text = content if isinstance(content, str) else json.dumps(content)
        usage = self.used(call, text)
        message = {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [{"type": "text", "text": text}],
            "stop_reason": answer.stop_reason,
            "usage": usage,
        }
        writing = self.writing_seconds(call, usage)
        if body.get("stream"):
            return Response(_events(message, answer.trickle, writing), mimetype="text/event-stream")
        time.sleep(writing)
        data = json.dumps(message | answer.envelope)
        return Response(
            _slowly(data, answer.trickle) if answer.trickle else data, mimetype="application/json"
        )


def _voiced_ahead(call):
    def takes(part, wanted):
        opening = (
            wanted["cue"].title() if "cue" in wanted else ("Oh", "Ah", "Hm", "No")[wanted["mood"]]
        )
        return [f"{opening}{'.' * n}, {part['authored']}" for n in range(wanted.get("takes", 1))]

    parts = call.document["parts"]
    return {"takes": [{"n": w["n"], "say": takes(p, w)} for p in parts for w in p["wanted"]]}


def lines_checked(call):
    return {int(n): line for part in call.document["parts"] for n, line in part["lines"].items()}


def _events(message, pause, writing):
    def event(kind, **data):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"

    yield event("message_start", message=message | {"content": [], "stop_reason": None})
    yield event("content_block_start", index=0, content_block={"type": "text", "text": ""})
    time.sleep(writing)
    for word in _slowly(re.findall(r"\s*\S+", message["content"][0]["text"]), pause):
        yield event("content_block_delta", index=0, delta={"type": "text_delta", "text": word})
    yield event("content_block_stop", index=0)
    yield event(
        "message_delta", delta={"stop_reason": message["stop_reason"]}, usage=message["usage"]
    )
    yield event("message_stop")


def _slowly(data, pause):
    for character in data:
        time.sleep(pause)
        yield character
