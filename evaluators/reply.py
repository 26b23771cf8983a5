"""A result as a learner's software receives it."""

from typing import Literal, Self

from pydantic import BaseModel, Field

from engine.results import CriterionResult, Role, Status
from evaluators.evaluation import Evaluation
from evaluators.schema import Evaluator


class Quote(BaseModel):
    source: str = Field(description="A field's key, or the id of a turn.")
    quote: str
    verified: bool = Field(description="Whether it stands in the learner's own words.")
    before: str = Field(description="With `after`, the rest of its sentence. Show them with it.")
    after: str


class Rated(BaseModel):
    id: str
    title: str
    role: Role
    status: Status
    rating: str | None = Field(description="met, not_met or a level's id. Null until reviewed.")
    points: float | None = Field(description="Negative for a deduction. Null until reviewed.")
    evidence: list[Quote]
    issues: list[str]

    @classmethod
    def of(cls, criterion: CriterionResult) -> Self:
        return cls.model_validate(
            {
                **criterion.model_dump(include={"id", "title", "role", "issues"}),
                "evidence": [each.model_dump() for each in criterion.shown_evidence],
                "status": criterion.status,
                "rating": criterion.rating_id,
                "points": criterion.points,
            }
        )


class Review(BaseModel):
    rating: int | None = Field(description="From 1 to 5.")
    achieved: list[str]
    improvable: list[str]
    strengths: list[str]
    improvements: list[str]
    action_items: list[str]


class Verdict(BaseModel):
    score: float | None = Field(
        None, description="A percentage. The least it can be, if provisional."
    )
    passed: bool | None = Field(None, description="Null while a review could turn it.")
    provisional: bool = False


class Reply(Verdict):
    status: Literal["stored", "waiting", "scored", "needs_review"]
    feedback: str | None = None
    criteria: list[Rated] = Field([], description="Empty when feedback is turned off.")
    red_flags: list[str] = []
    markings: list[Status] | None = Field(None, description="By position, under markings.")
    simulated_verdict: Literal["pass", "fail"] | None = None
    bands: dict[str, str | None] | None = Field(None, description="By competency, under bands.")
    unassessed: list[str] = Field([], description="The competencies that were not assessed.")
    review: Review | None = Field(None, description="Under indicators.")

    @classmethod
    def of(cls, evaluator: Evaluator, result: Evaluation) -> Self:
        reply = cls(
            status="needs_review" if result.provisional else "scored",
            score=result.score,
            passed=result.passed,
            provisional=result.provisional,
        )
        if result.scoring == "markings" and result.passed is not None:
            reply.simulated_verdict = "pass" if result.passed else "fail"
        if evaluator.feedback.enabled:
            reply._add_breakdown(result)
        return reply

    def _add_breakdown(self, result: Evaluation) -> None:
        self.feedback = result.feedback
        self.criteria = [Rated.of(each) for each in result.criteria if not each.is_withdrawn]
        self.red_flags = [flag.id for flag in result.red_flags]
        criteria = [each for each in result.criteria if each.role == "criterion"]
        if result.scoring == "markings":
            self.markings = [each.status for each in criteria]
        if result.scoring == "bands":
            self.bands = result.bands
            self.unassessed = [each.id for each in result.competencies if not each.assessed]
        if result.scoring == "indicators":
            self.review = Review(
                rating=result.overall_rating,
                achieved=[each.id for each in criteria if each.status == "demonstrated"],
                improvable=[each.id for each in criteria if each.status == "not_demonstrated"],
                **result.model_dump(include={"strengths", "improvements", "action_items"}),
            )
