from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from engine.errors import Refusal
from lti_tool.authoring.designer import references

WORDS = "Zoë needs the table by Sunday, for her grandmother's birthday dinner."


def word(text):
    w = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f'<w:document xmlns:w="{w}"><w:body><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:body>'
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"{body}</w:document>")
    return data.getvalue()


def scan():
    Image.new("RGB", (20, 20)).save(data := BytesIO(), "PDF")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("case.DOCX", word(WORDS)),
        ("case.html", f"<script>hidden()</script><p>{WORDS}</p>".encode()),
        ("case.txt", WORDS.encode("utf-16")),
        ("case.csv", f'note\r\n"{WORDS}"'.encode("utf-8-sig")),
        *((f"case.{kind}", WORDS.encode()) for kind in ("md", "json", "xml", "yaml")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_kind_of_file_gives_its_words(name, data):
    text = references.read(name, data).text
    assert (WORDS in text, "hidden" in text) == (True, False)


def test_a_pdf_gives_its_words(chromium):
    with chromium.new_page() as page:
        page.set_content(f"<p>{WORDS}</p>")
        assert " ".join(references.read("case.pdf", page.pdf()).text.split()) == WORDS


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("case.zip", word(WORDS), "cannot be read"),
        ("case.txt", b"a" * 5_000_001, "larger than 5 MB"),
        ("case.txt", b"word " * 50_000, "too much"),
        ("bomb.docx", word("a" * 30_000_000), "too much"),
        ("case.docx", b"PK not really", "damaged"),
        ("case.pdf", b"%PDF-1.4 not really", "damaged"),
        ("scan.pdf", scan(), "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_by_name(name, data, why):
    with pytest.raises(Refusal, match=f"{name}.*{why}"):
        references.read(name, data)
