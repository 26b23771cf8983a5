"""Rate limits, counted in each process. Those for an address allow for a class behind one."""

import math
import time

from flask import Flask, current_app, request
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from engine.errors import N_, Refusal

ONE_PERSON = parse("240/minute")
ONE_ADDRESS = parse("20000/minute")
NEW_SESSIONS = parse("6000/hour")
SIGN_INS = parse("10/10 minutes")
SIGN_INS_BY_ADDRESS = parse("100/10 minutes")


class TooFast(Refusal):
    pass


def init_app(app: Flask) -> None:
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())


def limit(rate: RateLimitItem, who: object = None) -> None:
    """Counts one request, by default against its address."""
    limiter, key = current_app.extensions["rates"], str(who or request.remote_addr)
    if not limiter.hit(rate, key):
        wait = limiter.get_window_stats(rate, key).reset_time - time.time()
        raise TooFast(
            N_("That is too many requests. Please try again in %(seconds)d seconds."),
            seconds=max(math.ceil(wait), 1),
        )
