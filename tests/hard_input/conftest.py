import traceback

import pytest

from lti_tool.web import errors, rates


@pytest.fixture
def crashes(monkeypatch):
    """What the server did not expect, by where it was raised. No rate limit hides any."""
    found = {}

    def note(error):
        frames = traceback.extract_tb(error.__traceback__)
        ours = [f"{f.name}:{f.lineno}" for f in frames if "site-packages" not in f.filename]
        found[f"{errors.request.endpoint} {' '.join(ours[-3:])}"] = ascii(error)[:200]

    monkeypatch.setattr(errors, "log_failure", note)
    monkeypatch.setattr(rates, "limit", lambda *_: None)
    return found
