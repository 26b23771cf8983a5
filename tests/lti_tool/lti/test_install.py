import json

import pytest
import requests
from werkzeug import Request, Response

from engine.errors import Refusal
from lti_tool.lti import registration
from lti_tool.store.tables import Platform as Registered
from tests.support.cases import strong
from tests.support.platform import Platform
from tests.support.serving import Served
from tests.support.site import Client, text_of

TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"


class Registrar(Served):
    """The half of an LMS that dynamic registration talks to."""

    def __init__(self):
        super().__init__(Request.application(self._answer))
        endpoints = (
            "authorization_endpoint",
            "token_endpoint",
            "jwks_uri",
            "registration_endpoint",
        )
        self.offer = {"issuer": self.url} | {name: f"{self.url}/{name}" for name in endpoints}
        self.acceptance = {"client_id": "given", TOOL: {"deployment_id": "7"}}

    def _answer(self, request):
        if request.authorization.token != "let-in":
            return Response(status=401)
        self.asked = request.get_json(silent=True)
        return Response(json.dumps(self.acceptance if self.asked else self.offer))

    def open(self, url, token="let-in"):
        return requests.get(url, {"openid_configuration": self.url, "registration_token": token})


@pytest.fixture
def lms():
    with Registrar() as lms:
        yield lms


@pytest.fixture
def invitation(site):
    token = site.tool.platforms.invite(site.tool.workspace("arts"))
    return f"{site.settings.base_url}/lti/register?invitation={token}"


def test_an_invitation_registers_once_into_its_workspace_and_a_failure_spares_it(
    site, lms, invitation
):
    assert "answered 401" in text_of(lms.open(invitation, "stale"))
    assert "Greenroom is registered" in lms.open(invitation).text
    (added,) = site.rows(Registered, client_id="given")
    assert (added.workspace_id, added.deployment_ids) == (site.tool.workspace("arts"), ["7"])
    assert (added.any_deployment, "email" in lms.asked[TOOL]["claims"]) == (False, False)
    assert lms.open(invitation).status_code == 404


def test_canvas_names_no_deployment_so_all_of_its_clients_are_accepted(site, lms, invitation):
    lms.offer["issuer"], lms.acceptance = "https://canvas.instructure.com", {"client_id": 1000042}
    lms.open(invitation)
    assert site.rows(Registered, client_id="1000042")[0].any_deployment
    with Platform(site) as platform:
        urls = {f"{name}_url": f"{platform.url}/{name}" for name in ("auth", "token", "jwks")}
        again = registration.Registration(issuer=platform.issuer, client_id="client", **urls)
        site.tool.platforms.add(site.workspace, again)
        assert platform.launch(deployment_id="new").page.ok


def test_an_lms_cannot_pass_for_another(lms, invitation):
    lms.offer["issuer"] = "https://other.example"
    assert "not on its own site" in text_of(lms.open(invitation))


def test_a_tool_in_service_calls_no_loopback_address_for_an_invitations_holder(lms):
    with pytest.raises(Refusal, match="loopback"):
        registration.register("https://greenroom.example", lms.url, "let-in")
    assert not hasattr(lms, "asked")


def test_the_manual_form_names_mistakes_and_cannot_take_over_a_registration(
    site, platform, invitation
):
    assert "/lti/canvas.json" in requests.get(invitation).text
    form = {"issuer": platform.issuer, "client_id": "client"}
    form |= dict.fromkeys(("auth_url", "token_url", "jwks_url"), platform.url)
    assert "jwks_url" in text_of(requests.post(invitation, form | {"jwks_url": "lms"}))
    assert "registered already" in requests.post(invitation, form).text
    assert requests.post(invitation, form | {"client_id": "new"}).ok


def test_canvas_is_given_a_configuration_that_points_at_real_routes(site):
    configuration = requests.get(f"{site.url}/lti/canvas.json").json()
    assert requests.get(configuration["public_jwk_url"]).json()["keys"]
    assert "only when an LMS" in requests.get(configuration["oidc_initiation_url"]).text
    placements = configuration["extensions"][0]["settings"]["placements"]
    assert "assignment_selection" in [each["placement"] for each in placements]


def test_the_token_audience_can_differ_from_the_token_address(site):
    with Platform(site, token_audience="https://audience.example") as platform:
        platform.launch().play(strong())
        site.deliver()
        assert platform.audience == "https://audience.example"


def test_a_workspace_cannot_launch_anothers_content(site):
    with Platform(site, workspace=site.tool.workspace("arts")) as platform:
        browser = Client()
        assert "No published activity" in text_of(platform.post(browser, platform.message(browser)))
