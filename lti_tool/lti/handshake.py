"""The two halves of a launch: the login that begins it and the signed message that ends it.

State and nonce are kept here, not in PyLTI1p3's storage, which lets a launch be replayed.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select

from config.settings import site_of
from engine.errors import N_
from lti_tool.lti import id_token
from lti_tool.lti.advantage import with_query
from lti_tool.lti.claims import Launch
from lti_tool.lti.errors import TELL_ADMIN, BrowserNotRecognised, LaunchRefused
from lti_tool.lti.tokens import digest, matches, new_token
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Login, Platform

LOGIN_LIFETIME = timedelta(minutes=10)


def _storable(text: str) -> str:
    """PostgreSQL refuses even to look for a NUL."""
    return text.replace("\x00", "\ufffd")


@dataclass(frozen=True)
class Begun:
    redirect_url: str
    state: str
    proof: str
    """The browser keeps this, and shows it to complete the launch."""


class Handshake:
    def __init__(self, database: Database, base_url: str) -> None:
        self._database = database
        self._base_url = base_url

    def begin(self, params: Mapping[str, str]) -> Begun:
        if not params.get("iss") or not params.get("login_hint"):
            raise LaunchRefused(N_("This address works only when an LMS opens it."))
        platform = self._platform(params["iss"], params.get("client_id"))
        state, nonce, proof = new_token(), new_token(), new_token()
        with self._database.writing() as db:
            db.execute(delete(Login).where(Login.expires_at < now()))
            db.add(
                Login(
                    workspace_id=platform.workspace_id,
                    platform_id=platform.id,
                    state=state,
                    nonce=nonce,
                    proof_hash=digest(proof),
                    expires_at=now() + LOGIN_LIFETIME,
                )
            )
        query = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": platform.client_id,
            # Never the request's own target_link_uri, which anyone can write.
            "redirect_uri": f"{self._base_url}/lti/launch",
            "state": state,
            "nonce": nonce,
            **{hint: params[hint] for hint in ("login_hint", "lti_message_hint") if hint in params},
        }
        return Begun(with_query(platform.auth_url, **query), state, proof)

    def complete(self, params: Mapping[str, str], proof: str | None) -> tuple[Platform, Launch]:
        # Canvas reports its own failures here, with no id_token.
        if error := params.get("error"):
            code = error if error.isidentifier() else "?"
            raise LaunchRefused(N_("Your LMS stopped the launch (%(code).40s)."), code=code)
        login = self._use_up(params.get("state", ""), proof)
        launch = id_token.verify(params.get("id_token", ""), login.platform, login.nonce)
        if site_of(launch.target) != self._base_url:
            raise LaunchRefused(
                N_("The link in your course points somewhere other than %(address)s."),
                TELL_ADMIN,
                address=self._base_url,
            )
        return login.platform, launch

    def auth_site(self, state: str) -> str | None:
        """The site of the LMS that a login is waiting for."""
        waiting = select(Platform.auth_url).join(Login).where(Login.state == _storable(state))
        with self._database.reading() as db:
            return (url := db.scalar(waiting)) and site_of(url)

    def _platform(self, issuer: str, client_id: str | None) -> Platform:
        query = select(Platform).filter_by(issuer=_storable(issuer))
        with self._database.reading() as db:
            found = db.scalars(
                query.filter_by(client_id=_storable(client_id)) if client_id else query
            ).all()
        if len(found) == 1:
            return found[0]
        if found:
            raise LaunchRefused(
                N_("Your LMS is registered here more than once, and did not send its client id."),
                TELL_ADMIN,
            )
        raise LaunchRefused(
            N_("This LMS is not registered here (issuer %(issuer).200s, client id %(client).99s)."),
            TELL_ADMIN,
            issuer=issuer,
            client=client_id or "–",
        )

    def _use_up(self, state: str, proof: str | None) -> Login:
        with self._database.writing() as db:
            waiting = (
                select(Login).filter_by(state=_storable(state)).where(Login.expires_at > now())
            )
            login = db.scalar(waiting.with_for_update(of=Login))
            if login is None:
                raise LaunchRefused(N_("This launch has been used already, or has expired."))
            if not matches(proof, login.proof_hash):
                raise BrowserNotRecognised
            db.delete(login)
        return login
