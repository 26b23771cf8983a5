"""What learners were told, held against the database, the gradebook and the LRS."""

from collections import Counter, defaultdict

from lti_tool.store.tables import Attempt, Content, Delivery, Event, Part, Person, StoredResult


def faults(campus, acknowledged):
    """How often each kind of fault is found."""
    site, found = campus.site, Counter()
    people = {row.id: row.subject for row in site.rows(Person)}
    slugs = {row.id: row.slug for row in site.rows(Content)}
    attempts = _by(
        site.rows(Attempt),
        lambda a: str(a.session_id) if a.session_id else (people[a.person_id], slugs[a.content_id]),
    )
    parts = _by(site.rows(Part), lambda part: part.attempt_id)
    events = _by(sorted(site.rows(Event), key=lambda e: e.position), lambda e: e.part_id)
    results = _by(site.rows(StoredResult), lambda result: result.part_id)
    held = dict(campus.records.statements)
    said = _by(held.values(), lambda statement: statement["context"]["registration"])

    for told in acknowledged:
        made = attempts[told.session or (told.person, told.activity)]
        found["attempt lost"] += not made
        found["attempt counted twice"] += len(made) > 1
        found["a repeated turn got another answer"] += told.answers_differed
        for attempt in made[:1]:
            found["wrong score"] += attempt.is_final and attempt.score != told.score
            found["evaluation stuck"] += not attempt.is_final
            for part in parts[attempt.id]:
                found.update(_of_part(told, part, events[part.id], results[part.id]))
            found.update(_of_statements(told, said[str(attempt.id)]))
        if told.person:
            cell = told.person, told.activity
            found["grade missing or wrong"] += site.control.grade(*cell) != told.score
            found["grade counted twice"] += site.control.submissions(*cell) > 1
    owed = site.rows(Delivery)
    found["delivery unsent"] += sum(row.state != "sent" for row in owed)
    found["statement missing"] += sum(
        row.kind == "statement" and held.get(row.key) != row.payload for row in owed
    )
    return +found


def _of_part(told, part, events, results):
    if part.kind == "scenario":
        keys = [event.key for event in events]
        if [key for key in keys if key in told.turns] != told.turns:
            yield "turn lost"
        if len(keys) > len(told.turns):
            yield "turn counted twice"
    elif part.work != told.work:
        yield "submission lost"
    if len(results) > 1:
        yield "result counted twice"
    if not results or part.handed_in or part.busy_key:
        yield "evaluation stuck"


def _of_statements(told, statements):
    """These are expected from what the learner did, whatever the outbox holds."""
    said = Counter(
        (each["verb"]["display"]["en"], each["object"]["id"].partition("/activities/")[2])
        for each in statements
    )
    verdict = "passed" if told.score >= 70 else "failed"
    if not all(said[verb, told.activity] for verb in ("attempted", "completed", verdict)):
        yield "statement missing"
    # An evaluation may fail and then succeed, and a conversation has several milestones.
    if any(n > 1 for (verb, _), n in said.items() if verb not in ("evaluated", "progressed")):
        yield "statement counted twice"


def _by(rows, key):
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
