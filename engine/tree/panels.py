"""What the tree's own pieces of the player and the debrief are given.

Nothing here names a node, a reply or an ending that the learner has not reached.
"""

from typing import Any

from engine import guardrails
from engine.tree.state import State, Taken


def _title(state: State, place: str) -> str:
    return (state.tree.node.get(place) or state.tree.ending[place]).title


def _stops(state: State) -> list[dict[str, Any]]:
    """The path that stands, and at each stop the places that the learner stepped back from."""
    places = [*(taken.node.id for taken in state.path), state.place]
    stops: list[dict[str, Any]] = [{"title": _title(state, id_), "left": []} for id_ in places]
    at = stops[0]
    for taken in state.taken:
        if taken.node.id in places:
            at = stops[places.index(taken.node.id)]
        title = _title(state, taken.move.to)
        if taken.move.to not in places and all(title not in stop["left"] for stop in stops):
            at["left"].append(title)
    return stops


def playing(state: State) -> dict[str, Any]:
    return {
        "map": _stops(state),
        "read": {taken.id: taken.move.label for taken in state.taken if taken.turn.read_by},
        "undone": [taken.number for taken in state.undone],
    }


def practicable(state: State) -> dict[str, Taken]:
    """By node: the moments that the learner met, and may now try again in other words."""
    return {t.node.id: t for t in state.path if t.node.practise and state.tree.typing}


def _moment(state: State, taken: Taken) -> dict[str, Any]:
    node = taken.node
    tries = [each for each in state.practised if each.node == node.id]
    last = tries[-1] if tries else None
    move = node.move[last.move] if last and last.move else None
    return {
        "node": node.id,
        "title": node.title,
        "line": state.dialogue(until=taken)[-1].text,
        "answer": node.best.say if any(not each.boundary for each in tries) else None,
        "last": last
        and {
            "text": last.text,
            "notice": last.boundary and guardrails.NOTICES[last.boundary],
            "needs_support": last.boundary == "distress",
            "label": move and move.label,
            "feedback": move and move.feedback,
            "strong": bool(move and move.strength == node.best.strength),
        },
    }


def afterwards(state: State) -> dict[str, Any]:
    stops = _stops(state)
    for stop, taken in zip(stops, state.path, strict=False):
        stop["recovery"] = taken.node.recovery
        if move := taken.read_as:
            stop |= {"label": move.label, "feedback": move.feedback}
    return {
        "map": stops,
        "recovered": state.place in state.tree.ending and any(t.node.recovery for t in state.path),
        "trade_offs": [taken.move.trade_off for taken in state.path if taken.move.trade_off],
        "practice": [_moment(state, taken) for taken in practicable(state).values()],
    }
