import re

import pytest

from tests.support.studio import Designer

SCENE = {"icon": "📦", "caption": "The floor", "background": "amber"}


@pytest.mark.parametrize(
    ("draft", "shown"),
    [
        ({"icon": {"emoji": "🪑", "colour": "rose"}, "scene": SCENE}, ("rose", "🪑")),
        ({"scene": SCENE}, ("amber", "📦")),
        ({"scene": SCENE | {"background": "https://example.org/a.png"}}, ("green", "📦")),
        ({}, ("", "Z")),
    ],
)
def test_an_emblem_is_the_icon_or_else_the_scenes_or_else_an_initial(site, draft, shown):
    designer = Designer(site)
    basics = {"kind": "scenario", "format": "conversation", "id": "zoo", "title": "Zoo"}
    address = designer.create(basics | draft)
    for url in ("/?name=zoo", f"{address}/history"):
        assert re.findall(r'"avatar square (\w*)"[^>]*>(.*?)<', designer.get(url).text) == [shown]
