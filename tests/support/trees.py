"""The bundled tree, and ways to walk it."""

import json

from engine import files
from engine.ai.door import Models
from engine.play import Pick
from engine.tree.play import TreePlay
from evaluators import contents
from tests.support.cases import case

TREE = "not-presenting"
BEST = ["defer", "ask", "choice", "honest"]
NO_MODEL = Models(reader=None)


def tree(change=None, **changes):
    document = json.loads(json.dumps(files.dump(case(TREE)))) | changes
    if change:
        change({node["id"]: node for node in document["nodes"]})
    return contents.validate(document)


def pick(play, move_id):
    option = next(id_ for id_, move in play.options.items() if move.id == move_id)
    return play.act(Pick(move=option), NO_MODEL)


def picked(*move_ids, **changes):
    play = TreePlay(tree(**changes))
    for move_id in move_ids:
        pick(play, move_id)
    return play


def own_words(node_id, move_id):
    return case(TREE).node[node_id].move[move_id].examples[0]


def answer(move="unclear", evidence="", reply="", boundary="none"):
    return {"move": move, "boundary": boundary, "evidence": evidence, "reply": reply}


def by_examples(call):
    """Reads a message as the move that has it for an example."""
    message, prompt = call.document["message"], call.body["system"][0]["text"]
    moves = json.loads(prompt.partition("\nMoves\n")[2].partition("\n")[0])
    fitting = (id_ for id_, move in moves.items() if message in move["like"])
    id_ = next(fitting, None)
    return answer(id_, message, f"Well. {moves[id_]['reply']}") if id_ else answer()
