"""An attempt in each format that has cases, played by a model or else as it is labelled."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.ai.door import Errand, Models, Reading, ReadRequest
from engine.content import Content
from engine.conversation.conditions import AGREES, VALID_OPEN
from engine.conversation.play import ConversationPlay
from engine.conversation.schema import Conversation
from engine.errors import ContentError
from engine.play import Event, Play, Say
from engine.station import events, rules
from engine.station.play import StationPlay
from engine.station.schema import Station
from engine.tree.events import Turn
from engine.tree.play import TreePlay
from engine.tree.schema import Tree
from engine.tree.wording import is_own
from evaluators.gate.cases import Said


@dataclass
class _Labelled:
    said: Said
    can_grade: bool = True

    def read(self, request: ReadRequest, errand: Errand) -> Reading:
        return Reading(behaviours=self.said.does, topics=self.said.about, evidence=self.said.say)


def models_that_read(said: Said) -> Models:
    return Models(_Labelled(said))


class Stage:
    play: Play
    names: set[str]
    """The behaviours, topics, facts and moves that a case can speak of."""

    def as_labelled(self, said: Said) -> None:
        raise NotImplementedError

    @property
    def earned(self) -> list[str]:
        """So far, in order."""
        raise NotImplementedError

    @property
    def shown(self) -> Iterable[str]:
        """The behaviours of the latest turn."""
        return ()

    def say(self, said: Said, models: Models | None) -> Event:
        if models is None:
            self.as_labelled(said)
            return {}
        return self.play.act(Say(text=said.say), models) or {}


class _Conversation(Stage):
    play: ConversationPlay

    def __init__(self, case: Conversation) -> None:
        self.play = ConversationPlay(case)
        topics = (topic.id for topic in case.topics)
        self.names = {*case.repertoire, VALID_OPEN, AGREES, *topics, *case.fact}

    def as_labelled(self, said: Said) -> None:
        self.play.act(Say(text=said.say), models_that_read(said))

    @property
    def earned(self) -> list[str]:
        return [taken.turn.revealed for taken in self.play.state.taken if taken.turn.revealed]

    @property
    def shown(self) -> Iterable[str]:
        return self.play.state.moment.behaviours


class _Tree(Stage):
    play: TreePlay

    def __init__(self, tree: Tree) -> None:
        self.play = TreePlay(tree)
        self.names = {move.id for node in tree.nodes for move in node.moves}

    def as_labelled(self, said: Said) -> None:
        state, text = self.play.state, said.say
        for move in (move for move in state.node.moves if (move.id,) == said.earns):
            own = is_own(text, move)
            state.apply(
                Turn(move=move.id, text=text, evidence=text, own_words=own, reply=move.reply)
            )

    @property
    def earned(self) -> list[str]:
        return [taken.turn.move for taken in self.play.state.path]


class _Station(Stage):
    play: StationPlay

    def __init__(self, station: Station) -> None:
        self.play = StationPlay(station)
        self.names = set(station.fact)

    def as_labelled(self, said: Said) -> None:
        state = self.play.state
        proposals = (
            events.Proposal(fact=fact.id, approach=rules.EARNED_BY[fact.reveal][0], quote=said.say)
            for fact in map(state.station.fact.__getitem__, said.earns or ())
        )
        rulings = rules.rule_on(state.station, state.known, said.say, proposals)
        told = (f.text for f in rules.spoken(state.station, rulings) if f.reveal != "examiner")
        reply = " ".join(told) or None
        state.apply(events.Turn(text=said.say, rulings=rulings, provisional=False, reply=reply))

    @property
    def earned(self) -> list[str]:
        return list(self.play.state.known)


def stage_for(content: Content) -> Stage:
    match content:
        case Conversation():
            return _Conversation(content)
        case Tree():
            return _Tree(content)
        case Station():
            return _Station(content)
    raise ContentError("Only a conversation, a tree or a station can be spoken to in a case.")
