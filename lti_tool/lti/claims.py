"""What Greenroom takes from a launch. The raw claims hold LMS secrets and are never kept."""

from typing import Annotated, Literal

from pydantic import AliasPath, BaseModel, ConfigDict, Field, StringConstraints, field_validator

from config.settings import SecureUrl

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
SCORE_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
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


class Launch(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    subject: _Name = Field(validation_alias="sub")
    name: _Name | None = None
    roles: list[str] = Field(validation_alias=f"{LTI}roles")
    deployment_id: _Name = Field(validation_alias=f"{LTI}deployment_id")
    target: str = Field(validation_alias=f"{LTI}target_link_uri")
    context_id: _Name = Field("", validation_alias=AliasPath(f"{LTI}context", "id"))
    course_title: _Name | None = Field(None, validation_alias=AliasPath(f"{LTI}context", "title"))
    resource_link_id: _Name = Field(validation_alias=AliasPath(f"{LTI}resource_link", "id"))
    activity: _Name | None = Field(None, validation_alias=AliasPath(f"{LTI}custom", "activity"))
    locale: _Name | None = Field(
        None, validation_alias=AliasPath(f"{LTI}launch_presentation", "locale")
    )
    line_item: SecureUrl | None = Field(None, validation_alias=AliasPath(AGS, "lineitem"))
    scopes: list[str] = Field([], validation_alias=AliasPath(AGS, "scope"))

    @field_validator("line_item", mode="before")
    @classmethod
    def _empty_is_absent(cls, url: object) -> object:
        # Moodle sends an empty string for an activity that takes no grade.
        return url or None

    @property
    def role(self) -> Role:
        return role_from(self.roles)

    @property
    def line_item_url(self) -> str | None:
        """Where scores go, if the LMS will take them."""
        return self.line_item if SCORE_SCOPE in self.scopes else None
