"""The bundled station, a full history of it, and what its two models answer."""

from tests.support.cases import case

HISTORY = {
    "Hello, I'm Sam, a student. What brings you in?": ["introduction", "complaint"],
    "Where is it, and when did it start?": ["site", "onset"],
    "What is it like, and does it spread?": ["character", "radiation"],
    "How bad is it? Have you been sick?": ["severity", "vomiting"],
    "Any change in your stools or weight?": ["stools", "weight"],
    "Any dizziness or chest pain?": ["faintness", "chest"],
    "Any painkillers or allergies?": ["self_treatment", "allergies"],
    "Do you drink or smoke?": ["alcohol", "smoking"],
    "Any illness in the family? What worries you?": ["family", "concerns"],
    "That sounds hard. What did you hope for today?": ["empathy", "expectations"],
    "I'd like the vital signs, and to examine the abdomen.": ["observations", "abdomen"],
    "You need to go to hospital today.": ["next_steps"],
}
APPROACH = {"volunteered": "open", "asked": "direct", "reaction": "action", "examiner": "request"}


def station():
    return case("stomach-pain")


def proposal(fact, quote, approach=None):
    approach = approach or APPROACH[station().fact[fact].reveal]
    return {"fact": fact, "approach": approach, "quote": quote}


def selection(*proposals, boundary="none", is_question=True):
    return {"proposals": proposals, "is_question": is_question, "boundary": boundary}


def teach(messages):
    def select(call):
        message = call.document["message"]
        return selection(*(proposal(fact, message) for fact in HISTORY.get(message, ())))

    messages.teach("selector", "proposals", select)
    messages.teach(
        "phrasing",
        "phrasing",
        lambda call: {"phrasing": f"Well, {' '.join(call.document['facts'])}"},
    )
