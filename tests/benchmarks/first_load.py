"""The bytes that reach Chromium for each format: `python -m tests.benchmarks.first_load`.

From an empty cache: the launch, the briefing and the player, headers included and images aside.
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.cases import case
from tests.support.history import FIRST_WORDS, teach
from tests.support.messages import Messages
from tests.support.pages import Tab
from tests.support.programs import CHROMIUM_FLAGS, chromium_path
from tests.support.site import Site


def measure(browser, site, example):
    with browser.new_context() as context:
        tab, finished = Tab(context, site.lms), []
        context.on("requestfinished", lambda request: finished.append(request))
        tab.open(example).tool.locator("form[action$='/attempts'] button").press("Enter")
        tab.tool.locator("main.chat").wait_for()
        tab.page.wait_for_timeout(2000)
        ours = [r for r in finished if "/lms/" not in r.url and r.resource_type != "image"]
        sizes = [request.sizes() for request in ours]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"  {case(example).format:14}{total / 1000:6.1f} KB in {len(ours)} requests")


def main():
    with tempfile.TemporaryDirectory() as folder, Messages() as messages, sync_playwright() as play:
        browser = play.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}
        with Site(data_dir=Path(folder), **claude) as site:
            teach(site, messages)
            for example in FIRST_WORDS:
                measure(browser, site, example)


if __name__ == "__main__":
    main()
