import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from lti_tool.web.markup import formatted

HARMLESS = {"b", "br", "code", "em", "hr", "li", "ol", "p", "pre", "s", "strong", "ul"}
TABLES = {"table", "tbody", "td", "th", "thead", "tr"}
PIECES = [
    *("<script>", "<img src=x onerror=y>", "[a](https://example.org)", "![a](b)", "<https://a.b>"),
    *("| a | b |\n|:-:|--:|\n", "```", '"', "**", "*", "_", "# ", "- ", "\n", "\n\n", "word"),
]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_text_makes_a_script_a_link_a_picture_or_a_style(text):
    for tag in BeautifulSoup(formatted(text), "html.parser").find_all():
        assert tag.name in HARMLESS | TABLES
        assert tag.attrs.keys() <= {"class"}


@pytest.mark.parametrize(
    "text", ["WBC 11*10^9/L\nPlatelets 250*10^9/L", "BP <90 and HR >120", "> 90 mL/min", "a_b_c"]
)
def test_a_value_in_plain_text_loses_no_character(text):
    assert BeautifulSoup(formatted(text), "html.parser").get_text().strip() == text
