"""Prepared and live replies, compared blind: `python -m tests.benchmarks.transcripts FOLDER`.

The files in blind/ are written by models that work apart, each from one file that this puts in the
folder: ahead.json answers asked-ahead.json, live.json answers asked-live.json, verdicts.json judges
pairs.txt, and alone-A.json and alone-B.json each rate one half of every pair, from A.txt and B.txt.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from config.settings import Settings
from engine.ai.connect import connect
from engine.conversation.play import ConversationPlay
from engine.conversation.prepared import making
from engine.play import Say
from tests.benchmarks.learners import GUESSES, KINDS, scripts_of
from tests.support.cases import CASE_IDS, case
from tests.support.messages import Messages

BLIND = Path(__file__).with_name("blind")


def _written(name):
    path = BLIND / f"{name}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _scripts(case_id):
    for kind in KINDS:
        for number, turns in enumerate(scripts_of(kind, case_id), 1):
            yield f"{case_id} {kind} {number}", [turn["say"] for turn in turns]


def _play(server, models, case_id, live):
    """Each script's attempt, and what the voice was asked in it."""
    for name, lines in _scripts(case_id):
        play, asked, replies = ConversationPlay(case(case_id)), [], live.get(name, {})

        def voice(call, asked=asked, replies=replies):
            turn = str(len(call.document["history"]) // 2 + 1)
            asked.append({"turn": turn} | call.document | {"history": None})
            return {"reply": replies.get(turn, f"{turn}. {call.document['authored']}")}

        server.answerers["voice"] = voice
        for line in lines:
            play.act(Say(text=line), models)
        yield name, play, asked


def _prepare(server, models, case_id, ahead):
    """Only the occasions that the scripts meet, so that there is less to write."""
    content, usual = case(case_id), server.answerers["voice_ahead"]
    everything = making.prepare(content, {}, models.asker, models.errand())
    played = _play(server, replace(models, prepared=everything), case_id, {})
    said = {taken.turn.reply for _, play, _ in played for taken in play.state.taken}
    unused = {key: [] for key, lines in everything.items() if said.isdisjoint(lines)}
    asked = {}

    def voice(call):
        name = f"{case_id}: {call.document['parts'][0]['authored'][:40]}"
        asked[name] = call.document
        return ahead.get(name) or usual(call)

    server.answerers["voice_ahead"] = voice
    prepared = making.prepare(content, unused, models.asker, models.errand())
    server.answerers["voice_ahead"] = usual
    return prepared, asked


def _shown(play):
    lines = (line for line in play.state.lines if line.speaker in ("learner", "actor"))
    return "\n".join(f"{line.speaker}: {line.text}" for line in lines)


def main(folder):
    ahead, live, verdicts = map(_written, ("ahead", "live", "verdicts"))
    asked, pairs, tally, fell_back = {"ahead": {}, "live": {}}, [], Counter(), Counter()
    halves, ratings = defaultdict(list), defaultdict(list)
    with Messages() as server:
        server.labels |= GUESSES
        models = connect(Settings(anthropic_api_key="no-key", anthropic_base_url=server.url))
        for case_id in CASE_IDS:
            prepared, requests = _prepare(server, models, case_id, ahead)
            prompt = server.made("voice_ahead")[-1].body["system"][0]["text"]
            asked["ahead"][case_id] = {"prompt": prompt, "requests": requests}
            theirs = list(_play(server, models, case_id, live))
            prompt = server.made("voice")[-1].body["system"][0]["text"]
            asked["live"][case_id] = {"prompt": prompt, "requests": {n: a for n, _, a in theirs}}
            ours = _play(server, replace(models, prepared=prepared), case_id, live)
            for (name, one, _), (_, other, _) in zip(ours, theirs, strict=True):
                sides = [("prepared", one), ("live", other)]
                random.Random(name).shuffle(sides)
                (a, first), (b, second) = sides
                pairs.append(f"## {name}\n\nA\n{_shown(first)}\n\nB\n{_shown(second)}")
                if name in verdicts:
                    tally[{"A": a, "B": b}.get(verdicts[name]["better"], "neither")] += 1
                for half, (side, play) in zip("AB", sides, strict=True):
                    halves[half].append(f"## {name}\n{_shown(play)}")
                    if rating := _written(f"alone-{half}").get(name):
                        ratings[side].append(rating)
                fell_back.update(s for s, p in sides for t in p.state.taken if t.turn.fallback)
    for name, requests in asked.items():
        (folder / f"asked-{name}.json").write_text(json.dumps(requests, ensure_ascii=False))
    for name, texts in {"pairs": pairs, **halves}.items():
        (folder / f"{name}.txt").write_text("\n\n".join(texts))
    for side, rated in ratings.items():
        mean = sum(each["rating"] for each in rated) / len(rated)
        misfits = sum(len(each["misfits"]) for each in rated)
        print(f"Alone, {side}: {mean:.2f} of 5, with {misfits} lines that do not fit")
    print(f"{len(pairs)} pairs. Reads better: {dict(tally)}. Fell back: {dict(fell_back)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
