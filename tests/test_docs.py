import re
from pathlib import Path

import pytest

from config.settings import Settings
from evaluators import contents

ROOT = Path(__file__).parent.parent
PAGES = {p: p.read_text(encoding="utf-8") for p in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]}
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


def test_every_link_leads_somewhere():
    links = [
        (p, link) for p, text in PAGES.items() for link in re.findall(r"\]\(([^)#:]+)[)#]", text)
    ]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_every_setting_is_documented():
    manual = PAGES[ROOT / "docs" / "admin.md"]
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in manual] == []
