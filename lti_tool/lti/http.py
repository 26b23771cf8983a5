"""The one way out to an LMS or an LRS."""

from typing import Any

import requests

USER_AGENT = "Greenroom"
TIMEOUT_SECONDS = 15


class Http(requests.Session):
    """Always has a timeout, and follows no redirect: that would turn a POST into a GET."""

    def __init__(self) -> None:
        super().__init__()
        self.headers["User-Agent"] = USER_AGENT

    def request(self, *args: Any, **kwargs: Any) -> requests.Response:
        kwargs |= {"timeout": TIMEOUT_SECONDS, "allow_redirects": False}
        response = super().request(*args, **kwargs)
        # `ok` is true of a redirect, and PyLTI1p3 would take an LMS's sign-in page for success.
        if 300 <= response.status_code < 400:
            raise requests.TooManyRedirects(response=response)
        return response
