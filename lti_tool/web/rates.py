"""Rate limits. Those for an address allow for a class behind one."""

import math
from datetime import timedelta

from flask import current_app, request

from engine.errors import N_, Refusal
from lti_tool.services.allowances import Rate

ONE_PERSON = Rate(240, timedelta(minutes=1))
ONE_ADDRESS = Rate(20000, timedelta(minutes=1))
NEW_SESSIONS = Rate(6000, timedelta(hours=1))
SIGN_INS = Rate(10, timedelta(minutes=10))
SIGN_INS_BY_ADDRESS = Rate(100, timedelta(minutes=10))


class TooFast(Refusal):
    pass


def limit(rate: Rate, who: object = None) -> None:
    """Counts one request, by default against its address."""
    allowances = current_app.extensions["greenroom"].allowances
    if wait := allowances.wait(rate, str(who or request.remote_addr)):
        raise TooFast(
            N_("That is too many requests. Please try again in %(seconds)d seconds."),
            seconds=math.ceil(wait.total_seconds()),
        )
