"""A long rubric in parts that are judged side by side, and then feedback on their marks.

A judge's wait is mostly its writing. Each call has the same prompt, schema and work, so that
only the first pays in full to read them.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from engine.ai.door import Asker, Errand, Question
from engine.ai.judging import Judged, Judgement, JudgeRequest

FEWEST_CRITERIA = 8
"""With fewer, most of the wait is for the feedback, which cannot start before the marks."""
_MOST_PARTS = 5
"""Each costs a tenth of the prompt again."""


def about(whole: Question, **asked: object) -> Question:
    return replace(whole, history=[whole.document], document=asked)


def judge(client: Asker, whole: Question, request: JudgeRequest, errand: Errand) -> Judged:
    """If any call fails or is refused, so is the whole: there is no result from some parts."""
    ids = [ask.id for ask in request.criteria]
    count = min(len(ids) // 2, _MOST_PARTS)
    # Dealt like cards, because neighbours in a rubric tend to need as many quotes as each other.
    first, *others = (ids[n::count] for n in range(count))
    begun = threading.Event()

    def mark(part: Sequence[str], on_start: Callable[[], None] | None = None) -> list[Judgement]:
        answer = client.ask(replace(about(whole, only=part), begun=on_start), Judged, errand)
        elsewhere = {each.casefold() for each in ids if each not in part}
        return [j for j in answer.judgements if j.criterion_id.casefold() not in elsewhere]

    # Leaving the block waits for every call, so that all of them are charged.
    with ThreadPoolExecutor(count, thread_name_prefix="judge") as pool:
        leading = pool.submit(mark, first, begun.set)
        leading.add_done_callback(lambda _: begun.set())
        # What a call writes to the cache can be read only once its answer has begun.
        begun.wait()
        if leading.done():
            leading.result()
        parts = [leading, *(pool.submit(mark, part) for part in others)]
    judgements = tuple(each for part in parts for each in part.result())
    if request.writing == "nothing":
        return Judged(judgements=judgements)
    marks = {each.criterion_id: f"{each.status} {each.level or ''}".strip() for each in judgements}
    written = client.ask(about(whole, marks=marks), Judged, errand)
    return written.model_copy(update={"judgements": judgements})
