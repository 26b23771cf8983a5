import pytest
from sqlalchemy import MetaData, insert, select

from config.settings import Settings
from engine.files import dump
from lti_tool.store.base import Base
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Content, Person
from tests.support.cases import PATHS, case, strong
from tests.support.editor import Form
from tests.support.site import Site, text_of
from tests.support.studio import Designer


def copy_into_first_tables(site, database):
    """All that the first release could hold of a site that has been used."""
    database.migrate("0001")
    with site.tool.database.engine.connect() as source, database.engine.begin() as target:
        (first := MetaData()).reflect(target)
        for table in (t for t in Base.metadata.sorted_tables if t.name in first.tables):
            columns = [table.c[name] for name in first.tables[table.name].c.keys()]  # noqa: SIM118
            for column in columns:
                first.tables[table.name].c[column.name].type = column.type
            for row in source.execute(select(*columns)).mappings():
                target.execute(insert(first.tables[table.name]).values(**row))
    database.engine.dispose()


@pytest.mark.parametrize("on", ["sqlite", "postgresql"])
def test_a_database_of_the_first_release_opens_whole(request, site, tmp_path, with_claude, on):
    finished = site.launch().play(strong())
    under_way = site.launch("student-2").play(strong()[:2])
    reviewer = Designer(site, "reviewer")
    url = (
        f"sqlite:///{tmp_path}/old.db"
        if on == "sqlite"
        else request.getfixturevalue("postgres_url")
    )
    settings = {"data_dir": tmp_path / "old", "database_url": url}
    copy_into_first_tables(site, Database(Settings(**settings)))

    with Site(**settings, **with_claude) as upgraded:

        def described(of):
            rows = of.rows(Content)
            return {r.slug: (r.title, r.format, r.size, r.status, r.embed_key) for r in rows}

        assert described(upgraded) == described(site)
        assert [a.id for a in upgraded.rows(Attempt)] == [a.id for a in site.rows(Attempt)]
        assert upgraded.rows(Person, subject=reviewer.email)[0].staff_role == "reviewer"

        for student in (finished, under_way):
            student.attempt = student.attempt.replace(
                site.settings.base_url, upgraded.settings.base_url
            )
        for line in strong()[2:]:
            under_way.say(line).raise_for_status()
        assert "100%" in under_way.debrief()
        assert "100%" in finished.debrief()

        admin = Designer(upgraded, "admin")
        assert all(admin.draft(slug).document == dump(case(slug)) for slug in PATHS)
        Form.open(admin, "handover-note").send({"title": "Renamed"}).send(do="undo")
        assert admin.draft("handover-note").row.status == "published"
        assert "Renamed" in text_of(admin.get("/content/handover-note/history"))
