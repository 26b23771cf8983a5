"""Content checks on what was written in the kit, each at the answer that it is about."""

import re
from collections.abc import Iterator, Mapping

from pydantic import ValidationError

from engine import guardrails
from engine.conversation.kit.answers import BEFORE_THE_CAUSE, SPOKEN, Answers
from engine.conversation.kit.words import particular
from engine.errors import N_
from engine.faults import Fault, faults_in
from engine.quotes import sentences

_COUNT = r"(?:\d{1,2}|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_UNIT = r"(?:minute|hour|day|week|fortnight|month)s?"
_MONTH = (
    r"(?:jan|feb)(?:r?uary)?|march|april|may|june|july|august|(?:sept|octo|nov|dec)(?:em)?(?:ber)?"
)
_TIME = re.compile(
    rf"""\b(?:
        (?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tonight|tomorrow
        |noon|midday|midnight|lunchtime|first\ thing|(?:straight|right)\ (?:away|now)
        |(?:this|next|end\ of(?:\ the|\ my)?|start\ of(?:\ the|\ my)?)
            \ (?:{_UNIT}|morning|afternoon|evening|weekend|term|shift|lesson|class|meeting|session)
        |(?:by|before|after)\ (?:lunch|closing|we\ close|we\ open)
        |(?:in|within)\ (?:the\ next\ )?{_COUNT}\ {_UNIT}
        |\d{{1,2}}(?:[:.]\d\d)?\ ?[ap]\.?m|\d{{1,2}}:\d\d|{_COUNT}\ o['’]clock
        |(?:at|by|before)\ (?!an?\b){_COUNT}(?:\.\d\d)?(?=\s*(?:[.,!]|$))
        |\d{{1,2}}(?:st|nd|rd|th)?\ (?:of\ )?(?:{_MONTH})|(?:{_MONTH})\ \d{{1,2}}(?:st|nd|rd|th)?
        |(?:on|by|from)\ the\ \d{{1,2}}(?:st|nd|rd|th)(?=\s*(?:[.,!]|$))
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
# Wider than the guard on replies, since the writer is here to reword a false alarm.
_DRUGS = re.compile(
    r"\b(?:drugs?|overdos\w+|dosing|meds|painkillers?|opioids?|morphine|codeine|warfarin|heparin"
    r"|metformin|\w+(?:cillin|mycin|statin|azepam|prazole|olol)|\d+ ?(?:mg|mcg|µg|iu))\b",
    re.IGNORECASE,
)
_EXPLAINS = re.compile(r"\b(?:because|due to|caused by|the (?:reason|cause) is)\b(.*)", re.I | re.S)
_TELLING_WORDS = 4


def refusals(written: Mapping[str, str]) -> Iterator[Fault]:
    """All that keeps these answers from being built, so that it can be mended in one go."""
    try:
        Answers.model_validate(written)
    except ValidationError as error:
        yield from faults_in(error)
    for key, text in written.items():
        if guardrails.crossed(text, ["personal_info"]):
            message = N_(
                "This looks like a real person’s details, such as an email address or a phone "
                "number. Please take them out."
            )
            yield Fault((key,), message)
        if guardrails.is_clinical(text) or _DRUGS.search(text):
            message = N_(
                "This mentions a medicine or a dose, which the kit does not take. Reword it, or "
                "write a clinical station, which a clinician signs off."
            )
            yield Fault((key,), message)
        if key in SPOKEN and guardrails.fault_in_reply(text, ()) == "out_of_role":
            message = N_(
                "The character stays in the scene, so cannot mention role-play, rubrics, "
                "scores or AI."
            )
            yield Fault((key,), message)
    if "proposal" in written and not time_in(written["proposal"]):
        message = N_("Say when they will do it, such as “tomorrow”, “on Friday” or “by 3 pm”.")
        yield Fault(("proposal",), message)


def time_in(text: str) -> str | None:
    return found[0] if (found := _TIME.search(text)) else None


def warnings(written: Mapping[str, str]) -> Iterator[Fault]:
    """A case has its own vocabulary, so a shared word or two is no sign by itself."""
    message = N_(
        "This may give away the hidden cause, since both say: %(words)s. Students should have to "
        "ask to find that out."
    )
    cause = particular(written.get("cause", ""))
    told = particular(f"{written.get('pattern', '')} {written.get('name', '')}")
    secret = {stem: word for stem, word in cause.items() if stem not in told}
    for key in BEFORE_THE_CAUSE:
        text = written.get(key, "")
        shared = secret.keys() & particular(text)
        reasons = (found[1] for each in sentences(text) if (found := _EXPLAINS.search(each)))
        explains = any(shared & particular(reason).keys() for reason in reasons)
        if explains or len(shared) >= _TELLING_WORDS or len(shared) > len(secret) / 2:
            yield Fault(
                (key,), message, {"words": ", ".join(secret[s] for s in secret if s in shared)}
            )
    if cause and len(secret) < len(cause) / 2:
        words = ", ".join(word for stem, word in cause.items() if stem in told)
        yield Fault(("pattern",), message, {"words": words})
