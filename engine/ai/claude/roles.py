"""Claude as reader, voice and leak check."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel

from engine.ai.door import (
    Asker,
    Errand,
    Label,
    Leak,
    LeakRequest,
    Question,
    Reading,
    ReadRequest,
    VoiceRequest,
)
from engine.ai.schemas import TEXT, list_of, one_of, record


class _Labels(BaseModel):
    behaviours: list[str]
    topics: list[str]
    boundary: str | None
    evidence: str


class _Line(BaseModel):
    reply: str


class _Verdict(BaseModel):
    reveals: bool
    fact: str
    quote: str


def _ids(labels: Sequence[Label]) -> list[str]:
    return [label.id for label in labels]


def _listed(labels: Sequence[Label]) -> str:
    lines = (
        f"- {label.id}: {label.description}" + "".join(f' | "{e}"' for e in label.examples[:3])
        for label in labels
    )
    return "\n".join(lines) or "(none)"


def _among(labels: Sequence[Label], answers: Iterable[str]) -> tuple[str, ...]:
    given = {answer.casefold() for answer in answers}
    return tuple(label.id for label in labels if label.id in given)


class Claude:
    can_grade = True

    def __init__(self, client: Asker) -> None:
        self._client = client

    def read(self, request: ReadRequest, errand: Errand) -> Reading:
        question = Question(
            role="reader",
            prompt=Path(__file__).with_name("reader.txt"),
            prompt_values={
                "setting": request.setting,
                "behaviours": _listed(request.behaviours),
                "topics": _listed(request.topics),
                "boundaries": _listed(request.boundaries),
            },
            history=[vars(line) for line in request.history],
            document={
                "proposal": request.proposal,
                "message": request.message,
                **({} if request.misquote is None else {"misquote": request.misquote}),
            },
            schema=record(
                behaviours=list_of(one_of(_ids(request.behaviours))),
                topics=list_of(one_of(_ids(request.topics))),
                boundary=one_of(["none", *_ids(request.boundaries)]),
                evidence=TEXT,
            ),
        )
        answer = self._client.ask(question, _Labels, errand)
        return Reading(
            behaviours=_among(request.behaviours, answer.behaviours),
            topics=_among(request.topics, answer.topics),
            boundary=next(iter(_among(request.boundaries, [answer.boundary or ""])), None),
            evidence=answer.evidence,
        )

    def voice(self, request: VoiceRequest, errand: Errand) -> str:
        question = Question(
            role="voice",
            prompt=Path(__file__).with_name("voice.txt"),
            prompt_values={"setting": request.setting, "character": request.character},
            document={
                "history": [vars(line) for line in request.history],
                "known": request.known,
                "mood": request.mood,
                "message": request.message,
                "authored": request.authored,
                **({"new": request.new} if request.new else {}),
            },
            schema=record(reply=TEXT),
            max_tokens=300,
        )
        return self._client.ask(question, _Line, errand).reply

    def find_leak(self, request: LeakRequest, errand: Errand) -> Leak | None:
        question = Question(
            role="leak_check",
            prompt=Path(__file__).with_name("leak_check.txt"),
            prompt_values={},
            document=vars(request),
            schema=record(reveals={"type": "boolean"}, fact=TEXT, quote=TEXT),
            max_tokens=300,
        )
        verdict = self._client.ask(question, _Verdict, errand)
        return Leak(fact=verdict.fact, quote=verdict.quote) if verdict.reveals else None
