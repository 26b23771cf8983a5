"""Checking an installation from the outside in, and saying how to mend what is wrong."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, timedelta
from email.utils import parsedate_to_datetime
from functools import partial

import jwt
import requests
from sqlalchemy import func, select

from config.settings import is_loopback
from engine.ai.connect import connect
from engine.ai.door import Label, ReadRequest
from engine.errors import Refusal
from lti_tool.lti.advantage import Advantage, NoAccess
from lti_tool.lti.http import Http
from lti_tool.reporting.lrs import Lrs, StatementSender
from lti_tool.reporting.outbox import Undelivered
from lti_tool.services.admin import gate
from lti_tool.services.tool import Tool
from lti_tool.store.base import now
from lti_tool.store.tables import Delivery, Platform, Workspace

# Moodle refuses an assertion from five seconds ahead, and PyLTI1p3 backdates by five.
CLOCK_SECONDS = 8


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    found: str
    remedy: str | None = None


class Doctor:
    def __init__(self, tool: Tool) -> None:
        self._tool = tool
        self._settings = tool.settings
        self._http = Http()

    def checks(self) -> Iterator[Check]:
        yield _check("Keys", self._keys, "Run `greenroom keys rotate`.")
        yield _check(
            "Base URL",
            self._base_url,
            "Start `greenroom serve`, and set GREENROOM_BASE_URL to the address that reaches it.",
        )
        yield _check(
            "Model",
            self._model,
            "Check GREENROOM_ANTHROPIC_API_KEY and the model names, or GREENROOM_MODEL_DIR.",
        )
        yield _check("Release gate", self._gate, gate.REMEDY)
        yield from self._lrs_checks()
        yield _check("Worker", self._worker, "Start `greenroom serve` or `greenroom worker`.")
        if not (platforms := self._tool.platforms.all()):
            yield Check("LMS", True, "None is registered. `greenroom platform invite` begins that.")
        for platform in platforms:
            name = f"{platform.issuer} ({platform.client_id})"
            again = "Run `greenroom platform add` again with the right"
            yield _check(f"{name}: keys", partial(self._lms_keys, platform), f"{again} --jwks-url.")
            yield _check(
                f"{name}: clock", partial(self._clock, platform), "Turn on NTP on both machines."
            )
            yield _check(
                f"{name}: grades",
                partial(self._token, platform),
                "In the LMS, activate the tool, allow it to send grades, and see that the LMS can "
                f"reach {self._settings.base_url}/lti/jwks. "
                f"{again} --token-url or --token-audience.",
            )

    def _keys(self) -> str:
        key = self._tool.keys.current()
        published = jwt.PyJWKSet.from_dict(self._tool.keys.jwks())[key.kid]
        jwt.decode(key.sign({}), published)
        return f"Signing with {key.kid}, which is published."

    def _base_url(self) -> str:
        base_url = self._settings.base_url
        if _answer(self._http.get(f"{base_url}/lti/jwks")).json() != self._tool.keys.jwks():
            raise Refusal(f"{base_url} is served by something with other keys.")
        reach = ", from this machine alone" if is_loopback(base_url) else ""
        return f"{base_url} reaches this installation{reach}."

    def _model(self) -> str:
        models = connect(self._settings)
        label = Label(id="open", description="Invites the other person to describe something.")
        request = ReadRequest("What happened?", [], "A check.", [label], [], [])
        models.reader.read(request, errand := models.errand())
        grades = (
            "" if models.reader.can_grade else " Its results need an instructor to confirm them."
        )
        return f"The reader, {errand.usage[0].model}, answered.{grades}"

    def _gate(self) -> str:
        if (standing := self._tool.gate.standing()).is_amiss:
            raise Refusal(str(standing))
        return str(standing)

    def _lrs_checks(self) -> Iterator[Check]:
        yield _check(
            "LRS",
            partial(_lrs, Lrs.of_server(self._settings)),
            "Check GREENROOM_LRS_URL, _LRS_USERNAME and _LRS_PASSWORD.",
        )
        with self._tool.database.reading() as db:
            with_own = db.scalars(select(Workspace).where(Workspace.lrs.is_not(None))).all()
        for workspace in with_own:
            yield _check(
                f"Workspace {workspace.name}: LRS",
                partial(_lrs, Lrs.own(workspace)),
                "Have its admin check the LRS in the Studio's workspace settings.",
            )

    def _worker(self) -> str:
        with self._tool.database.reading() as db:
            statements = Delivery.kind == "statement"
            served = StatementSender(self._tool.database, self._settings).workspaces(db)
            if served is not None:
                statements &= Delivery.workspace_id.in_(served)
            late = select(func.count()).where(
                Delivery.state == "owed",
                Delivery.kind.in_(["grade", "judging"]) | statements,
                Delivery.due_at < now() - timedelta(minutes=5),
            )
            if count := db.scalar(late):
                raise Refusal(f"{count} deliveries are overdue.")
        return "Nothing is overdue."

    def _lms_keys(self, platform: Platform) -> str:
        keys = jwt.PyJWKSet.from_dict(_answer(self._http.get(platform.jwks_url)).json()).keys
        return f"It publishes {len(keys)}."

    def _clock(self, platform: Platform) -> str:
        theirs = parsedate_to_datetime(self._http.get(platform.jwks_url).headers["Date"]).replace(
            tzinfo=UTC
        )
        if abs(apart := (now() - theirs).total_seconds()) > CLOCK_SECONDS:
            raise Refusal(
                f"This machine is {abs(apart):.0f} s {'ahead' if apart > 0 else 'behind'}."
            )
        return "The two agree."

    def _token(self, platform: Platform) -> str:
        try:
            Advantage(self._tool.keys).token(platform)
        except NoAccess as error:
            raise Refusal(f"No access token: {error.__cause__}") from error
        return "It gives an access token."


def _lrs(lrs: Lrs | None) -> str:
    if lrs is None:
        return "The server has none, so statements are kept here unless their workspace has one."
    lrs.look()
    return "It accepts the user name and password."


def _answer(response: requests.Response) -> requests.Response:
    if not response.ok:
        raise Refusal(f"It answered {response.status_code}.")
    return response


def _check(name: str, look: Callable[[], str], remedy: str) -> Check:
    try:
        return Check(name, True, look())
    except (Refusal, Undelivered) as refusal:
        return Check(name, False, str(refusal), remedy)
    except (
        requests.RequestException,
        jwt.PyJWTError,
        KeyError,
        ValueError,
        AttributeError,
    ) as error:
        return Check(name, False, f"No usable answer ({type(error).__name__}).", remedy)
