// One thing at a time, so that a late reply never overwrites a newer one.

let queue = Promise.resolve();
const underWay = new Map();

/** Resolves to null on failure, because nothing in a trigger would catch a rejection. */
function enqueue(task, onFailure = warn) {
  queue = queue.then(task).catch((problem) => (onFailure(problem), null)).finally(pollLater);
  return queue;
}

function showError(problem) {
  warn(problem);
  write("Eval_Error", displayable(problem.message));
  announce("Eval_Status", "error");
}

/** What the learner asked for. A second click joins the first. */
function requested(name, task) {
  if (!underWay.has(name)) {
    underWay.set(name, enqueue(task, showError).finally(() => underWay.delete(name)));
  }
  return underWay.get(name);
}

const FIRST_POLL = 3 * SECOND;
let pollDelay = FIRST_POLL;
let pollTimer = null;

function pollLater() {
  clearTimeout(pollTimer);
  const lrsIsOwed = xapiActor && session?.grade && !reported && REPORTS !== "none" && !WRAPPED;
  if (!unread && !lrsIsOwed && !Object.entries(shown).some(isPending)) return;
  pollTimer = setTimeout(() => {
    pollDelay = Math.min(pollDelay * 1.5, 60 * SECOND);
    if (document.hidden) return pollLater();
    enqueue(() => refreshBoth({}, []).then(report));
  }, pollDelay);
}
