import pytest

from tests.support.pages import Tab


@pytest.fixture
def device(chromium):
    """Opens a browser of its own, and fails the test on any script or policy error."""
    contexts, errors = [], []

    def device(**options):
        contexts.append(context := chromium.new_context(**options))
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda m: "Content Security" in m.text and errors.append(m.text))
        return context

    yield device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def tab(device, site):
    return Tab(device(), site.lms)


@pytest.fixture
def audit(node_modules):
    axe = (node_modules / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

    def audit(frame):
        """Asserts that axe-core finds nothing, and that nothing is wider than the screen."""
        frame.wait_for_load_state()
        frame.evaluate(axe)
        found = frame.evaluate("tags => axe.run({runOnly: tags, iframes: false})", tags)
        assert [(v["id"], v["nodes"][0]["html"]) for v in found["violations"]] == []
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return audit
