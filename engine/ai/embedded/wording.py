"""The surface of a message: its spelling, sentences, words and telling phrases."""

import re
import unicodedata

MOST_SENTENCES = 12

_SHORTHAND = {
    "u": "you", "ya": "you", "ur": "your", "r": "are", "y": "why", "wat": "what", "wht": "what",
    "abt": "about", "pls": "please", "plz": "please", "thx": "thanks", "ty": "thanks",
    "bc": "because", "cos": "because", "coz": "because", "cuz": "because", "okay": "ok",
    "tmrw": "tomorrow", "wk": "week", "gonna": "going to", "wanna": "want to", "gotta": "got to",
    "whats": "what's", "hows": "how's", "thats": "that's", "lets": "let's", "im": "i'm",
    "ive": "i've", "youre": "you're", "youve": "you've", "youll": "you'll", "youd": "you'd",
    "dont": "don't", "doesnt": "doesn't", "didnt": "didn't", "isnt": "isn't", "arent": "aren't",
    "wasnt": "wasn't", "werent": "weren't", "havent": "haven't", "hasnt": "hasn't",
    "cant": "can't", "wont": "won't", "wouldnt": "wouldn't", "couldnt": "couldn't",
    "shouldnt": "shouldn't", "theres": "there's", "its": "it's",
}  # fmt: skip
_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_TERM = re.compile(rf"{_WORD.pattern}|\d+|[?.,]")
_SENTENCE = re.compile(r"\S.*?(?:[.?!](?=\s|$)|$)", re.MULTILINE)

_AUX = r"(?:is|are|was|were|do|does|did|have|has|can|could|would|will|should|shall)"
_SUBJECT = r"(?:you|it|that|this|there|they|he|she|we|i|your|the|any\w+|every\w+|some\w+)"
_START = r"(?:^|[.?,] )(?:(?:ok|so|and|but|well|right|um|hmm|now|then|also|hi|hey) (?:, )?)*"
_WH = r"(?:what|what's|how|how's|why)"
_GUESS = (
    r"(?:(?:is|was) (?:it|that|this)|are you|were you|did you|do you just|maybe|perhaps|probably"
    r"|i (?:guess|bet|assume|suppose|imagine|expect|reckon)|must be|could it be|it's because)"
)
_CUES = {
    "yes_no": rf"{_START}{_AUX} {_SUBJECT}\b",
    "inverted": rf"\b{_AUX} (?:you|it|there|they|we)\b",
    "wh_first": rf"{_START}{_WH} ",
    "wh_question": rf"\b{_WH} (?:\w+ )?(?:{_AUX}|been|happen\w*|makes|gets|else|going)\b",
    "one_fact": r"\b(?:how (?:many|long|often|much|late)|what (?:time|day|date)|which|who) ",
    "when": rf"\b(?:when|where) {_AUX}\b",
    "invitation": r"\b(?:tell me|(?:talk|walk|take|run) me through|describe|explain|say more"
    r"|help me (?:to )?understand|(?:like|love|want|keen) to (?:hear|understand|know)|curious"
    r"|fill me in|shed (?:\w+ )?light|elaborate|expand on|hear (?:it|more|about|your)"
    r"|your (?:own )?(?:side|take|view|version|account|perspective))\b",
    "negative": rf"(?:{_AUX}n't|can't|won't) (?:you|it|that|we|they)\b|\b{_AUX} you not\b",
    "tag": r"(?:n't (?:you|it|they|that|we)|right|correct|yeah|, (?:no|yes|\w+ (?:you|it)))"
    r"(?: \?|$)",
    "pressure": r"\b(?:surely|you (?:must |would )?agree|admit|do you really|why not just)\b",
    "loaded": r"\b(?:why (?:don't|can't|not)|why \w+ you (?:so|always|never|being)|excuse"
    r"|everyone else|how hard|do you expect|how (?:can|could) you (?:be|not)"
    r"|you (?:just|simply))\b",
    "exasperation": r"\b(?:on earth|possessed|seriously|bother\w*|get away with|how many more"
    r"|how many times|what part of|(?:so|that) (?:hard|difficult) (?:to|about)|supposed to"
    r"|you (?:even|keep|insist|refuse|never)|for (?:once|a change)|simply|possibly)\b",
    "norm": r"\b(?:acceptable|appropriate|(?:un)?professional|responsib\w+|fair (?:on|to)"
    r"|(?:is|was|it's|that's) (?:ok|alright|fine|fair)|the others|(?:every|no)(?:body|one) else"
    r"|the rest of|example|impression|attitude|rules)\b",
    "shaming": r"\b(?:how (?:do|would) you (?:think|feel|like|suppose|imagine) "
    r".*(?:feels?|looks?|if)"
    r"|what (?:makes|made) you think|what were you thinking|what (?:kind|sort) of \w+ \w+s"
    r"|say about you|do you call|did you (?:think|expect))\b",
    "afterthought": rf"\b{_WH} .+ \b(?:i(?:'d| would| should)? (?:guess|bet|assume|suppose|imagine"
    r"|expect|reckon|presume|say|take it|have thought)|presumably|probably|maybe|perhaps|no doubt"
    r"|most likely|or something|or what|or)(?: [?.])?$",
    "greeting": r"\bhow (?:are you(?: doing)?|have you been|was your weekend)"
    r"(?: today)?(?: [?.]|$)",
    "guess": rf"\b{_GUESS}\b",
    "question_then_guess": rf"\b{_WH} .+ {_GUESS}\b",
    "question_then_more": r"\? \w",
    "question_then_question": rf"\b{_WH} .+\? (?!{_WH}|and|tell)\w.*\?",
    "verdict": r"\b(?:clearly|obviously|you(?:'re| are)? just|the (?:real )?(?:problem|issue) is"
    r"|you don't (?:care|want)|lazy|careless|attitude|i think you(?:'re| are))\b",
    "order": r"\byou(?:'ll| will)? (?:need to|have to|should|must|ought to|'ve got to)\b"
    r"|\b(?:from now on|going forward|make sure|i (?:want|need|expect) you to|i suggest)\b",
    "reflection": r"\b(?:sounds?|seems) (?:like|really|hard|tough)|\bi (?:hear|can see|understand)"
    r"|\byou(?:'re| are) saying|\byou (?:said|mentioned|feel)|\bmust (?:be|have been|feel)\b",
    "apology": r"\b(?:sorry|apologi[sz]e|apologies|my bad)\b",
    "ideas": r"\b(?:ideas?|options?|suggest\w*|solutions?|differently|alternatives?|improve|fix"
    r"|solve|(?:would|could|might|will) (?:help|work|make)|could (?:you|we) (?:do|try|change))\b",
    "commitment": r"\b(?:(?:first|next) steps?|commit|will you|are you going to|you start)\b",
    "follow_up": r"\b(?:check(?: back)? in|catch up|follow up|touch base|review|revisit"
    r"|(?:meet|talk|speak|chat) again|see how)\b",
    "date": r"\b(?:(?:mon|tues|wednes|thurs|fri)day|tomorrow|next (?:week|month)|fortnight"
    r"|in \w+ (?:weeks?|days))\b",
    "observation": r"\b(?:noticed|concern\w*|complain\w*|(?:talk|speak|chat)(?: \w+ you)? about"
    r"|discuss|the reason)\b",
    "minimising": r"\b(?:big deal|no biggie|nothing (?:serious|major|bad)|tiny|minor|don't worry"
    r"|hate to|probably nothing|not a (?:problem|criticism))\b",
    "assent": r"\b(?:sounds (?:good|great|like a plan)|let's (?:do|go with|try) (?:it|that|this)"
    r"|agreed|deal|go ahead|go for it|works for me|(?:good|great) (?:plan|idea))\b",
    "reservation": r"\b(?:but|not sure|before|instead|not yet|however)\b",
    "farewell": r"\b(?:bye|goodbye|see you|take care|that's (?:all|it|everything)|wrap"
    r"|for your time|let you (?:go|get)|leave it|have a (?:good|nice|great))\b",
}
_HOLDS_BACK = re.compile(
    r"^no\b(?! (?:problem|worries))|\b(?:but|not yet|let me think|disagree)\b"
    r"|(?:\bnot|n't) (?:\w+ ){0,2}(?:agree|sure|think|good|work|happy|like|convinced|enough)\b"
)
_PATTERNS = {name: re.compile(pattern) for name, pattern in _CUES.items()}


