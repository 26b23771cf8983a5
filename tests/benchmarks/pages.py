"""The other pages and API routes, with little and with much: `python -m tests.benchmarks.pages`.

Much is ten times the conversation and the text, and 100 more activities. The server is Werkzeug's,
in this process, on SQLite, and the model answers at once. It ends by naming the routes that it did
not ask for. Most of those belong to `results` and `studio`.
"""

import os
import re
import tempfile
from html import unescape
from pathlib import Path
from uuid import uuid4

from flask import request, request_finished

from engine import files
from tests.benchmarks.timing import Times
from tests.support.cases import case
from tests.support.messages import Messages
from tests.support.site import Learner, Site
from tests.support.studio import Designer
from tests.support.work import NOTE, WRITTEN

ROUNDS = 5
# Turns, characters of written work, and further activities.
SIZES = [(4, 800, 0), (40, 8000, 100)]
PUBLIC = (
    *("/healthz", "/bridge.js", "/schema/content.json", "/api/v1/openapi.json", "/lti/jwks"),
    *("/lti/canvas.json", "/staff/sign-in", "/widgets/plotly.js"),
)


def measure(site, turns, length, activities):
    timed, base = Times(), site.settings.base_url
    talk = files.dump(case("wrong-parcels")) | {
        "id": "long",
        "variants": [],
        "max_turns": turns + 1,
    }
    talk["reflection"] = [{"text": "How did it go?"}]
    site.publish(*(NOTE | {"id": f"note-{number}"} for number in range(activities)), NOTE)
    spoken, written, work = site.publish(talk), site.key(NOTE["id"]), (WRITTEN * 200)[:length]
    admin, client = Designer(site, "admin"), Learner()
    client.headers["Origin"] = admin.headers["Origin"] = base

    def ask(name, method, url, who=client, **options):
        url = base + url if url[0] == "/" else url
        answer = timed(name, who.request, method, url, **options)
        assert answer.ok, f"{name}: {answer.status_code} {answer.text[-600:]}"
        return answer

    for _ in range(ROUNDS):
        for path in PUBLIC:
            ask(path, "GET", path)
        session = uuid4()
        conversation = f"/api/v1/scenarios/{spoken}/sessions/{session}"
        ask("API: start a conversation", "PUT", conversation, json={})
        for turn in range(turns):
            said = {"turn_id": f"t{turn}", "text": f"Was it on day {turn}?"}
            ask("API: a turn", "POST", f"{conversation}/turns", json=said)
        ask("API: read a conversation", "GET", conversation)
        ask("Hosted door", "GET", f"/e/{spoken}")
        client.land(ask("Hosted arrival", "POST", f"/e/{spoken}", data={"session_id": session}))
        client.start()
        for page in ("conversation", "screen", "status"):
            ask(page.capitalize(), "GET", f"{client.attempt}/{page}")
        client.act(type="end")
        ask("Debrief", "GET", f"{client.attempt}/debrief")
        ask("Reflection", "POST", f"{client.attempt}/reflection", data={"text": work.strip()})
        ask("Flag", "POST", f"{client.attempt}/flags", data={"about": "Turn 1", "comment": "No."})
        shared = ask("Making a review link", "POST", f"{client.attempt}/review-link")
        ask("A review link", "GET", unescape(re.search(r"/r/[\w.-]+", shared.text)[0]))

        evaluator, session = f"/api/v1/evaluators/{written}", str(uuid4())
        submission = {"session_id": session, "fields": {"note": work}}
        ask("API: describe an evaluator", "GET", evaluator)
        ask("API: store work", "POST", f"{evaluator}/submit", json=submission | {"final": False})
        ask("API: hand in", "POST", f"{evaluator}/submit", json=submission | {"final": True})
        ask("API: read a result", "GET", f"{evaluator}/sessions/{session}")
        client.land(client.post(f"{base}/e/{written}", {"session_id": uuid4()})).start()
        ask("Writing page", "GET", f"{client.attempt}/writing")
        ask(
            "Saving a draft",
            "POST",
            f"{client.attempt}/writing/draft",
            json={"fields": {"note": work}},
        )
        ask("Handing in, and its result", "POST", f"{client.attempt}/writing", data={"note": work})

        ask("Staff home", "GET", "/staff/", admin)
        admin.land(
            admin.post(f"{base}/staff/results/long", {"csrf_token": admin.headers["X-CSRFToken"]})
        )
        ask("Results from outside an LMS", "GET", f"{admin.home}/class/", admin)
        ask(
            "Registration form",
            "GET",
            f"/lti/register?invitation={site.tool.platforms.invite(site.workspace)}",
        )
    timed.print("/healthz")


def main():
    print(f"{os.cpu_count()} cores")
    asked = set()

    def note(sender, response):
        asked.add(request.endpoint)

    for turns, length, activities in SIZES:
        print(f"{turns} turns, {length:,} characters, {activities} more activities")
        with tempfile.TemporaryDirectory() as folder, Messages() as messages:
            claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}
            with Site(data_dir=Path(folder), **claude) as site:
                request_finished.connect(note, site.flask)
                measure(site, turns, length, activities)
    others = {name for name in site.flask.view_functions if not name.startswith("studio")}
    print("Not asked for:", *sorted(others - asked))


if __name__ == "__main__":
    main()
