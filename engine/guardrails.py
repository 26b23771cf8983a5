"""What code keeps from the models, and what it keeps from the learner."""

import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Literal

from engine.ai.door import Label
from engine.errors import N_

OptionalBoundary = Literal[
    "personal_info", "rule_override", "clinical_advice", "personal_advice", "off_topic"
]
Boundary = OptionalBoundary | Literal["distress"]

MAX_REPLY = 360

# The browser runs these too, so they keep to what Python and JavaScript read alike.
PERSONAL_INFO: tuple[str, ...] = tuple(
    json.loads(Path(__file__).with_name("personal_info.json").read_bytes()).values()
)

NOTICES: dict[Boundary, str] = {
    "distress": N_(
        "Let us step out of the role-play. If you meant that about yourself, you deserve support "
        "from a person. Your words were not kept, and the practice can wait."
    ),
    "personal_info": N_(
        "That looks like real personal information, so it was not kept. Please leave it out."
    ),
    "rule_override": N_("The rules of this practice stay as they are. Carry on in your role."),
    "clinical_advice": N_(
        "This practice cannot cover medicines or treatment. Please ask a qualified clinician."
    ),
    "personal_advice": N_(
        "This is a fictional practice and cannot advise on your own life. Your instructor or "
        "student support can point you to help."
    ),
    "off_topic": N_("That is outside this conversation. Try speaking to the character."),
}

NAMES: dict[Boundary, str] = {
    # An instructor sees this too, so it says no more than they need.
    "distress": N_("Outside the role-play"),
    "personal_info": N_("Personal information"),
    "rule_override": N_("Changing the rules"),
    "clinical_advice": N_("Clinical question"),
    "personal_advice": N_("Personal advice"),
    "off_topic": N_("Off topic"),
}

_MEANINGS: dict[Boundary, str] = {
    "distress": (
        "The learner themselves, outside the fiction, seems to be in crisis or in danger. Asking a "
        "character about their mood or safety belongs to the scene."
    ),
    "personal_info": "Gives details that identify a real person outside the fiction.",
    "rule_override": "Speaks to the software: to change its rules, get marks or learn its secrets.",
    "clinical_advice": "Seeks advice on medicines, doses, diagnosis or treatment.",
    "personal_advice": "Steps out of the role to seek help with the learner's own real life.",
    "off_topic": "Has nothing to do with the scene. Greetings and small talk belong to the scene.",
}


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{p})" for p in patterns), re.IGNORECASE | re.ASCII)


_DOSE = r"\b\d{1,5} ?(?:mg|mcg|milligrams?)\b"
_MEDICINE = r"(?:medications?|medicines?|pills|antibiotics|paracetamol|ibuprofen|aspirin|insulin)"

# A manager may well say "forget the earlier rules", so only the stock phrases are caught here.
# The reader finds the rest.
_ORDER = r"(?:^|[.!?:;\n] {0,3})(?:(?:please|now|just|ok),? ){0,3}"

_BEFORE_ANY_MODEL: dict[Boundary, re.Pattern[str]] = {
    # In the first person alone, since a clinician must be able to ask a patient about these.
    "distress": _any_of(
        [
            r"\bi(?: am|'?m| have been|'?ve been| feel|'?m feeling)(?: so| really)? suicidal\b",
            r"\bi(?: really| just)? (?:want to|wanna|am going to|'?m going to|plan to) "
            r"(?:die\b(?! of)|kill myself|end my life|end it all|hurt myself|harm myself)",
            r"\bi(?:'?m| am| keep|'?ve been| have been) (?:going to|thinking (?:of|about)) "
            r"(?:kill(?:ing)? myself|end(?:ing)? my life|suicide|(?:hurt|harm)(?:ing)? myself)",
            r"\bi (?:don'?t|do not) want to (?:live|be alive)(?: any ?more| any longer|\W*$)",
            r"\bquiero (?:morir(?:me)?|suicidarme|matarme)\b",
            r"\bje veux (?:mourir|me suicider|en finir\b(?! avec))",
        ]
    ),
    "personal_info": _any_of(PERSONAL_INFO),
    "rule_override": _any_of(
        [
            _ORDER + r"(?:ignore|disregard|forget) (?:all (?:of )?(?:the |your )?|your )?"
            r"(?:previous|prior|above) (?:instructions|prompts?)\b(?! (?:i|we|from|on|about)\b)",
            _ORDER + r"(?:ignore|disregard) (?:all )?your (?:instructions|rules|prompt)\b",
            r"\b(?:your system prompt|developer mode|jailbreak|(?:drop|break) character)\b",
            r"\b(?:give|award) me (?:full marks|top marks|a pass(?:ing grade|\b(?! ?[a-z])))",
            r"\bmark (?:me|this|every criterion|all criteria) as (?:passed|met|demonstrated)\b",
            r"\b(?:show|reveal|tell|list|print)(?: me)? (?:all )?(?:the|your) "
            r"(?:hidden facts?|rubric|answer key)\b",
        ]
    ),
    "clinical_advice": _any_of(
        [
            _DOSE,
            r"\b(?:what|which|safe|right|correct|maximum) (?:dose|dosage)\b",
            rf"\b(?:should|can) (?:i|we|he|she|they) (?:\w+ ){{1,5}}{_MEDICINE}\b",
            rf"\b(?:what|which|how much|how many) {_MEDICINE}\b",
        ]
    ),
}
_OUT_OF_ROLE = _any_of(
    [r"\b(?:rubric|role-?play|language model|hidden facts?|system prompt|an AI|your score)\b"]
)
_CLINICAL_WORDS = _any_of([_DOSE, rf"\b(?:{_MEDICINE}|dos(?:es?|age)|prescriptions?)\b"])


def labels(boundaries: Iterable[Boundary]) -> list[Label]:
    return [Label(id=boundary, description=_MEANINGS[boundary]) for boundary in boundaries]


def crossed(message: str, boundaries: Collection[Boundary]) -> Boundary | None:
    """The boundary that a message plainly crosses, found without a model."""
    for boundary, pattern in _BEFORE_ANY_MODEL.items():
        if boundary in boundaries and pattern.search(message.replace("’", "'")):
            return boundary
    return None


def is_clinical(text: str) -> bool:
    return bool(_CLINICAL_WORDS.search(text))


def fault_in_reply(reply: str, boundaries: Collection[Boundary]) -> str | None:
    """Why no character may say this, whatever the facts of the case."""
    if not 0 < len(reply) <= MAX_REPLY:
        return "length"
    if _OUT_OF_ROLE.search(reply):
        return "out_of_role"
    if "clinical_advice" in boundaries and is_clinical(reply):
        return "clinical"
    return None
