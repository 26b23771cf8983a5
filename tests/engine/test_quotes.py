import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.quotes import Source

TEXT = "I haven’t had any chest pain. It was 37.5 — “a bit high”…\nShe is a non-smoker, aged 61."


@pytest.mark.parametrize(
    "quote",
    ["CHEST   PAIN", "haven't had", 'was 37.5 - "a bit high"...', "37.5—“a", "non‑smoker , aged"],
)
def test_space_case_and_typographic_punctuation_are_forgiven(quote):
    assert Source(TEXT).find(quote)


@pytest.mark.parametrize(
    "quote",
    [
        "est pain",
        "I haven",
        "was 37",
        "5",
        "smoker",
        "a non",
        "had chest pain",
        "aged 16",
        "",
        " .",
    ],
)
def test_nothing_else_is_forgiven(quote):
    assert Source(TEXT).find(quote) is None


def test_a_quote_is_shown_inside_its_own_sentence():
    passage = Source(TEXT).find("Chest Pain")
    assert vars(passage) == {"before": "I haven’t had any ", "quote": "chest pain", "after": "."}


@pytest.mark.parametrize(
    ("text", "quote"),
    [("Give .5 mg", "5 mg"), ("It is -5 today", "5 today"), ("2–3 days", "3 days")],
)
def test_a_number_is_never_split_from_its_sign_point_or_range(text, quote):
    assert Source(text).find(quote) is None
    assert Source(text).find(text)


@pytest.mark.parametrize(("text", "quote"), [("病人没有胸痛也没有发烧", "没有胸痛"), ("👍", "👍")])
def test_writing_without_spaces_or_letters_can_be_quoted(text, quote):
    assert Source(text).find(quote).quote == quote


def test_a_later_whole_match_is_found_after_a_partial_one():
    assert Source("A non-smoker. Once a smoker.").find("smoker").before == "Once a "


words = st.lists(st.text("abcéß9", min_size=1, max_size=4), min_size=1, max_size=12)


@given(words, st.data())
def test_any_run_of_words_is_found_and_is_the_sources_own_text(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    run = words[start : data.draw(st.integers(start + 1, len(words)))]
    passage = Source(" ".join(words)).find("\n ".join(run).upper())
    assert passage.before + passage.quote + passage.after == " ".join(words)
    assert passage.quote.casefold() == " ".join(run).casefold()


@given(st.text(max_size=60), st.text(max_size=8))
def test_whatever_is_found_is_a_piece_of_the_source(text, quote):
    for passage in filter(None, map(Source(text).find, [quote, text])):
        assert passage.before + passage.quote + passage.after in text
