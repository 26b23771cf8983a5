"""Finding which of one node's moves a typed message makes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from engine import guardrails
from engine.ai.door import (
    Asker,
    Errand,
    Label,
    ModelFailure,
    ModelRefused,
    Models,
    Question,
    Ranker,
    Spoken,
)
from engine.ai.schemas import TEXT, one_of, record
from engine.guardrails import Boundary
from engine.quotes import Source
from engine.tree import wording
from engine.tree.schema import Branch, Node, Tree

# Cosines. Asking again costs the learner nothing, and a wrong branch costs them the story.
NEAR_FROM, AHEAD_BY = 0.35, 0.08


@dataclass(frozen=True)
class Read:
    """With neither a move nor a boundary, the message was unclear."""

    move: Branch | None = None
    evidence: str = ""
    reply: str | None = None
    boundary: Boundary | None = None
    refused: bool = False


class _Answer(BaseModel):
    move: str
    boundary: str | None
    evidence: str
    reply: str


def read(
    tree: Tree, node: Node, history: Sequence[Spoken], text: str, models: Models, errand: Errand
) -> Read:
    if move := wording.option_typed_out(node, text):
        return Read(move, text)
    if boundary := guardrails.crossed(text, tree.watched):
        return Read(boundary=boundary)
    return read_by_model(tree, node, history, text, models, errand)


def read_by_model(
    tree: Tree, node: Node, history: Sequence[Spoken], text: str, models: Models, errand: Errand
) -> Read:
    """For a message that is known to be no option's own words, and has been screened."""
    if models.asker:
        return _asked(tree, node, _question(tree, node, history, text), models.asker, errand)
    return _ranked(node, text, models.ranker, errand) if models.ranker else Read()


def _ranked(node: Node, text: str, ranker: Ranker, errand: Errand) -> Read:
    labels = [
        Label(id=move.id, description=move.say, examples=move.examples) for move in node.moves
    ]
    (nearest, cosine), *others = ranker.rank(text, labels, errand)
    if cosine < NEAR_FROM or any(cosine - other < AHEAD_BY for _, other in others):
        return Read()
    return Read(node.move[nearest], text)


def _numbered(node: Node) -> dict[str, Branch]:
    """An author's ids, and the order of their moves, can say which is best."""
    moves = sorted(node.moves, key=lambda move: move.say)
    return {f"m{number}": move for number, move in enumerate(moves, 1)}


def _question(tree: Tree, node: Node, history: Sequence[Spoken], text: str) -> Question:
    moves = {
        id_: {"does": move.description, "like": [move.say, *move.examples[:3]], "reply": move.reply}
        for id_, move in _numbered(node).items()
    }
    boundaries = {label.id: label.description for label in guardrails.labels(tree.watched)}
    return Question(
        role="reader",
        prompt=Path(__file__).with_name("reader.txt"),
        prompt_values={
            "setting": tree.setting,
            "manner": tree.character.manner,
            "moves": json.dumps(moves, ensure_ascii=False),
            "boundaries": json.dumps(boundaries),
        },
        document={"history": [vars(line) for line in history], "message": text},
        schema=record(
            move=one_of([*moves, "unclear"]),
            boundary=one_of(["none", *boundaries]),
            evidence=TEXT,
            reply=TEXT,
        ),
    )


def _asked(tree: Tree, node: Node, question: Question, asker: Asker, errand: Errand) -> Read:
    def ask(question: Question) -> Read:
        answer = asker.ask(question, _Answer, errand)
        for boundary in tree.watched:
            if boundary == (answer.boundary or "").casefold():
                return Read(boundary=boundary)
        move = _numbered(node).get(answer.move.casefold())
        return Read(move, answer.evidence, answer.reply.strip())

    try:
        first = ask(question)
    except ModelRefused:
        return Read(refused=True)
    if not first.move or Source(str(question.document["message"])).find(first.evidence):
        return first
    # The one retry. If it fails too the move stands, and what rests on it needs review.
    try:
        second = ask(replace(question, document={**question.document, "misquote": first.evidence}))
    except ModelFailure:
        return first
    return second if second.move or second.boundary else first
