"""Markdown as HTML. No HTML in the text gets through, and no picture."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def _cell(renderer: object, tokens: Sequence["Token"], at: int, *_: Any) -> str:
    """The content security policy allows no `style`."""
    side = str(tokens[at].attrs.get("style", "left")).removeprefix("text-align:")
    return f'<{tokens[at].tag} class="{side}">'


def _emphasis(renderer: object, tokens: Sequence["Token"], at: int, *_: Any) -> str:
    """A single star is kept, since a result such as 11*10^9/L must lose nothing."""
    token = tokens[at]
    return "*" if token.markup == "*" else "<em>" if token.nesting > 0 else "</em>"


def _heading(renderer: object, tokens: Sequence["Token"], at: int, *_: Any) -> str:
    return "<p><b>" if tokens[at].nesting > 0 else "</b></p>"


@cache
def _parser(*, within_a_page: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"breaks": within_a_page}).disable("image")
    rules = {"th_open": _cell, "td_open": _cell}
    if within_a_page:
        # A line that starts "> 90" is a value.
        parser.disable(["autolink", "blockquote", "code", "link", "reference"])
        rules |= dict.fromkeys(("em_open", "em_close"), _emphasis)
        rules |= dict.fromkeys(("heading_open", "heading_close"), _heading)
    for name, rule in rules.items():
        parser.add_render_rule(name, rule)
    return parser


def markdown(text: str) -> Markup:
    return Markup(_parser(within_a_page=False).render(text))


@lru_cache(maxsize=1024)
def formatted(text: str) -> Markup:
    """For learners. It has no links, since a model may have written it."""
    return Markup(_parser(within_a_page=True).render(text))