def tidy(text: str) -> str:
    """In lower case, with shorthand and dropped apostrophes spelt out."""
    plain = unicodedata.normalize("NFKC", text.encode(errors="ignore").decode())
    plain = " ".join(plain.lower().replace("’", "'").split())
    return _WORD.sub(lambda word: _SHORTHAND.get(word[0], word[0]), plain)


def words(text: str) -> list[str]:
    return _WORD.findall(tidy(text))


def sentences(text: str) -> list[tuple[int, int]]:
    """Where each starts and ends. Very many are grouped, since each costs a run of the model."""
    found = list(_SENTENCE.finditer(text))
    size = len(found) // MOST_SENTENCES + 1
    groups = (found[i : i + size] for i in range(0, len(found), size))
    return [(group[0].start(), group[-1].end()) for group in groups]


def asks(text: str) -> bool:
    """Whether it has the shape of a question, with or without the mark."""
    return not phrases(text).isdisjoint({"?", "#yes_no", "#wh_first", "#invitation"})


def holds_back(text: str) -> bool:
    """Whether it refuses, or puts off, agreeing to something."""
    return _HOLDS_BACK.search(tidy(text)) is not None


def phrases(text: str) -> set[str]:
    """Every run of up to three words, and the name of every cue that is present."""
    terms = ["0" if term.isdigit() else term for term in _TERM.findall(tidy(text))]
    spaced, padded = " ".join(terms), ["^", *terms, "$"]
    runs = {" ".join(padded[i : i + n]) for n in (1, 2, 3) for i in range(len(padded) - n + 1)}
    return runs | {f"#{name}" for name, pattern in _PATTERNS.items() if pattern.search(spaced)}
