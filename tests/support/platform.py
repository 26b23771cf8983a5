"""An LMS that signs whatever a test asks for, starting from messages that a real Moodle sent."""

import json
import time
from collections import deque
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from werkzeug import Request, Response

from lti_tool.lti.claims import AGS, LTI, NRPS
from lti_tool.lti.registration import Registration
from tests.support.serving import Served
from tests.support.site import Learner


@cache
def key(name):
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class Platform(Served):
    def __init__(
        self, site, client_id="client", issuer="https://lms.example", workspace=None, **more
    ):
        super().__init__(Request.application(self._answer))
        self.site, self.client_id, self.issuer = site, client_id, issuer
        self.kid = "first"
        self.requests = []
        self.scores = []
        self.members = []
        self.score_answers = deque()
        """Statuses, or functions that give one, for the next posts."""
        urls = {f"{name}_url": f"{self.url}/{name}" for name in ("auth", "token", "jwks")}
        registration = Registration(
            issuer=issuer, client_id=client_id, deployment_id="1", **urls, **more
        )
        site.tool.platforms.add(workspace or site.workspace, registration)

    def _answer(self, request):
        self.requests.append(request.path)
        if request.path == "/jwks":
            jwk = jwt.algorithms.RSAAlgorithm.to_jwk(key(self.kid).public_key(), as_dict=True)
            return Response(json.dumps({"keys": [jwk | {"kid": self.kid}]}))
        if request.path == "/members":
            return Response(json.dumps({"members": self.members}))
        if request.path == "/token":
            assertion = request.form["client_assertion"]
            self.audience = jwt.decode(assertion, options={"verify_signature": False})["aud"]
            token = f"{self.client_id}-{self.requests.count('/token')}"
            return Response(json.dumps({"access_token": token, "expires_in": 3600}))
        answer = self.score_answers.popleft() if self.score_answers else 200
        status = answer() if callable(answer) else answer
        if status == 200:
            self.scores.append(request.get_json() | {"token": request.authorization.token})
        return Response(status=status, headers={"Location": f"{self.url}/sign-in"})

    def login(self, browser, **params):
        params = {"iss": self.issuer, "client_id": self.client_id, "login_hint": "4"} | params
        url = f"{self.site.settings.base_url}/lti/login"
        return browser.post(url, data=params, allow_redirects=False)

    @staticmethod
    def claims(sample):
        path = Path(__file__).with_name("moodle") / f"id-token-{sample}.json"
        return json.loads(path.read_bytes())

    def message(self, browser, sample="student", signed_with=None, **changes):
        """Logs in, and gives the form that the LMS would then post."""
        asked = dict(parse_qsl(urlsplit(self.login(browser).headers["Location"]).query))
        claims = self.claims(sample) | {
            "iss": self.issuer,
            "aud": self.client_id,
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
            "nonce": asked["nonce"],
            f"{LTI}target_link_uri": asked["redirect_uri"],
            f"{LTI}custom": {"activity": "wrong-parcels"},
        }
        claims[AGS]["lineitem"] = f"{self.url}/lineitem?type_id=1"
        claims[AGS]["lineitems"] = f"{self.url}/lineitems"
        claims[NRPS]["context_memberships_url"] = f"{self.url}/members"
        for name, value in changes.items():
            claims[f"{LTI}{name}" if f"{LTI}{name}" in claims else name] = value
        claims = {name: value for name, value in claims.items() if value is not None}
        token = jwt.encode(claims, key(signed_with or self.kid), "RS256", {"kid": self.kid})
        return {"state": asked["state"], "id_token": token}

    def post(self, browser, form, **options):
        return browser.post(f"{self.site.settings.base_url}/lti/launch", data=form, **options)

    def launch(self, sample="student", **changes):
        browser = Learner()
        return browser.land(self.post(browser, self.message(browser, sample, **changes)))
