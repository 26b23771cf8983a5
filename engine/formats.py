"""The scenario formats. Nothing outside a format's own package names it, but for this table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from engine.conversation import inspect as inspect_conversation
from engine.conversation.checks import check as check_conversation
from engine.conversation.play import ConversationPlay
from engine.conversation.schema import Conversation
from engine.inspection import Inspector
from engine.play import Event, Finding, Labels, Play
from engine.scenario import Scenario
from engine.simulation import inspect as inspect_simulation
from engine.simulation.checks import check as check_simulation
from engine.simulation.play import SimulationPlay
from engine.simulation.schema import Simulation
from engine.station import inspect as inspect_station
from engine.station.checks import check as check_station
from engine.station.play import StationPlay
from engine.station.schema import Station
from engine.tree import inspect as inspect_tree
from engine.tree.checks import check as check_tree
from engine.tree.play import TreePlay
from engine.tree.schema import Tree


@dataclass(frozen=True)
class Format:
    schema: type[Scenario]
    play: Callable[[Any, Sequence[Event], Labels | None], Play]
    check: Callable[[Any], list[Finding]]
    inspector: Inspector
    shuffles: bool = False
    """Whether its play also takes a `seed`."""


FORMATS = {
    "conversation": Format(
        Conversation, ConversationPlay, check_conversation, inspect_conversation
    ),
    "simulation": Format(Simulation, SimulationPlay, check_simulation, inspect_simulation),
    "station": Format(Station, StationPlay, check_station, inspect_station),
    "tree": Format(Tree, TreePlay, check_tree, inspect_tree, shuffles=True),
}


def replay(
    scenario: Scenario, log: Sequence[Event] = (), labels: Labels | None = None, seed: str = ""
) -> Play:
    """The seed is the same throughout an attempt, and differs between attempts."""
    form = FORMATS[scenario.format]
    return form.play(scenario, log, labels, **({"seed": seed} if form.shuffles else {}))


def check(scenario: Scenario) -> list[Finding]:
    return FORMATS[scenario.format].check(scenario)


def inspector(scenario: Scenario) -> Inspector:
    return FORMATS[scenario.format].inspector
