"""What new content starts as: whatever need not be particular to it is filled in."""

from typing import get_args

from engine.conversation.schema import Ending
from evaluators import contents
from lti_tool.authoring import shapes
from lti_tool.authoring.paths import Document

_CLOSES = (
    ("All right. That's what I'll do.", "You agreed a plan that rests on the real cause."),
    ("All right, I'll try that.", "You agreed a plan, but the cause never came up."),
    ("So, are we going with that or not?", "A plan was proposed, and you did not confirm it."),
    ("All right. I'll get back to it.", "The conversation closed without a plan."),
    ("Sorry, I have to go.", "Time ran out before there was a plan."),
)
_SCENARIOS: dict[str, Document] = {
    "conversation": {
        "facts": [{"id": "fact-1", "role": "pattern", "when": {"does": ["valid_open"]}}],
        "replies": [{"say": ["I'm not sure.", "I don't really know what to say to that."]}],
        "endings": {
            name: {"say": say, "text": text}
            for name, (say, text) in zip(get_args(Ending), _CLOSES, strict=True)
        },
        "criteria": [
            {
                "id": "criterion-1",
                "demonstrated": {"needs": [{"turns": {"does": ["valid_open"]}, "at_least": 1}]},
            }
        ],
    },
    "tree": {
        "nodes": [
            {
                "id": "start",
                "title": "The first decision",
                "moves": [{"id": "move-1", "to": "end", "shows": ["criterion-1"]}],
            }
        ],
        "endings": [{"id": "end", "title": "The end"}],
        "unfinished": "The conversation stopped before it reached an ending.",
        "criteria": [{"id": "criterion-1"}],
    },
    "station": {
        "examiner": {
            "opening": "Please begin when you are ready.",
            "finished": "Thank you. That is the end of the station.",
            "time_up": "Your time is up. Thank you.",
            "out_of_turns": "We must stop there. Thank you.",
        },
        "facts": [{"id": "fact-1"}],
        "replies": {"question": ["I couldn't tell you."], "statement": ["I see."]},
        "criteria": [{"id": "criterion-1", "facts": ["fact-1"]}],
    },
    "simulation": {
        "cast": [{"id": "character-1"}],
        "stages": [{"title": "The conversation", "max_messages": 12}],
        "criteria": [{"id": "criterion-1", "weight": 100}],
    },
}
KINDS: dict[str | None, Document] = {
    **{name: {"kind": "scenario", "format": name} | rest for name, rest in _SCENARIOS.items()},
    "evaluator": {
        "kind": "evaluator",
        "fields": [
            {"key": "answer", "label": "Your answer", "required": True, "variable": "Answer"}
        ],
        "criteria": [{"id": "criterion-1"}],
    },
    "activity": {"kind": "activity"},
}


def blank(kind: str | None, title: str) -> Document:
    document = KINDS[kind] | {"title": title}
    return shapes.of(contents.schema_of(document)).filled_out(document)
