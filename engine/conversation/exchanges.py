"""Putting example words to a run of moves, so that a designer can read what a check found."""

from collections.abc import Sequence

from engine.ai.door import Reading
from engine.conversation import replies, rules
from engine.conversation.events import Turn
from engine.conversation.schema import Conversation
from engine.conversation.state import State
from engine.faults import Utterance

_EXAMPLES = {
    "open": "How have things been going?",
    "closed": "Does it happen often?",
    "leading": "It comes down to how it’s done, doesn’t it?",
    "interpretation": "I think the trouble is the way you go about it.",
    "instruction": "You need to take more care from now on.",
    "self_answer": "I expect it’s just the rush.",
    "acknowledge": "That sounds difficult.",
    "ask_options": "What do you think would help?",
    "way_forward": "What will you do, and when?",
    "check_in": "When shall we look at how it has gone?",
    "names_concern": "I’ve seen the same problem several times, and I want to talk about it.",
    "over_softens": "It’s probably nothing, and you’re doing brilliantly.",
    "confirms": "Yes, let’s do that.",
    "closes": "Let’s leave it there.",
}


def played(case: Conversation, moves: Sequence[Reading]) -> State:
    """By the rules and the authored lines that a real attempt has. It stops at an ending."""
    state = State.replay(case, [])
    for number, move in enumerate(moves, 1):
        moment = rules.advance(case, state.moment, move)
        ending, text = rules.ending(case, moment, number), _words(case, move)
        closing = case.endings[ending].say if ending and not moment.revealed else None
        state.apply(
            Turn(
                text=text,
                reading=move.model_copy(update={"evidence": text}),
                read_by="grading_model",
                guard=moment.guard,
                revealed=moment.revealed,
                reply=closing or replies.authored(state, moment),
                ending=ending,
            )
        )
        if ending:
            break
    return state


def exchange(case: Conversation, moves: Sequence[Reading]) -> tuple[Utterance, ...]:
    return tuple(
        utterance
        for turn in (taken.turn for taken in played(case, moves).taken)
        for utterance in (
            Utterance(
                None, turn.text, tuple(case.repertoire[b].label for b in turn.reading.behaviours)
            ),
            Utterance(case.character.name, turn.reply),
        )
    )


def _words(case: Conversation, move: Reading) -> str:
    on_topic = (text for topic in case.topics if topic.id in move.topics for text in topic.examples)
    question = next(on_topic, None)

    def example(name: str) -> str:
        behaviour = case.repertoire[name]
        if name == "open" and question:
            return question
        return next(iter(behaviour.examples), _EXAMPLES.get(name, f"({behaviour.label})"))

    return " ".join(map(example, move.behaviours))
