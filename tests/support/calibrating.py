"""Scored work, and a judge whose ratings follow from the words in it."""

from tests.support.messages import judgement

RUBRIC = {
    "kind": "evaluator",
    "id": "handover-note",
    "title": "Visit note",
    "pass_threshold": 70,
    "fields": [{"key": "note", "label": "Your note", "required": True}],
    "criteria": [
        {"id": "history", "title": "History", "description": "Says how long.", "points": 3},
        {"id": "plan", "title": "Plan", "description": "Says when to come back."},
    ],
}
STRICTER = RUBRIC | {
    "criteria": [RUBRIC["criteria"][0], RUBRIC["criteria"][1] | {"guidance": "Name the hour."}]
}
BOTH, NEITHER = "Cough for three days. Return on Monday.", "Has a cough."


def by_keywords(call):
    """ "Weeks" gets a quote that is not there."""
    text = call.work[-1]["text"]

    def rated(ask):
        if ask["id"] == "history" and "weeks" in text:
            return judgement("history", "met", ("note", "for a fortnight"))
        word = "days" if ask["id"] == "history" else "noon" if "guidance" in ask else "Return"
        cited = [("note", word)] if word in text else []
        return judgement(ask["id"], "met" if cited else "not_met", *cited)

    return {"judgements": list(map(rated, call.asked)), "feedback": "Thank you."}


def sheet(agreeing=4):
    """The judge is kinder than the marker to kim, and misquotes lee."""
    rows = [
        f"s{n},{BOTH} {n},yes,yes" if n % 2 else f"s{n},{NEITHER} {n},no,no"
        for n in range(agreeing)
    ]
    rows += ["kim,Some days are <b>bad</b>. Return soon.,no,yes", "lee,Ill for two weeks.,yes,no"]
    return "\n".join(["Student id,Your note,History,Plan", *rows]).encode()
