"""What to call the parts of a document that have no title of their own."""

from typing import Any

from babel import Locale, UnknownLocaleError
from flask_babel import get_locale, gettext

from engine.ai.judging import CONVERSATION
from engine.conversation.conditions import AGREES, VALID_OPEN
from engine.conversation.schema import default_behaviours
from engine.errors import N_
from lti_tool.authoring import names, paths
from lti_tool.authoring.paths import Document

_BUILT_IN = {
    "behaviours": {
        VALID_OPEN: N_("Open question, with no answer suggested"),
        **{each.id: each.label for each in default_behaviours()},
        AGREES: N_("Accepts the proposal on the table"),
    },
    "fields": {CONVERSATION: N_("The conversation, in an activity that has one")},
}
_COUNTED = {"does": "behaviours", "reveals": "facts", "about": "topics"}


def built_in(listed: str) -> dict[str, str]:
    """What can be named as if it were in that list."""
    return {id_: gettext(label) for id_, label in _BUILT_IN.get(listed, {}).items()}


def language(tag: str) -> str:
    try:
        return f"{Locale.parse(tag, sep='-').get_display_name(get_locale())} ({tag})"
    except (ValueError, UnknownLocaleError):
        return tag


def requirement(document: Document, item: Any) -> str:
    """Empty for anything else, and for one that does not yet say what it counts."""
    kinds = []
    for key, listed in _COUNTED.items():
        if isinstance(ids := paths.get(item, ("turns", key)), list) and ids:
            own = {names.id_of(each): names.called(each) for each in names.items(document, listed)}
            labels = own | {k: v for k, v in built_in(listed).items() if k not in own}
            kinds.append(" / ".join(labels.get(str(id_)) or str(id_) for id_ in ids))
    if not kinds:
        return ""
    what = " + ".join(kinds)
    if (most := item.get("at_most")) is not None:
        return str(gettext("At most %(count)s: %(what)s", count=most, what=what))
    if (least := item.get("at_least")) is not None:
        return str(gettext("At least %(count)s: %(what)s", count=least, what=what))
    return what
