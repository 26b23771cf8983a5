import time

import pytest

from lti_tool.demo.lms.canvas import gate


def test_a_service_call_needs_a_user_agent(canvas):
    response = canvas.score(headers=canvas.bearer("score") | {"User-Agent": ""})
    assert (response.status_code, response.text) == (403, gate.NO_USER_AGENT)


def test_calls_one_after_another_are_not_throttled(canvas):
    headers = canvas.bearer("score")
    last = [canvas.score(headers=headers) for _ in range(20)][-1]
    assert last.status_code == 200
    assert float(last.headers["X-Rate-Limit-Remaining"]) > 590


def test_a_call_that_fills_the_bucket_is_refused_in_plain_text(canvas, monkeypatch):
    headers = canvas.bearer("score")
    monkeypatch.setattr(gate, "RESERVED_PER_REQUEST", gate.CEILING)
    response = canvas.score(headers=headers)
    assert (response.status_code, response.text) == (403, "403 Forbidden (Rate Limit Exceeded)\n")
    assert canvas.control.grade("student", "talk") is None


def test_twelve_calls_in_flight_fill_the_bucket_and_it_drains_ten_a_second(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    bucket = gate.Bucket()
    assert [bucket.add(gate.RESERVED_PER_REQUEST) for _ in range(12)][-2:] == [50, 0]
    monkeypatch.setattr(time, "monotonic", lambda: 3)
    assert bucket.add(0) == pytest.approx(30)
