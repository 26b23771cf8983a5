import json
import re
import threading
import time
from datetime import UTC, datetime
from html.parser import HTMLParser
from types import SimpleNamespace
from urllib.parse import urljoin
from uuid import uuid4

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask
from jwt.algorithms import RSAAlgorithm
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server
from werkzeug.test import Client

from lti_tool.demo.lms import Link, Tool, control, create_lms, registration

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
LINKS = [
    Link("talk", "A hard talk", "Talk it through.", "talk-activity"),
    Link("note", "A note", "Write it up.", "note-activity"),
    Link("warm-up", "Warm-up", "Just try it.", "warm-up-activity", graded=False),
]


class Page(HTMLParser):
    """A page's last form, and the words in each of its gradebook cells."""

    def __init__(self, response):
        super().__init__()
        self.action, self.fields, self.cells = None, {}, {}
        self._cell = None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.action, self.fields = attrs["action"], {}
        elif tag == "input":
            self.fields[attrs["name"]] = attrs.get("value")
        elif tag == "td":
            self._cell = attrs["data-cell"]
            self.cells[self._cell] = ""

    def handle_endtag(self, tag):
        if tag == "td":
            self._cell = None

    def handle_data(self, data):
        if self._cell:
            self.cells[self._cell] = " ".join([*self.cells[self._cell].split(), *data.split()])


class Browser(Client):
    def open(self, *args, headers=None, **options):
        return super().open(*args, headers={"User-Agent": "tests", **(headers or {})}, **options)


class Platform:
    """The LMS under a path, as a browser and a tool reach it."""

    def __init__(self, url, database, tool, key, **options):
        self.url, self.tool, self.key = url, tool, key
        self.registration = registration(url)
        app = create_lms(url=url, database=database, tool=tool, links=LINKS, **options)
        self.control = control(app)
        self.wsgi = DispatcherMiddleware(NotFound(), {"/lms": app})
        self.browser = self.new_browser()

    def new_browser(self):
        return Browser(self.wsgi)

    read = staticmethod(Page)

    def get(self, path):
        return self.browser.get(self.url + path)

    def post(self, path, **form):
        return self.browser.post(self.url + path, data=form)

    def switch(self, person):
        return self.post("/switch", person=person)

    def cells(self):
        return Page(self.get("/gradebook")).cells

    def auth_request(self, link="talk", query="", start=None):
        login = Page(self.get(start or f"/activities/{link}/start{query}")).fields
        return {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": login["client_id"],
            "redirect_uri": self.tool.launch_url,
            "login_hint": login["login_hint"],
            "lti_message_hint": login["lti_message_hint"],
            "state": "the-state",
            "nonce": "the-nonce",
        }

    def authorise(self, params):
        return self.browser.get(self.registration["auth_url"], query_string=params)

    def launch(self, link="talk", query="", start=None):
        """The verified claims of a launch."""
        id_token = Page(self.authorise(self.auth_request(link, query, start))).fields["id_token"]
        keys = jwt.PyJWKSet.from_dict(self.browser.get(self.registration["jwks_url"]).json)
        return jwt.decode(
            id_token,
            keys[jwt.get_unverified_header(id_token)["kid"]],
            issuer=self.registration["issuer"],
            audience=self.registration["client_id"],
        )

    def assertion(self, key=None, kid="first", **changes):
        claims = {
            "iss": self.registration["client_id"],
            "sub": self.registration["client_id"],
            "aud": self.registration["token_url"],
            "iat": int(time.time()) - 60,
            "exp": int(time.time()) + 600,
            "jti": str(uuid4()),
        }
        headers = {"kid": kid} if kid else {}
        return jwt.encode(_present(claims | changes), key or self.key, "RS256", headers)

    def return_url(self):
        self.switch("instructor")
        claims = self.launch(start="/add/start")
        return claims[DEEP_LINKING + "deep_linking_settings"]["deep_link_return_url"]

    def pick(self, *items, url=None, **changes):
        """Answers a deep-linking request, with no cookie, as a post from the tool's site has."""
        claims = {
            "aud": [self.registration["issuer"]],
            "sub": None,
            "nonce": "the-nonce",
            LTI + "message_type": "LtiDeepLinkingResponse",
            LTI + "version": "1.3.0",
            LTI + "deployment_id": self.registration["deployment_id"],
            DEEP_LINKING + "content_items": [
                {"type": "ltiResourceLink", "title": "Picked"} | item for item in items
            ],
        }
        answer = {"JWT": self.assertion(**claims | changes)}
        return self.new_browser().post(url or self.return_url(), data=answer)

    def add(self, **item):
        assert self.pick(item).status_code == 200
        return self.control.links()[-1].id

    def create_column(self, scope="lineitem", **item):
        return self.browser.post(
            f"{self.url}/lti/lineitems",
            data=json.dumps(_present({"label": "Part one", "scoreMaximum": 10} | item)),
            content_type="application/vnd.ims.lis.v2.lineitem+json",
            headers=self.bearer(scope),
        )

    def pages(self, url, scope):
        headers = self.bearer(scope)
        while url:
            response = self.browser.get(url, headers=headers)
            yield response.json
            following = re.search(r'<([^>]+)>; rel="next"', response.headers.get("Link", ""))
            url = following and following[1]

    def request_token(self, **changes):
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self.assertion(),
            "scope": SCOPE + "score",
        }
        return self.browser.post(self.registration["token_url"], data=form | changes)

    def bearer(self, scope):
        grant = self.request_token(scope=urljoin(SCOPE, scope)).get_json(force=True)
        return {"Authorization": f"Bearer {grant['access_token']}"}

    def score(self, link="talk", *, headers=None, content_type=None, ahead=0, **changes):
        score = {
            "userId": "student",
            "scoreGiven": 80,
            "scoreMaximum": 100,
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "timestamp": datetime.fromtimestamp(time.time() + ahead, UTC).isoformat(),
        }
        return self.browser.post(
            f"{self.url}/lti/lineitems/{link}/lineitem/scores?type_id=1",
            data=json.dumps(_present(score | changes)),
            content_type=content_type or "application/vnd.ims.lis.v1.score+json",
            headers=self.bearer("score") if headers is None else headers,
        )

    def results(self, query=""):
        return self.browser.get(
            f"{self.url}/lti/lineitems/talk/lineitem/results?type_id=1{query}",
            headers=self.bearer("result.readonly"),
        ).json

    def grade(self):
        results = self.results("&user_id=student")
        return results[0]["resultScore"] if results else None


