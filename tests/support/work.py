"""A small evaluator, and a client for the public API."""

from uuid import uuid4

import requests

NOTE = {
    "kind": "evaluator",
    "id": "visit-note",
    "title": "Visit note",
    "hosted_form": True,
    "fields": [
        {"key": "aim", "stage": "before", "max_length": 50},
        {"key": "note", "label": "Your note", "required": True, "max_length": 8000},
    ],
    "criteria": [
        {"id": "history", "description": "Says how long.", "points": 3, "scope": ["note"]},
        {"id": "plan", "description": "Says when to come back."},
    ],
    "deductions": [{"id": "blame", "description": "Blames the patient."}],
}
WRITTEN = "Cough for three days. Her own fault. Return on Monday."
PAIR = {
    "kind": "activity",
    "id": "pair",
    "title": "Talk and write",
    "scenario": "wrong-parcels",
    "evaluator": "visit-note",
    "weights": {"scenario": 3, "evaluator": 1},
    "pass_threshold": 80,
}


class Api:
    """One session."""

    def __init__(self, site, evaluator_key=None, scenario_key=None, **headers):
        self.session = str(uuid4())
        self.evaluator = f"{site.url}/api/v1/evaluators/{evaluator_key}"
        self.scenario = f"{site.url}/api/v1/scenarios/{scenario_key or site.key('wrong-parcels')}"
        self.headers = headers

    def submit(self, fields=None, final=True, **more):
        fields = {"note": WRITTEN} if fields is None else fields
        body = {"session_id": self.session, "fields": fields, "final": final, **more}
        return requests.post(f"{self.evaluator}/submit", json=body, headers=self.headers)

    def result(self):
        return requests.get(f"{self.evaluator}/sessions/{self.session}").json()

    def start(self, **body):
        return requests.put(f"{self.scenario}/sessions/{self.session}", json=body or None)

    def turn(self, turn_id, **body):
        url = f"{self.scenario}/sessions/{self.session}/turns"
        return requests.post(url, json={"turn_id": turn_id, **body})

    def talk(self, lines):
        self.start().raise_for_status()
        return [self.turn(number, text=line).json() for number, line in enumerate(lines)][-1]
