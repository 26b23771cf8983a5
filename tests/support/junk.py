"""Values that nobody means to send, and ways of putting them into good input."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from lti_tool.authoring import paths

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
"""Multiplies the number of cases."""

# None is an address, so nothing that is sent can make the server call out.
TEXTS = [
    *("a\0b", "9" * 30, "2147483648", "-1", "0", "9" * 5000, "nan", "inf", "1e999", "1e-400"),
    *("", " ", "²", "٣", "🎭" * 300, "%s %(a)s {0}", "a\r\nb: c", "../..", "[", "//[", '"<b>'),
    *("0001-01-01T00:00", "9999-12-31T23:59", "title.0.x", "criteria.99999", "asset:0"),
]
VALUES = [
    *TEXTS,
    *("\ud800", None, True, -1, 10**30, 10**400, 1e308, float("nan"), float("inf"), 0.5),
    *([], {}, [None], [[]], [{}], ["\ud800"], {"a\0": "b"}, {"\ud800": 1}, {"id": []}),
]
_PIECES = [
    *(text.encode() for text in TEXTS),
    *(b"\xff", b"\xed\xa0\x80", b"\\ud800", b"\\0", b"\xef\xbb\xbf", b"\r", b"\n", b"\t", b'"'),
    *(b",", b";", b"|", b"{", b"}", b"]", b": ", b"- ", b"? ", b"&a ", b"*a", b"<<: ", b"(", b"%"),
    *(b"!!binary ", b"!!set ", b"!!int ", b"!!map ", b"!!omap ", b"!!float ", b"!!str ", b"---\n"),
]


def cases(count):
    return settings(
        max_examples=count * EFFORT, suppress_health_check=list(HealthCheck), phases=["generate"]
    )


def places(value, at=()):
    for step in paths.steps(value):
        yield (*at, step)
        yield from places(value[step], (*at, step))


def spoil(document, random):
    """With one or two of its parts replaced, by junk or by another of its parts."""
    for _ in range(random.randint(1, 2)):
        if everywhere := list(places(document)):
            other = paths.get(document, random.choice(everywhere))
            value = random.choice(VALUES) if random.random() < 0.8 else other
            document = paths.put(document, random.choice(everywhere), value)
    return document


def damage(data, random):
    for _ in range(random.randint(1, 3)):
        start = random.randint(0, len(data))
        end = start + random.choice([0, 0, 1, 5, 40])
        data = data[:start] + random.choice(_PIECES) + data[end:]
    return data


randoms = st.randoms(use_true_random=True)
