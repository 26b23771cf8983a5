"""A Messages server that takes its time, keeps a prompt cache and counts tokens.

The delays are assumptions: Anthropic publishes no figures.
"""

import json
import threading
import time
from dataclasses import dataclass

from lti_tool.authoring.cost import Bill, Use
from tests.support.messages import Messages


@dataclass(frozen=True)
class Pace:
    first_token_seconds: float
    tokens_a_second: float
    shortest_cached: int
    characters_a_token: float


PACES = {
    "claude-sonnet-5": Pace(0.8, 60, 1024, 3.1),
    "claude-haiku-4-5": Pace(0.5, 120, 4096, 4.0),
}
_BLOCKS_LOOKED_BACK = 20
_OPENINGS = ("Well", "Right", "Look", "Now", "Honestly", "I mean", "Listen", "So", "Still")


class SlowMessages(Messages):
    def __init__(self, every_call_takes=None, caches_messages=True):
        """Without `caches_messages`, only a system prompt is ever cached."""
        super().__init__()
        self.every_call_takes, self.caches_messages = every_call_takes, caches_messages
        self.uses = []
        self._cached, self._lock = set(), threading.Lock()
        self.answerers["voice"] = _voiced

    @property
    def bill(self):
        return Bill(tuple(use for _, use in self.uses))

    def used(self, call, text):
        model = call.body["model"]
        pace = PACES[model]
        prefixes = self._prefixes(call.body, pace)
        marks = [n for n, (_, size, marked) in enumerate(prefixes) if marked]
        marks = [n for n in marks if prefixes[n][1] >= pace.shortest_cached]
        near = (n for mark in marks for n in range(max(mark - _BLOCKS_LOOKED_BACK, 0), mark + 1))
        with self._lock:
            read = max((prefixes[n][1] for n in near if prefixes[n][0] in self._cached), default=0)
        written = prefixes[marks[-1]][1] - read if marks else 0
        fresh, output = prefixes[-1][1] - read - written, len(text) / pace.characters_a_token
        # What a call writes can be read only once its answer has begun.
        time.sleep(self.every_call_takes or pace.first_token_seconds)
        with self._lock:
            self._cached.update(prefixes[n][0] for n in marks)
            self.uses.append((call.role, Use(model, fresh, round(output), read, written)))
        return {
            "input_tokens": fresh,
            "output_tokens": round(output),
            "cache_read_input_tokens": read,
            "cache_creation_input_tokens": written,
        }

    def writing_seconds(self, call, usage):
        pace = PACES[call.body["model"]]
        return 0 if self.every_call_takes else usage["output_tokens"] / pace.tokens_a_second

    def _prefixes(self, body, pace):
        """The request up to each block: what identifies it, its tokens, and if it is marked."""
        content = body["messages"][0]["content"]
        blocks = [{"text": content}] if isinstance(content, str) else content
        if not self.caches_messages:
            blocks = [{"text": block["text"]} for block in blocks]
        schema = json.dumps(body.get("output_config", ""), separators=(",", ":"))
        key, size, found = hash((body["model"], schema)), len(schema), []
        for block in (*body["system"], *blocks):
            key, size = hash((key, block["text"])), size + len(block["text"])
            found.append((key, round(size / pace.characters_a_token), "cache_control" in block))
        return found


def _voiced(call):
    turn = len(call.document["history"]) // 2
    return {"reply": f"{_OPENINGS[turn % len(_OPENINGS)]}, {call.document['authored']}"}
