"""A designer's requests, through HTTP: `python -m tests.benchmarks.studio`.

The server is Werkzeug's, in this process, on SQLite.
"""

import json
import os
import tempfile
from pathlib import Path

from engine import files
from lti_tool.authoring import blanks
from tests.benchmarks.timing import Times
from tests.support.cases import case
from tests.support.editor import Form
from tests.support.site import Site
from tests.support.studio import Designer

ITEMS, DECISIONS, MOVES = 1000, 200, 50
EXAMPLE = files.dump(case("not-presenting"))


def largest():
    """The most decisions and moves that a tree can have."""
    criteria = [each["id"] for each in EXAMPLE["criteria"]]
    onward = [*(f"n{n}" for n in range(1, DECISIONS)), *(e["id"] for e in EXAMPLE["endings"])]

    def move(n, m):
        words = {"say": f"Choice {n}.{m}", "label": "Asks", "description": f"Way {m}"}
        ahead = (
            onward[min(n + m % 3, len(onward) - 1)]
            if n < DECISIONS - 1
            else onward[n:][m % len(onward[n:])]
        )
        shows = {"shows": criteria} if (n, m) == (0, 0) else {}
        return words | shows | {"id": f"m{m}", "reply": f"Reply {n}.{m}", "to": ahead}

    nodes = [
        {"id": f"n{n}", "title": f"Decision {n}", "moves": [move(n, m) for m in range(MOVES)]}
        for n in range(DECISIONS)
    ]
    return EXAMPLE | {"nodes": nodes, "variants": [], "translations": {}}


def measure(designer, document, rounds):
    timed, home = Times(), designer.create(document)
    slug, wants_json = home.rpartition("/")[2], {"Accept": "application/json"}

    def ask(name, method, path, **options):
        answer = timed(name, designer.request, method, path, **options)
        assert answer.ok, (name, answer.status_code)
        return answer

    for number in range(rounds):
        ask("/healthz", "GET", f"{designer.site.url}/healthz")
        page = ask("Editor page", "GET", f"{home}/design?at=nodes.0")
        typed = Form(designer, page).values() | {"nodes.0.title": f"Edit {number}"}
        saved = ask("Autosave", "POST", f"{home}/design?at=nodes.0", data=typed, headers=wants_json)
        ask("Map", "GET", f"{home}/map")
        ask("Test page", "GET", f"{home}/test")
        ask("Rule checks", "GET", f"{home}/test/checks")
        ask("Publish page", "GET", f"{home}/publish")
        ask("Publishing", "POST", f"{home}/publish", data={"revision": saved.json()["revision"]})
        ask("History", "GET", f"{home}/history")
        for form in ("json", "yaml"):
            data = ask(f"Export {form}", "GET", f"{home}/exchange/download.{form}").content
            ask(f"Import {form}", "POST", "/import", files={"file": (f"{slug}.{form}", data)})
    timed.print("/healthz")


def measure_library(designer):
    timed = Times()
    for number in range(ITEMS):
        designer.create(EXAMPLE | {"id": f"item-{number}", "title": f"Item {number}"})
    home = designer.create(blanks.blank("activity", "Both"))
    pages = {"Library": "/", "Search": "/?name=99", "Choosing parts": f"{home}/design?at=scenario"}
    for _ in range(10):
        timed("/healthz", designer.get, f"{designer.site.url}/healthz")
        for name, path in pages.items():
            timed(name, designer.get, path).raise_for_status()
    timed.print("/healthz")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder, Site(data_dir=Path(folder)) as site:
        for document, rounds in ((EXAMPLE, 7), (largest(), 3)):
            print(f"A tree of {len(json.dumps(document, separators=(',', ':'))):,} characters")
            measure(Designer(site), document, rounds)
        print(f"A library of {ITEMS:,}")
        measure_library(Designer(site))