def _present(values):
    return {name: value for name, value in values.items() if value is not None}


@pytest.fixture(scope="session")
def tool_keys():
    return [rsa.generate_private_key(public_exponent=65537, key_size=2048) for _ in range(2)]


@pytest.fixture
def published_keys(tool_keys):
    return {"first": tool_keys[0]}


@pytest.fixture
def stub_tool(published_keys):
    """A tool that does nothing but publish its keys."""
    app = Flask(__name__)

    @app.get("/jwks")
    def jwks():
        return {
            "keys": [
                RSAAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": kid}
                for kid, key in published_keys.items()
            ]
        }

    server = make_server("127.0.0.1", 0, app)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    url = f"http://127.0.0.1:{server.port}"
    yield Tool(f"{url}/login", f"{url}/launch", f"{url}/jwks")
    server.shutdown()
    server.server_close()


@pytest.fixture
def start_platform(tmp_path, stub_tool, tool_keys):
    def start(port=8000, **options):
        url = f"http://127.0.0.1:{port}/lms"
        return Platform(url, tmp_path / "lms.sqlite", stub_tool, tool_keys[0], **options)

    return start


@pytest.fixture
def platform(start_platform):
    return start_platform()


@pytest.fixture
def canvas(start_platform):
    return start_platform(mode="canvas")


@pytest.fixture(params=["moodle", "canvas"])
def either(request, start_platform):
    return start_platform(mode=request.param)


@pytest.fixture
def clock(monkeypatch):
    """Time stopped just after a whole second; add to `now` to move it."""
    clock = SimpleNamespace(now=int(time.time()) + 0.1)
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock
