"""What one embed key opens."""

from dataclasses import dataclass

from engine.content import Content
from engine.scenario import Scenario
from evaluators.activity import PartKind
from evaluators.schema import Evaluator


@dataclass(frozen=True)
class Offer:
    base_url: str
    key: str
    content: Content
    scenario: Scenario | None
    evaluator: Evaluator | None

    @property
    def is_linked(self) -> bool:
        return bool(self.scenario and self.evaluator)

    @property
    def hosted_url(self) -> str:
        return f"{self.base_url}/e/{self.key}"

    @property
    def is_hosted(self) -> bool:
        return self.evaluator is None or self.evaluator.hosted_form

    def endpoint(self, kind: PartKind) -> str:
        return f"{self.base_url}/api/v1/{kind}s/{self.key}"
