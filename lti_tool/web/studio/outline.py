"""Dividing a draft into the editor's pages."""

from dataclasses import dataclass

from flask_babel import gettext

from engine.errors import N_
from lti_tool.authoring import paths
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape
from lti_tool.web.studio.forms import has_pages

# Each property of every kind of content is in one of these, apart from FIXED.
SECTIONS = {
    N_("Basics"): "title summary language icon",
    N_("Parts"): "scenario evaluator weights judge_sees_transcript use_variants course_url",
    N_("Briefing"): "briefing help",
    N_("The form"): "instructions fields hosted_form",
    N_("Character"): "character opening mood guard moods max_sentences examiner",
    N_("Characters"): "cast first_speaker trigger",
    N_("Topics"): "topics",
    N_("Facts"): "facts",
    N_("Decisions"): "nodes typing step_back",
    N_("Stages"): "advance stages completion_trigger outcome",
    N_("Actions"): "actions",
    N_("Other replies"): "replies",
    N_("Endings"): "endings unfinished",
    N_("Hints and reflection"): "support reflection",
    N_("Rubric"): "criteria pass_threshold scoring markings competencies deductions red_flags "
    "recognised_share guidance feedback grading",
    N_("Scene and timing"): "scene timing max_turns speech",
    N_("Documents and files"): "overview documents references",
    N_("Advanced"): "boundaries behaviours variants translations allowed_origins",
}
FIXED = ("kind", "format", "format_version", "id")


@dataclass(frozen=True)
class Page:
    at: Path
    """Of an item. Empty for a section."""
    title: str
    """Of its section."""
    properties: list[str]
    """Those of its section."""

    @property
    def address(self) -> str:
        return paths.spell(self.at) or self.properties[0]


def sections(root: Shape) -> list[Page]:
    held = {
        title: [n for n in names.split() if n in root.parts] for title, names in SECTIONS.items()
    }
    return [Page((), gettext(title), names) for title, names in held.items() if names]


def pages_to(root: Shape, document: Document, at: Path) -> list[Page]:
    """From a section down to the page on which that place is edited."""
    every = sections(root)
    section = next((each for each in every if at and at[0] in each.properties), every[0])
    pages = [section]
    for depth in range(1, len(at)):
        shape, item = root.at(at[:depth]), at[: depth + 1]
        if shape and has_pages(shape) and root.at(item) and paths.get(document, item) is not None:
            pages.append(Page(item, section.title, section.properties))
    return pages
