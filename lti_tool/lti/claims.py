"""What Greenroom takes from a launch. The raw claims hold LMS secrets and are never kept."""

from typing import Annotated, Any, Literal

from pydantic import (
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)

from config.settings import SecureUrl

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
COLUMNS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
RESULTS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly"
ROSTER_SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
DL = "https://purl.imsglobal.org/spec/lti-dl/claim/"
DEEP_LINKING = "LtiDeepLinkingRequest"
_LIS = "http://purl.imsglobal.org/vocab/lis/v2/"

Role = Literal["learner", "instructor", "guest"]
_Name = Annotated[str, StringConstraints(max_length=500, pattern=r"^[^\x00]*$")]


def role_from(roles: list[str]) -> Role:
    """Roles in the course decide. Only where there are none does an administrator count."""
    in_course = {name for role in roles if (name := _course_role(role))}
    if in_course & {"Instructor", "TeachingAssistant", "Administrator"}:
        return "instructor"
    if "Learner" in in_course:
        return "learner"
    administrator = {f"{_LIS}{level}/person#Administrator" for level in ("institution", "system")}
    return "instructor" if not in_course and administrator.intersection(roles) else "guest"


def _course_role(role: str) -> str | None:
    """The principal role. PyLTI1p3 reads the sub-role, and so promotes `Learner#Instructor`."""
    if role.startswith(f"{_LIS}membership"):
        return role.removeprefix(f"{_LIS}membership")[1:].partition("#")[0]
    return None if ":" in role else role


def _absent_if_empty(value: object) -> object:
    """Moodle sends an empty string, and both LMSs send a variable's name if they have no value."""
    return None if not value or str(value).startswith("$") else value


_Url = Annotated[SecureUrl | None, BeforeValidator(_absent_if_empty)]
_Custom = Annotated[_Name | None, BeforeValidator(_absent_if_empty)]


def _at(claim: str, key: str) -> Any:
    return Field(None, validation_alias=AliasPath(claim if ":" in claim else f"{LTI}{claim}", key))


class DeepLinking(BaseModel):
    deep_link_return_url: SecureUrl
    accept_multiple: bool = False
    accept_lineitem: bool = True
    data: object = None


class Launch(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    message_type: str = Field(validation_alias=f"{LTI}message_type")
    subject: _Name = Field(validation_alias="sub")
    name: _Name | None = None
    roles: list[str] = Field(validation_alias=f"{LTI}roles")
    deployment_id: _Name = Field(validation_alias=f"{LTI}deployment_id")
    target: SecureUrl = Field(validation_alias=f"{LTI}target_link_uri")
    context_id: _Name | None = _at("context", "id")
    course_title: _Name | None = _at("context", "title")
    resource_link_id: _Name | None = _at("resource_link", "id")
    link_title: _Name | None = _at("resource_link", "title")
    activity: _Custom = _at("custom", "activity")
    settings_id: _Custom = _at("custom", "settings")
    copied_from: Annotated[str | None, BeforeValidator(_absent_if_empty)] = _at(
        "custom", "context_history"
    )
    locale: _Name | None = _at("launch_presentation", "locale")
    family: _Name | None = _at("tool_platform", "product_family_code")
    for_user: _Name | None = _at("for_user", "user_id")
    line_item: _Url = _at(AGS, "lineitem")
    line_items: _Url = _at(AGS, "lineitems")
    scopes: list[str] = Field([], validation_alias=AliasPath(AGS, "scope"))
    roster_url: _Url = _at(NRPS, "context_memberships_url")
    deep_linking: DeepLinking | None = Field(None, validation_alias=f"{DL}deep_linking_settings")

    @property
    def role(self) -> Role:
        return role_from(self.roles)

    @property
    def line_item_url(self) -> str | None:
        """Where scores go, if the LMS will take them."""
        return self.line_item if SCORE_SCOPE in self.scopes else None
