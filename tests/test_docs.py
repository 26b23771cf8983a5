import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from config.settings import Settings
from evaluators import contents

ROOT = Path(__file__).resolve().parent.parent
PAGES = {
    p: p.read_text(encoding="utf-8")
    for p in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
}
ADMINS_PAGES = [
    "admin.md",
    "reference/deploying.md",
    "reference/embedded-model.md",
    "reference/privacy.md",
    "reference/release-gate.md",
    "reference/xapi.md",
]
EXAMPLES = [
    found
    for text in PAGES.values()
    for found in re.findall(r"```yaml\n(kind: (?!cases).*?)```", text, re.S)
]


@pytest.mark.parametrize(
    "example", EXAMPLES, ids=lambda example: re.search(r"id: (\S+)", example)[1]
)
def test_each_example_file_passes_its_checks(example, tmp_path):
    (path := tmp_path / "example.yaml").write_text(example, encoding="utf-8")
    assert [found for found in contents.check(contents.read(path)) if found.problems] == []


def parsed(page):
    return MarkdownIt("js-default").parse(PAGES[page])


def anchors(page):
    """As GitHub makes them from headings."""
    headings = [text.content for tag, text in pairwise(parsed(page)) if tag.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and anchor of each link or picture that stays in the repository."""
    for token in (child for block in parsed(page) for child in block.children or ()):
        address = token.attrs.get("href") or token.attrs.get("src")
        if address and not (url := urlsplit(address)).scheme:
            yield (page.parent / url.path).resolve() if url.path else page, url.fragment


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_to_a_file_and_its_heading(page):
    assert [
        (target.name, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


def test_the_readme_lists_the_manual_and_the_manual_leads_to_every_other_page():
    manual = set(ROOT.glob("docs/*.md"))
    assert manual <= {target for target, _ in links(ROOT / "README.md")}
    linked = {target for page in manual for target, _ in links(page)}
    assert set(ROOT.glob("docs/*/*.md")) - linked == set()


def test_every_page_that_the_code_names_exists():
    named = {
        name
        for folder in ("config", "engine", "evaluators", "lti_tool", "storyline_bridge", "tests")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in {".py", ".js", ".html", ".yaml", ".env"}
        for name in re.findall(r"\bdocs/[\w/-]+\.md", path.read_text(encoding="utf-8"))
    }
    assert {name for name in named if ROOT / name not in PAGES} == set()


def test_every_setting_is_on_an_admins_page():
    manual = "".join(PAGES[ROOT / "docs" / name] for name in ADMINS_PAGES)
    named = set(re.findall(r"`(?:GREENROOM_)?([A-Z_]+)`", manual))
    assert {name.upper() for name in Settings.model_fields} - named == set()
