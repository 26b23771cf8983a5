import re

from engine import files
from tests.support.cases import case
from tests.support.site import text_of
from tests.support.studio import Designer


def blocks(page, kind=""):
    return re.findall(rf'class="block [^"]*{kind}[^"]*" href="[^"]*at=([^"]+)"', page.text)


def test_each_block_links_to_its_part_and_each_move_is_given_in_words(site):
    tree, page = case("not-presenting"), Designer(site, "admin").get("/content/not-presenting/map")
    assert len(blocks(page)) == 1 + len(tree.nodes) + len(tree.endings)
    assert blocks(page, "faulty") == []
    assert all(f"“{move.label}”" in text_of(page) for _, move in tree.edges)
    assert f"“{tree.nodes[0].best.label}” (full credit)" in text_of(page)


def test_a_block_with_a_fault_is_marked_and_the_fault_is_named(site):
    document, designer = files.dump(case("not-presenting")), Designer(site)
    document["nodes"][1]["title"] = ""
    document["nodes"][2]["moves"][0]["to"] = "<gone>"
    page = designer.get(designer.create(document) + "/map")
    assert blocks(page, "faulty") == ["nodes.1", "nodes.2", "nodes.2.moves.0"]
    assert "Decision 2 › Title : This is needed." in text_of(page)
    assert "<gone>" not in page.text


def test_the_first_speaker_and_the_starting_node_are_set_on_the_map(site):
    admin = Designer(site, "admin")
    admin.post("/content/open-day/map/start", data={"start": "tobias"})
    assert admin.draft("open-day").content.lead.id == "tobias"
    admin.post("/content/not-presenting/map/start", data={"start": "aside"})
    ids = [node.id for node in admin.draft("not-presenting").content.nodes]
    assert ids[:3] == ["aside", "refusal", "standoff"]
    assert admin.post("/content/open-day/map/start", data={"start": "nobody"}).status_code == 404


def test_other_formats_have_no_map(site):
    assert Designer(site, "admin").get("/content/wrong-parcels/map").status_code == 404
