from hypothesis import given
from hypothesis import strategies as st

from lti_tool.authoring import changes, paths

ITEMS = ("a", "b", "c", "d")
BASE = {
    "title": "was",
    "scene": {"icon": "was", "caption": "was"},
    "facts": [{"id": name, "text": f"was {name}", "hint": "was"} for name in ITEMS],
    "stages": [{"title": f"was {name}", "goal": f"was {name}"} for name in ITEMS],
}
PLACES = [("title",), ("summary",), ("scene", "icon"), ("scene", "caption")]
PLACES += [("facts", n, key) for n in range(4) for key in ("text", "hint")]
PLACES += [("stages", n, key) for n in range(4) for key in ("title", "goal")]
places = st.sets(st.sampled_from(PLACES), max_size=5)
steps = st.tuples(
    st.sampled_from(["add", "remove", "swap"]),
    st.sampled_from(["facts", "stages", "documents"]),
    st.integers(0, 3),
)
edits = st.tuples(places, st.lists(steps, max_size=3))


def edited(who, typed, steps=()):
    document = BASE
    for at in sorted(typed):
        document = paths.put(document, at, f"{who} {paths.spell(at)}")
    for count, (verb, listed, place) in enumerate(steps):
        items = [*document.get(listed, [])]
        if verb == "add":
            items.insert(place, {"id" if listed == "facts" else "title": f"{who} new {count}"})
        elif verb == "remove":
            del items[place : place + 1]
        else:
            items[place : place + 2] = reversed(items[place : place + 2])
        document = document | {listed: items}
    return document


def words(value):
    if isinstance(value, str):
        return [value]
    return [word for step in paths.steps(value) for word in words(value[step])]


def written_by(who, value):
    return {word for word in words(value) if word.startswith(who)}


@given(edits, edits, st.sampled_from(["mine", "theirs"]))
def test_every_edit_is_kept_once_or_shown_in_a_clash(my_edits, their_edits, prefer):
    sides = {"mine": edited("mine", *my_edits), "theirs": edited("theirs", *their_edits)}
    merged, clashes = changes.merge(BASE, *sides.values(), prefer)
    for who, side in sides.items():
        shown = [] if who == prefer else [getattr(clash, who) for clash in clashes]
        assert written_by(who, side) <= written_by(who, [merged, shown])
        assert all(words(merged).count(word) == 1 for word in written_by(who, merged))


@given(edits, edits)
def test_what_either_took_out_stays_out_unless_there_is_a_clash(my_edits, their_edits):
    mine, theirs = edited("mine", *my_edits), edited("theirs", *their_edits)
    merged, clashes = changes.merge(BASE, mine, theirs)
    assert clashes or written_by("was", merged) <= {*words(mine)} & {*words(theirs)}


@given(places, places)
def test_typing_clashes_exactly_where_both_typed(here, there):
    merged, clashes = changes.merge(BASE, edited("mine", here), edited("theirs", there))
    assert {clash.at for clash in clashes} == here & there
    for at in here | there:
        assert paths.get(merged, at).startswith("mine" if at in here else "theirs")


@given(places, steps)
def test_typing_never_clashes_with_adding_or_moving(typed, step):
    verb, listed, place = step
    step = ("swap" if verb == "remove" else verb, listed, place)
    merged, clashes = changes.merge(BASE, edited("x", typed), edited("x", (), [step]))
    assert (merged, clashes) == (edited("x", typed, [step]), [])


def test_two_different_orders_are_a_clash_that_costs_no_typing():
    mine = edited("mine", [("facts", 0, "text")], [("swap", "facts", 0)])
    theirs = edited("theirs", (), [("swap", "facts", 2)])
    merged, (clash,) = changes.merge(BASE, mine, theirs, "theirs")
    assert clash.at == ("facts",)
    assert [fact["id"] for fact in merged["facts"]] == [*"abdc"]
    assert merged["facts"][0]["text"] == "mine facts.0.text"


def test_what_is_added_before_the_last_item_stays_before_it():
    mine, theirs = (edited(who, (), [("add", "stages", 0)]) for who in ("mine", "theirs"))
    merged, _ = changes.merge(BASE, mine, theirs)
    assert merged["stages"][2:] == BASE["stages"]
