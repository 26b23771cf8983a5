"""What a tool sends, as far as both LMSs read it alike."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from lti_tool.demo.lms.course import MAXIMUM_GRADE, Column, Link, new_id

Moment = Annotated[datetime, AfterValidator(lambda at: at.replace(tzinfo=at.tzinfo or UTC))]


class Message(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, allow_inf_nan=False, coerce_numbers_to_str=True
    )


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return f"{'.'.join(map(str, fault['loc'])) or 'body'}: {fault['msg']}"


class Score(Message):
    user_id: str
    timestamp: Moment
    activity_progress: str
    grading_progress: str
    score_given: float | None = None
    score_maximum: float | None = None
    comment: str | None = None


class SubmissionReview(Message):
    url: str | None = None
    custom: dict[str, str] = Field(default_factory=dict)


class LineItem(Message):
    label: str | None = None
    score_maximum: float | None = None
    resource_id: str | None = None
    resource_link_id: str | None = None
    tag: str | None = None
    submission_review: SubmissionReview = Field(default_factory=SubmissionReview)

    def column(self) -> Column:
        return Column(
            id=new_id("column"),
            label=self.label or "",
            maximum=MAXIMUM_GRADE if self.score_maximum is None else self.score_maximum,
            link_id=self.resource_link_id,
            resource_id=self.resource_id,
            tag=self.tag,
            review_url=self.submission_review.url,
            review_custom=self.submission_review.custom,
        )


class Period(Message):
    end_date_time: Moment | None = None


class ContentItem(Message):
    type: Literal["ltiResourceLink"]
    title: str = "Untitled activity"
    text: str | None = None
    url: str | None = None
    custom: dict[str, str] | None = None
    line_item: LineItem | None = None
    submission: Period = Field(default_factory=Period)

    def link(self) -> Link:
        return Link(
            id=new_id("link"),
            title=self.title,
            description=self.text or "",
            graded=self.line_item is not None,
            custom=self.custom or {},
            url=self.url,
        )
