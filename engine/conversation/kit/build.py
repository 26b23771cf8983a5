"""Filling the kit's template in."""

from pathlib import Path
from string import Template
from typing import Any

import yaml

from engine.conversation.checks import texts
from engine.conversation.kit.answers import Answers
from engine.conversation.kit.checks import time_in
from engine.conversation.kit.words import particular
from engine.conversation.schema import Conversation
from engine.disclosure import mentioned
from engine.quotes import Source, sentences

_GUARDED = {"pattern": "pattern", "cause": "cause", "own_idea": "own_fix"}
_MOST_GIVEAWAYS = 6


def build(answers: Answers) -> dict[str, Any]:
    """A conversation in the shape of its file, less its id."""
    template = yaml.load(Path(__file__).with_name("template.yaml").read_bytes(), yaml.CSafeLoader)
    written = {key: " ".join(text.split()) for key, text in answers.model_dump().items()}
    derived = {
        "situation": answers.situation,
        "problem": sentences(written["situation"])[0].strip(),
        "detail": " ".join(particular(answers.pattern).values()) or "that",
    }
    document: dict[str, Any] = _filled(template, written | derived)
    _guard(document, written)
    return document


def _filled(value: object, answers: dict[str, str]) -> Any:
    """After parsing, and in one pass, so that no answer is ever read as YAML or as a blank."""
    if isinstance(value, dict):
        return {key: _filled(item, answers) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, answers) for item in value]
    return Template(value).substitute(answers) if isinstance(value, str) else value


def _guard(document: dict[str, Any], written: dict[str, str]) -> None:
    """A word gives a fact away only if nothing that can come before the fact uses it."""
    shown = list(texts(Conversation.model_validate(document | {"id": "kit"})))
    facts = {fact["id"]: fact for fact in document["facts"]}
    for fact_id, key in _GUARDED.items():
        earlier = "\n".join(each.text for each in shown if fact_id not in each.known)
        line, public, public_stems = Source(written[key]), Source(earlier), particular(earlier)
        own = [
            word
            for stem, word in particular(written[key]).items()
            if stem not in public_stems and line.find(word) and not mentioned(public, [word])
        ]
        if own:
            facts[fact_id]["giveaways"] = sorted(own, key=len, reverse=True)[:_MOST_GIVEAWAYS]
            facts[fact_id]["must_say"] = [own]
    if (time := time_in(written["proposal"])) and Source(written["proposal"]).find(time):
        facts["own_plan"]["must_say"] = [[time]]
