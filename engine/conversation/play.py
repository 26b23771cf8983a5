"""One attempt at a conversation: each action becomes one entry in its log."""

from collections.abc import Sequence

from engine.ai.door import Doubt, Errand, Models, Reading
from engine.asides import (
    ENDED,
    NO_HINT,
    NOT_ENDED,
    NOT_ON_OFFER,
    Reopened,
    SetAside,
    check_may_end,
    screened,
)
from engine.conversation import criteria, replies, rules
from engine.conversation.conditions import Moment
from engine.conversation.events import (
    LOG,
    Entry,
    Hinted,
    Left,
    ReadBy,
    Reflected,
    Turn,
    Unread,
)
from engine.conversation.reading import read
from engine.conversation.schema import Conversation
from engine.conversation.state import State, Taken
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
    Reflect,
    Screen,
    TimeUp,
)
from engine.results import Result


def _relabelled(entries: list[Entry], as_read: State, labels: Labels) -> list[Entry]:
    """A person who labels a turn vouches for all its words. What was said and told stays."""
    corrected: dict[int, Entry] = {}
    for taken in (taken for taken in as_read.taken if taken.id in labels):
        turn = taken.turn
        changes = {"behaviours": tuple(labels[taken.id]), "evidence": turn.text}
        reading = turn.reading.model_copy(update=changes)
        corrected[id(turn)] = turn.model_copy(update={"reading": reading})
    return [corrected.get(id(entry), entry) for entry in entries]


