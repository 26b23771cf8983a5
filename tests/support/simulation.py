"""The bundled simulation, a way through it, and answers to its prompts."""

import json
import re

from engine import files, formats
from engine.play import Do, Say
from evaluators import contents
from tests.support.cases import PATHS

EXAMPLE = files.dump(contents.read(PATHS["open-day"]))
SCRIPT = [
    "Imogen, talk me through how the bookings went.",
    "@tobias what limits the numbers this year?",
    "So the 11:00 session is 90 over the limit.",
    "What could we do about it, Tobias?",
    "Imogen, email the families today. Tobias, find two stewards by Wednesday.",
    "We check on Thursday, and move the latest bookings if too few have changed.",
]


def teach(messages):
    def route(call):
        return {"character": "tobias" if "Tobias" in call.document["message"] else "imogen"}

    def judge(call):
        """As usual, but it keeps to the turns that a criterion's guidance names."""
        answer = messages._judged(call)
        for ask, judged in zip(call.rubric, answer["judgements"], strict=True):
            if named := re.search(r"can show it: (t\d+)", ask.get("guidance", "")):
                turn = next(each for each in call.document["turns"] if each["id"] == named[1])
                judged["evidence"] = [{"turnId": turn["id"], "quote": turn["text"]}]
        return answer

    messages.answerers["judge"] = judge
    messages.teach("route", "character", route)
    messages.teach("action", "output", lambda call: {"output": "Imogen: email, today."})


def simulation(**changes):
    return contents.validate(EXAMPLE | changes)


def cast_with(**changes):
    """The example's cast, with these changes to its first character."""
    return [EXAMPLE["cast"][0] | changes, *EXAMPLE["cast"][1:]]


class Sitting:
    """Rebuilds the attempt from its log for every action, as the server does."""

    def __init__(self, models, **changes):
        self.models, self.case, self.log = models, simulation(**changes), []

    @property
    def play(self):
        return formats.replay(self.case, self.log)

    @property
    def screen(self):
        return self.play.screen()

    def act(self, action):
        self.log.append(json.loads(json.dumps(self.play.act(action, self.models))))
        return self

    def say(self, *texts):
        for text in texts:
            self.act(Say(text=text))
        return self

    def do(self, command, text=""):
        return self.act(Do(command=command, text=text))
