"""The bundled cases, their scripted conversations, and a reader that is told what to see."""

from functools import cache
from pathlib import Path

import yaml

from config import case_files, example_files
from engine import files
from engine.ai.door import Models, Reading
from engine.conversation.play import ConversationPlay
from engine.play import Say
from evaluators import contents

PATHS = {path.stem: path for path in example_files()}
CASE_IDS = ["late-rooms", "missed-handovers", "short-calls", "wrong-parcels"]


@cache
def case(case_id="wrong-parcels"):
    return contents.read(PATHS[case_id])


@cache
def scripts(case_id="wrong-parcels"):
    path = next(path for path in case_files() if path.stem == case_id)
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)["conversations"]


def strong(case_id="wrong-parcels"):
    return [turn["say"] for turn in scripts(case_id)[0]["turns"]]


def ending_in(ending, case_id="wrong-parcels"):
    script = next(script for script in scripts(case_id) if script["ending"] == ending)
    return [turn["say"] for turn in script["turns"]]


def scripted_labels():
    turns = (turn for id_ in CASE_IDS for script in scripts(id_) for turn in script["turns"])
    return {turn["say"]: (turn.get("does", []), turn.get("about", [])) for turn in turns}


class Told:
    can_grade = True

    def __init__(self, reading):
        self.reading = reading

    def read(self, request, errand):
        return self.reading


def say(play, *does, about=(), text="Some words of mine.", evidence=None, speaker=None):
    reading = Reading(behaviours=does, topics=about, evidence=evidence or text)
    return play.act(Say(text=text), Models(Told(reading), speaker))


def played(turns, case_id="wrong-parcels"):
    play = ConversationPlay(case(case_id))
    for turn in turns:
        say(play, *turn.get("does", ()), about=turn.get("about", ()), text=turn["say"])
    return play


SMALL = Path(__file__).with_name("small.yaml")


def small(**changes):
    return contents.validate(files.dump(contents.read(SMALL)) | changes)