class ConversationPlay:
    def __init__(
        self, case: Conversation, log: Sequence[Event] = (), labels: Labels | None = None
    ) -> None:
        self._case = case
        entries = LOG.validate_python(log)
        self.state = self._as_first_read = State.replay(case, entries)
        if labels:
            self.state = State.replay(case, _relabelled(entries, self.state, labels))

    @property
    def ended(self) -> bool:
        return self.state.ending is not None

    def act(self, action: Action, models: Models) -> Event | None:
        if (entry := self._entry(action, models)) is None:
            return None
        self.state.apply(entry)
        return entry.model_dump(mode="json")

    def reopen(self) -> Event | None:
        """Only one that was cut short: an agreed plan, or the last turn, is a real end."""
        cut_short = self.state.ending in ("closed", "unconfirmed", "out_of_turns")
        if cut_short and len(self.state.taken) < self._case.max_turns:
            return Reopened().model_dump(mode="json")
        return None

    def _entry(self, action: Action, models: Models) -> Entry | None:
        if isinstance(action, Reflect):
            return self._reflect(action.text)
        if self.ended:
            raise NotAllowedNow(ENDED)
        match action:
            case AskForHint():
                return self._hint()
            case End():
                return self._leave()
            case TimeUp():
                ending = rules.ending_on_time(self._case, self.state.moment)
                return Left(ending=ending, reply=self._case.endings[ending].say)
            case Do():
                raise NotAllowedNow(NOT_ON_OFFER)
            case Pick(move=move):
                return self._pick(move, models)
        return self._say(action.text, models)

    def _say(self, text: str, models: Models) -> Entry:
        if aside := screened(text, self._case.watched, self.state.free_messages):
            return aside
        errand = models.errand()
        replier = replies.Replier(self.state, text, models, errand)
        replier.anticipate()
        reading = read(self.state, text, models.reader, errand)
        if isinstance(reading, Doubt):
            return Unread(text=text, doubt=reading, usage=tuple(errand.usage))
        for boundary in self._case.watched:
            if boundary == reading.boundary:
                return SetAside(boundary=boundary, usage=tuple(errand.usage))
        read_by: ReadBy = "grading_model" if models.reader.can_grade else "provisional_model"
        return self._turn(text, reading, read_by, replier, errand)

    def _pick(self, move: str, models: Models) -> Turn:
        unread = self.state.unread
        if unread is None or move not in unread.doubt.moves:
            raise NotAllowedNow(NOT_ON_OFFER)
        reading = Reading(behaviours=(move,), topics=unread.doubt.topics, evidence=unread.text)
        errand = models.errand()
        replier = replies.Replier(self.state, unread.text, models, errand)
        return self._turn(unread.text, reading, "learner", replier, errand)

    def _turn(
        self, text: str, reading: Reading, read_by: ReadBy, replier: replies.Replier, errand: Errand
    ) -> Turn:
        case, state = self._case, self.state
        moment = rules.advance(case, state.moment, reading)
        ending = rules.ending(case, moment, len(state.taken) + 1)
        # Even on the last turn, a fact that was earned is told.
        if ending and not moment.revealed:
            said = replies.Said(case.endings[ending].say)
        else:
            said = replier.reply(moment)
        return Turn(
            text=text,
            reading=reading,
            read_by=read_by,
            guard=moment.guard,
            revealed=moment.revealed,
            reply=said.text,
            authored=said.authored,
            fallback=said.fallback,
            prepared=said.prepared,
            prepared_by=said.prepared_by,
            hint=None if ending else self._automatic_hint(moment),
            ending=ending,
            usage=tuple(errand.usage),
        )

    def _automatic_hint(self, moment: Moment) -> str | None:
        case, state = self._case, self.state
        greeting = not state.taken and not moment.behaviours
        if not case.support.automatic or greeting or rules.helped(case, state.moment, moment):
            return None
        hint = rules.prompt(case, case.support.hints, moment)
        return None if hint == state.last_hint else hint

    def _hint(self) -> Hinted | None:
        hint = rules.prompt(self._case, self._case.support.hints, self.state.moment)
        if hint is None:
            raise NotAllowedNow(NO_HINT)
        return None if self.state.lines[-1].text == hint else Hinted(hint=hint)

    def _leave(self) -> Left:
        check_may_end(bool(self.state.taken), self.state.free_messages)
        ending = rules.ending_on_leaving(self._case, self.state.moment)
        return Left(ending=ending, reply=self._case.endings[ending].say)

    def _reflect(self, text: str) -> Reflected | None:
        if not self.ended or self._reflection_prompt is None:
            raise NotAllowedNow(N_("There is no reflection to write now."))
        if self.state.reflection not in (None, text):
            raise NotAllowedNow(N_("Your reflection has already been handed in."))
        return None if self.state.reflection else Reflected(text=text)

    @property
    def _reflection_prompt(self) -> str | None:
        return rules.prompt(self._case, self._case.reflection, self.state.moment)

    def screen(self) -> Screen:
        case, unread = self._case, self.state.unread
        moves = unread.doubt.moves if unread else ()
        return Screen(
            lines=list(self.state.lines),
            turns_used=len(self.state.taken),
            max_turns=case.max_turns,
            ended=self.ended,
            has_hints=bool(case.support.hints),
            unread=unread.text if unread else None,
            moves=[Move(move, case.repertoire[move].label) for move in moves],
        )

    def milestones(self) -> list[Milestone]:
        return []

    def debrief(self) -> Debrief:
        case, state = self._case, self.state
        if state.ending is None:
            raise NotAllowedNow(NOT_ENDED)
        told = (taken.moment.revealed for taken in state.taken)
        return Debrief(
            ending=state.ending,
            outcome=case.endings[state.ending].text,
            learned=[case.fact[fact_id].text for fact_id in told if fact_id],
            notes={taken.id: self._notes(taken) for taken in state.taken},
            labels={each.id: each.label for each in case.repertoire.values()},
            unread={f"u{n}": unread.text for n, unread in enumerate(state.never_read, 1)},
            set_aside=dict(state.set_aside),
            reflection_prompt=self._reflection_prompt,
            reflection=state.reflection,
        )

    def _notes(self, taken: Taken) -> Notes:
        case, moment = self._case, taken.moment
        first = self._as_first_read.taken[taken.number - 1].moment
        return Notes(
            behaviours=[name for name in case.repertoire if name in moment.behaviours],
            first_read=[name for name in case.repertoire if name in first.behaviours],
            topics=[topic.description for topic in case.topics if topic.id in moment.topics],
            picked=taken.turn.read_by == "learner",
            drew_out_a_fact=moment.revealed is not None,
            offered=list(case.repertoire),
        )

    def result(self) -> Result:
        return criteria.result(self.state)
