"""Every format's turn, by each way in, on a site that can be given a long history."""

from itertools import cycle, islice
from uuid import uuid4

from sqlalchemy import insert, select

from lti_tool.store.base import Base
from tests.support import simulation, station, trees
from tests.support.cases import strong
from tests.support.site import Learner

FIRST_WORDS = {
    "wrong-parcels": strong()[0],
    trees.TREE: trees.own_words("refusal", "defer"),
    "stomach-pain": next(iter(station.HISTORY)),
    "open-day": simulation.SCRIPT[0],
}
_AT_ONCE = 5000


def teach(site, messages):
    simulation.teach(messages)
    station.teach(messages)
    messages.teach("tree", "move", trees.by_examples)
    for example in FIRST_WORDS:
        site.tool.library.sign_off(site.workspace, example, "A reviewer")


class ByApi(Learner):
    def __init__(self, site, example):
        super().__init__()
        self.sessions = f"{site.url}/api/v1/scenarios/{site.key(example)}/sessions"

    def start(self):
        self.session = f"{self.sessions}/{uuid4()}"
        self.put(self.session, json={}).raise_for_status()
        return self

    def act(self, type, text=None, command=None):
        said = {"text": text} if type == "say" else {"action": command or type}
        return self.post(f"{self.session}/turns", json={"turn_id": uuid4().hex, **said})

    def say(self, text):
        return self.act("say", text)


def ways_in(site, platform, example):
    """A student of a graded link, and a course that has the embed key."""
    link = {"custom": {"activity": example}, "resource_link": {"id": example}}
    platform.launch("teacher", **link).set(attempts=100)
    return {"player": platform.launch(sub=example, **link), "API": ByApi(site, example)}


class History:
    """Copies the attempts that are stored now. Each copy on a link is by another classmate."""

    def __init__(self, site):
        self._database = site.tool.database
        with self._database.reading() as db:

            def rows(name, **where):
                query = select(Base.metadata.tables[name]).filter_by(**where)
                return [(name, row._asdict()) for row in db.execute(query)]

            self._models = []
            for _, attempt in rows("attempts"):
                model = rows("people", id=attempt["person_id"])
                model += rows("members", link_id=attempt["link_id"], person_id=attempt["person_id"])
                model += rows("attempts", id=attempt["id"])
                for _, part in rows("parts", attempt_id=attempt["id"]):
                    model += rows("parts", id=part["id"]) + rows("events", part_id=part["id"])
                    model += rows("results", part_id=part["id"])
                model += rows("deliveries", attempt_id=attempt["id"], kind="statement")[:1]
                self._models.append(model)

    def add(self, attempts):
        for done in range(0, attempts, _AT_ONCE):
            models = islice(cycle(self._models), min(_AT_ONCE, attempts - done))
            rows = [row for model in models for row in _copied(model)]
            with self._database.writing() as db:
                for table in Base.metadata.sorted_tables:
                    if its := [row for name, row in rows if name == table.name]:
                        db.execute(insert(table), its)


def _copied(model):
    new = {row["id"]: uuid4() for _, row in model if "id" in row}
    for name, row in model:
        ids = {key: new.get(value, value) for key, value in row.items() if key.endswith("id")}
        unique = {key: uuid4() for key in ("session_id",) if row.get(key)}
        unique |= {key: uuid4().hex for key in ("subject", "key") if key in row}
        yield name, row | ids | unique
