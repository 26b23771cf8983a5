"""One attempt at a tree: each action becomes one entry in its log."""

from collections.abc import Sequence
from hashlib import sha256

from engine.ai.door import Models
from engine.asides import (
    ENDED,
    NO_HINT,
    NOT_ENDED,
    NOT_ON_OFFER,
    NOTHING_WRITTEN,
    Reopened,
    SetAside,
    check_may_end,
    screened,
)
from engine.errors import N_, NotAllowedNow
from engine.play import (
    Action,
    AskForHint,
    Debrief,
    Do,
    End,
    Event,
    Labels,
    Milestone,
    Move,
    Notes,
    Pick,
    Say,
    Screen,
    TimeUp,
)
from engine.results import Result
from engine.tree import criteria, panels, wording
from engine.tree.events import LOG, Entry, Hinted, Left, Practised, SteppedBack, Turn, Unclear
from engine.tree.reading import read, read_by_model
from engine.tree.schema import Branch, Tree
from engine.tree.state import State, Taken

# Each of these lets in one more model call.
MAX_STEPS_BACK = 50
MAX_PRACTICE = 200

BACK = Move("back", N_("Step back"))
PRACTISE = "practise"
_MARKS = {"picked": N_("From the options"), "undone": N_("Taken back")}


def _notes(taken: Taken, *, is_undone: bool) -> Notes:
    def shown(move: Branch | None) -> list[str]:
        marks = {name: each is move for name, each in taken.offered.items()}
        marks |= {"picked": not taken.turn.own_words, "undone": is_undone}
        return [mark for mark in marks if marks[mark]]

    return Notes(
        behaviours=shown(taken.read_as),
        first_read=shown(taken.move),
        topics=[],
        picked=False,
        drew_out_a_fact=taken.move.cue is not None,
        offered=list(taken.offered) if taken.turn.read_by and not is_undone else (),
        only_one=True,
    )


class TreePlay:
    def __init__(
        self, tree: Tree, log: Sequence[Event] = (), labels: Labels | None = None, seed: str = ""
    ) -> None:
        self._tree, self._seed = tree, seed
        self.state = State(tree, LOG.validate_python(log), labels)

    @property
    def ended(self) -> bool:
        return self.state.ending is not None

    @property
    def options(self) -> dict[str, Branch]:
        """By ids that say nothing of a move, and whose order is this attempt's shuffle."""
        moves = () if self.ended else self.state.node.moves
        names = {f"{self._seed} {self.state.place} {move.id}": move for move in moves}
        by_id = {sha256(name.encode()).hexdigest()[:16]: move for name, move in names.items()}
        return {id_: by_id[id_] for id_ in sorted(by_id)}

    @property
    def _can_step_back(self) -> bool:
        state = self.state
        allowed = self._tree.step_back and len(state.undone) < MAX_STEPS_BACK
        return allowed and bool(state.path) and not self.ended

    def act(self, action: Action, models: Models) -> Event | None:
        if (entry := self._entry(action, models)) is None:
            return None
        self.state.apply(entry)
        return entry.model_dump(mode="json")

    def reopen(self) -> Event | None:
        """Only one that was cut short: an authored ending is a real end."""
        return Reopened().model_dump(mode="json") if self.state.left else None

    def _entry(self, action: Action, models: Models) -> Entry | None:
        if self.ended:
            if isinstance(action, Do) and action.command == PRACTISE:
                return self._practise(action, models)
            raise NotAllowedNow(ENDED)
        match action:
            case Say(text=text):
                return self._say(text, models)
            case Pick(move=id_) if move := self.options.get(id_):
                return Turn(move=move.id, text=move.say, evidence=move.say, reply=move.reply)
            case Do(command=BACK.id) if self._can_step_back:
                return SteppedBack()
            case AskForHint():
                return self._hint()
            case End():
                check_may_end(bool(self.state.taken), self.state.free_messages)
                return Left()
            case TimeUp():
                return Left()
        raise NotAllowedNow(NOT_ON_OFFER)

    def _say(self, text: str, models: Models) -> Entry:
        tree, state, node = self._tree, self.state, self.state.node
        if move := wording.option_typed_out(node, text):
            return Turn(move=move.id, text=text, evidence=text, reply=move.reply)
        # Even with typing off, since a player with no buttons may be sent a call for help.
        if aside := screened(text, tree.watched, state.free_messages):
            return aside
        if not tree.typing:
            raise NotAllowedNow(N_("Choose one of the options."))
        errand = models.errand()
        found = read_by_model(tree, node, state.dialogue(), text, models, errand)
        usage = tuple(errand.usage)
        if found.boundary:
            return SetAside(boundary=found.boundary, usage=usage)
        if not (move := found.move):
            return Unclear(text=text, refused=found.refused, usage=usage)
        reply = move.reply if found.reply is None else found.reply
        fault = wording.fault_in_reply(tree, node, move, reply)
        return Turn(
            move=move.id,
            text=text,
            evidence=found.evidence,
            read_by="grading_model" if models.asker else "provisional_model",
            own_words=wording.is_own(text, move),
            reply=move.reply if fault else reply,
            fallback=fault,
            usage=usage,
        )

    def _hint(self) -> Hinted | None:
        if self.state.node.hint is None:
            raise NotAllowedNow(NO_HINT)
        return None if self.state.lines[-1].speaker == "hint" else Hinted()

    def _practise(self, action: Do, models: Models) -> Practised:
        state = self.state
        if not (taken := panels.practicable(state).get(action.target)):
            raise NotAllowedNow(NOT_ON_OFFER)
        if not action.text:
            raise NotAllowedNow(NOTHING_WRITTEN)
        if len(state.practised) >= MAX_PRACTICE:
            raise NotAllowedNow(N_("That is all the practice that one attempt can hold."))
        errand, history = models.errand(), state.dialogue(until=taken)
        found = read(self._tree, taken.node, history, action.text, models, errand)
        return Practised(
            node=taken.node.id,
            text="" if found.boundary else action.text,
            move=found.move.id if found.move else None,
            boundary=found.boundary,
            usage=tuple(errand.usage),
        )

    def screen(self) -> Screen:
        return Screen(
            lines=list(self.state.lines),
            turns_used=len(self.state.taken),
            max_turns=None,
            ended=self.ended,
            has_hints=not self.ended and self.state.node.hint is not None,
            moves=[Move(id_, move.say) for id_, move in self.options.items()],
            commands=[BACK] if self._can_step_back else [],
            panel=panels.playing(self.state),
            taken_back=self.state.lines_taken_back,
        )

    def milestones(self) -> list[Milestone]:
        return [Milestone("choice", t.node.id, t.node.title, t.move.id) for t in self.state.taken]

    def debrief(self) -> Debrief:
        tree, state = self._tree, self.state
        if state.ending is None:
            raise NotAllowedNow(NOT_ENDED)
        labels, notes, undone = dict(_MARKS), {}, {taken.id for taken in state.undone}
        for taken in state.taken:
            labels |= {name: move.label for name, move in taken.offered.items()}
            notes[taken.id] = _notes(taken, is_undone=taken.id in undone)
        return Debrief(
            ending=state.ending,
            outcome=tree.unfinished if state.left else tree.ending[state.ending].text,
            learned=[taken.move.cue.text for taken in state.path if taken.move.cue],
            notes=notes,
            labels=labels,
            labels_tell=True,
            unread={f"u{n}": unclear.text for n, unclear in enumerate(state.unclear, 1)},
            set_aside=dict(state.set_aside),
            panel=panels.afterwards(state),
        )

    def result(self) -> Result:
        return criteria.result(self.state)
