// Beginning, keeping and resuming a session.

/** {id, tryNumber, learner}, then the latest `evaluator` and `scenario` keys and the grades. */
let session = null;

const storageKey = (learner) => JSON.stringify([
  "greenroom", ORIGIN, location.pathname, QUERY.get("registration"),
  xapiActor?.account?.homePage, learner,
]);

function save(changes) {
  if (JSON.stringify({ ...session, ...changes }) === JSON.stringify(session)) return;
  Object.assign(session, changes, { saved: Date.now() });
  keep();
}

function keep() {
  if (WRAPPED) return;
  const text = JSON.stringify(session);
  if (session.learner) ifPossible(() => localStorage.setItem(storageKey(session.learner), text));
  write("Eval_Session", text);
  // The player saves its variables only when the slide changes.
  ifPossible(() => window.DS.resumer.savePresentationData());
}

/** With no learner id, storage cannot tell two people apart, so only the course can resume. */
function savedSession() {
  const learner = learnerId();
  const stored = learner && ifPossible(() => localStorage.getItem(storageKey(learner)));
  return [read("Eval_Session"), stored]
    .map((text) => ifPossible(() => JSON.parse(text)))
    .filter((found) => found?.id && found.learner === learner)
    .sort((a, b) => b.tryNumber - a.tryNumber || b.saved - a.saved)[0] ?? null;
}

function beginSession(tryNumber, best) {
  session = { tryNumber, best, learner: learnerId() };
  save({ id: uuid() });
}

let hearParent = null;

/** There is no falling back on an anonymous session here, because its grade would be lost. */
async function askParent(fresh) {
  let repeat;
  const answer = await new Promise((resolve) => {
    const ask = () => parent.postMessage({ greenroom: "course", ...(fresh && { fresh }) }, ORIGIN);
    hearParent = resolve;
    // The parent may not be listening yet. Asking twice for a fresh try could spend two.
    if (!fresh) repeat = setInterval(ask, SECOND / 2);
    setTimeout(resolve, parent === window ? 0 : 15 * SECOND);
    ask();
  });
  clearInterval(repeat);
  if (answer?.greenroom !== "session") {
    throw new Error(answer?.detail ?? words.relaunch);
  }
  const { session_id: id, try_number: tryNumber } = answer;
  session = { id, tryNumber, learner: null, evaluator: LAUNCH, scenario: LAUNCH };
}

/** A script tag in the page runs before the player, or its driver, has started. */
async function playerStarted() {
  const driverDue = () => window.IsLoaded && !window.globals?.tinCanPresent && !xapiActor;
  const ready = () => window.GetPlayer && (WRAPPED || !driverDue() || driverRuns());
  for (let waits = 0; waits < 100 && !ready(); waits++) await sleep(SECOND / 10);
}

let joining = null;

function join() {
  joining ??= (async () => {
    await started;
    if (WRAPPED) await askParent(false);
    else if (!(session ??= savedSession())) beginSession(1);
    hosted.forEach(introduce);
  })().catch((problem) => {
    joining = null;
    throw problem;
  });
  return joining;
}
