"""More messages from those written: moves run together, careless typing and dictation."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from engine.ai.embedded import wording
from engine.ai.embedded.training.corpus import Message

# A guess is no message by itself. After a question, it makes a self-answer.
GUESS = "guess"
# Filler has no behaviour, and changes none when it is put beside one.
FILLER = "filler"
# Only orders in which each part keeps its meaning: an open question and then a closed one, for
# instance, may or may not be a self-answer. A plus joins the labels of one part.
RECIPES = (
    *["open guess"] * 4, *["acknowledge open"] * 3, *["names_concern open"] * 2,
    *["filler open"] * 2, "filler off_topic", "filler personal_advice", "filler confirms",
    "names_concern leading", "acknowledge leading", "confirms open",
    "names_concern open guess", "acknowledge open guess", "ask_options guess", "open open",
    "open filler", "filler names_concern open", "acknowledge acknowledge filler open",
    "filler filler names_concern filler open filler", "over_softens open", "interpretation open",
    "closed open", "acknowledge closed", "names_concern closed", "filler closed", "closed closed",
    "names_concern closed+leading", "acknowledge closed+leading", "filler leading",
    "filler closed+leading", "names_concern interpretation", "interpretation instruction",
    "names_concern instruction", "acknowledge instruction", "instruction instruction",
    "filler instruction", "filler interpretation", "acknowledge interpretation",
    "acknowledge ask_options", "acknowledge ask_options", "filler ask_options",
    "names_concern ask_options", "ask_options ask_options", "open ask_options",
    "acknowledge way_forward", "filler way_forward", "ask_options way_forward",
    "way_forward check_in", "confirms check_in", "confirms check_in closes", "confirms closes",
    "confirms way_forward", "acknowledge confirms", "check_in closes", "instruction check_in",
    "instruction closes", "acknowledge closes", "filler check_in", "filler names_concern",
    "filler over_softens", "filler acknowledge", "acknowledge acknowledge", "filler filler",
    "acknowledge+closed open", "filler filler acknowledge filler ask_options",
    "acknowledge names_concern open", "acknowledge names_concern", "open names_concern",
    "interpretation leading", "interpretation closed+leading", "leading instruction",
    "closed+leading instruction", "names_concern interpretation instruction", "leading filler",
    "over_softens closed", "interpretation ask_options", "acknowledge check_in", "filler closes",
    "acknowledge confirms check_in", "check_in confirms", "filler open guess", "closed filler",
    "acknowledge ask_options guess", "names_concern open+self_answer", "instruction closed",
    "acknowledge open+self_answer", "confirms way_forward check_in", "open guess", "open guess",
    "filler leading", "names_concern leading", "way_forward guess", "filler acknowledge open",
)  # fmt: skip
OPENERS = ("ok", "so", "ok so", "um", "right,", "well", "and", "hmm", "alright", "Sam,", "yeah so")
HESITATIONS = ("um", "uh", "er", "like", "you know", "i mean", "sort of", "basically")
ARTICLES = frozenset({"a", "an", "the"})
ROUGH_COPIES, COMPOSED_PER_MESSAGE = 2, 3


def standalone(messages: Sequence[Message]) -> list[Message]:
    """Those that a learner could send as they are, with the labels that a reader should give."""
    return [Message(m.text, m.labels - {FILLER}) for m in messages if GUESS not in m.labels]


def augment(messages: Sequence[Message], random: Random) -> Iterator[Message]:
    by_labels = defaultdict[frozenset[str], list[Message]](list)
    for message in messages:
        by_labels[message.labels].append(message)
    for message in standalone(messages):
        yield message
        for _ in range(ROUGH_COPIES):
            yield Message(_roughen(message.text, random), message.labels)
    for _ in range(COMPOSED_PER_MESSAGE * len(messages)):
        recipe = random.choice(RECIPES).split()
        parts = [random.choice(by_labels[frozenset(part.split("+"))]) for part in recipe]
        text = " ".join(_ended(part) for part in parts)
        found = {"self_answer" if x == GUESS else x for part in parts for x in part.labels}
        rough = random.random() < 0.55
        yield Message(_roughen(text, random) if rough else text, frozenset(found - {FILLER}))


def _ended(part: Message) -> str:
    if part.text[-1] in ".?!":
        return part.text
    return part.text + ("?" if wording.asks(part.text) else ".")


def _roughen(text: str, random: Random) -> str:
    if random.random() < 0.75:
        text = re.sub(r"[.,?!]", "", text) + random.choice(("", "", "?" * text.endswith("?")))
    words = [_mistype(word, random) if random.random() < 0.05 else word for word in text.split()]
    if (voice := random.random()) < 0.25:
        # Dictated: a hesitation, or a word said twice.
        at = random.randrange(len(words))
        words.insert(at, random.choice((words[at], random.choice(HESITATIONS))))
    elif voice < 0.35:
        words = [word for word in words if word not in ARTICLES]
    return " ".join([random.choice(OPENERS), *words] if random.random() < 0.3 else words)


def _mistype(word: str, random: Random) -> str:
    if len(word) < 4:
        return word
    i = random.randrange(1, len(word) - 1)
    head, letter, after, tail = word[:i], word[i], word[i + 1], word[i + 2 :]
    return head + random.choice((after, after + letter, letter * 2 + after)) + tail
