"""Putting the engine's notes and a draft's faults into the reader's language."""

from flask import Blueprint
from flask_babel import gettext

from engine.faults import Fault
from engine.inspection import Note
from lti_tool.authoring import paths

blueprint = Blueprint("notes", __name__)
blueprint.add_app_template_filter(paths.spell, "spelt")


@blueprint.app_template_filter()
def in_words(note: Note | Fault) -> str:
    values = {
        name: ", ".join(map(gettext, value)) if isinstance(value, list) else value
        for name, value in note.values.items()
    }
    return str(gettext(note.message, **values))
