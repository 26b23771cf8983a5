"""Reading the files that a designer attaches, from their bytes alone."""

from io import BytesIO
from pathlib import PurePath

from engine.data import Data
from engine.errors import N_, Refusal

MAX_BYTES = 5_000_000
MAX_CHARACTERS = 200_000
"""For all of a design's references together, since they are sent with each message."""
MOST_REFERENCES = 8

_AS_TEXT = (".md", ".markdown", ".txt", ".csv", ".json", ".xml", ".yaml", ".yml")
EXTENSIONS = (".pdf", ".docx", ".html", ".htm", *_AS_TEXT)

_TOO_LONG = N_("%(name)s holds too much to read. Attach only the part that matters.")


class Source(Data):
    name: str
    text: str


def read(name: str, data: bytes) -> Source:
    extension = PurePath(name).suffix.lower()
    if extension not in EXTENSIONS:
        raise Refusal(
            N_(
                "%(name)s cannot be read. Save it as PDF, Word (.docx), Markdown, text, HTML, "
                "CSV, JSON, XML or YAML."
            ),
            name=name,
        )
    if len(data) > MAX_BYTES:
        raise Refusal(N_("%(name)s is larger than 5 MB."), name=name)
    if not (text := _converted(name, extension, data).strip()):
        raise Refusal(N_("%(name)s holds no text. A scanned page cannot be read."), name=name)
    if len(text) > MAX_CHARACTERS:
        raise Refusal(_TOO_LONG, name=name)
    return Source(name=name[:200], text=text)


def within_limits(sources: list[Source]) -> list[Source]:
    refuse_too_many(len(sources), sum(len(each.text) for each in sources))
    return sources


def refuse_too_many(files: int, characters: int = 0) -> None:
    if files > MOST_REFERENCES or characters > MAX_CHARACTERS:
        raise Refusal(
            N_("There can be %(files)d references, with %(size)d characters in all."),
            files=MOST_REFERENCES,
            size=MAX_CHARACTERS,
        )


def _converted(name: str, extension: str, data: bytes) -> str:
    """One converter is called by name, so that no file can choose one that fetches or unpacks."""
    from markitdown import ArchiveLimits, PdfLimits, ResourceLimitExceeded, StreamInfo, converters

    converter = {
        ".pdf": converters.PdfConverter,
        ".docx": converters.DocxConverter,
        ".html": converters.HtmlConverter,
        ".htm": converters.HtmlConverter,
    }.get(extension, converters.PlainTextConverter)()
    try:
        return converter.convert(
            BytesIO(data),
            StreamInfo(extension=extension),
            archive_limits=ArchiveLimits(max_member_bytes=2 * MAX_BYTES, max_entries=1000),
            pdf_limits=PdfLimits(max_total_chars=3 * MAX_CHARACTERS),
        ).markdown
    except ResourceLimitExceeded:
        raise Refusal(_TOO_LONG, name=name) from None
    except Exception:
        # Each format's parser has errors of its own.
        raise Refusal(N_("%(name)s is damaged, or locked with a password."), name=name) from None
