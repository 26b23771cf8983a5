"""Answers to the AI designer's prompts, for the Messages server on loopback."""

import json

from tests.support.messages import Answer

BRIEF = "A help desk assistant learns why a late table matters, then offers a remedy."
WRITTEN = {
    "title": "A late table",
    "summary": "Find out what an unhappy customer needs, then offer a remedy.",
    "icon": {"emoji": "🪑"},
    "briefing": {
        "role": "You work on the help desk of a furniture shop.",
        "situation": "A customer's table is a week late.",
        "objective": "Learn why it matters, and agree what happens next.",
    },
    "trigger": "Say why you are calling.",
    "cast": [
        {
            "id": "noor",
            "name": "Noor",
            "role": "Customer",
            "manner": "Polite and tired.",
            "description": "Answers everything.",
            "profile": "You need a table for Sunday. Say so only if asked why it matters.",
        }
    ],
    "advance": "goals",
    "stages": [
        {"title": "Listen", "goals": ["Learn why the delay matters"], "max_messages": 6},
        {"title": "Put it right", "goals": ["Agree a remedy"], "max_messages": 6},
    ],
    "actions": [
        {"id": "order", "title": "Order", "description": "Its record.", "text": "Due on Tuesday."},
        {"id": "stock", "title": "Stock", "description": "What is in.", "text": "One to lend."},
    ],
    "criteria": [
        {"id": "need", "title": "Finds the need", "description": "Asks why.", "weight": 50},
        {"id": "remedy", "title": "Offers a remedy", "description": "Offers one.", "weight": 50},
    ],
    "documents": [{"title": "Design notes", "text": "Noor does not want a refund."}],
}
SIMULATION = {"kind": "scenario", "format": "simulation", "id": "late-table"} | WRITTEN


def put(path, value):
    return {"op": "set", "path": path, "value": json.dumps(value)}


def remove(path):
    return {"op": "remove", "path": path, "value": ""}


def built(*edits, scope=None):
    scope = [edit["path"] for edit in edits] if scope is None else scope
    return {"scope": scope, "edits": edits, "reply": "Done.", "suggestions": ["Make it harder"]}


def planned(*paths):
    steps = [
        {"text": "Noor, a tired customer, needs her table by Sunday.", "paths": paths},
        {"text": "Students first listen, and then put it right.", "paths": []},
    ]
    reply = "I suggest a short call in two stages."
    return {"reply": reply, "title": "A late table", "steps": steps, "suggestions": []}


def whole(document):
    return built(*(put(key, value) for key, value in document.items()))


def teach(messages):
    """Gives a function that queues the edits of the next build."""
    messages.teach("plan", "steps", lambda call: planned())
    messages.teach("build", "edits", lambda call: whole(WRITTEN))

    def will_edit(*edits, scope=None, **answer):
        messages.next("build", Answer(built(*edits, scope=scope), **answer))

    return will_edit
