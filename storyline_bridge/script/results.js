// Reading results into the variables.

/** The reply that the variables now show, for each kind. */
let shown = {};

function standing(kind, reply) {
  if (kind === "evaluator") return { status: reply.status, own: gradeOf(reply) };
  const { ended, result } = reply;
  if (!result) return { status: ended ? "waiting" : "", own: null };
  return { status: result.provisional ? "needs_review" : "scored", own: gradeOf(result) };
}

function overallStatus(kind, reply) {
  if (reply.overall) return reply.overall.provisional ? "needs_review" : "scored";
  const { status, own } = standing(kind, reply);
  // Where scores are forbidden, no combined score will ever come.
  return status === "scored" && !own ? "scored" : "waiting";
}

function isPending([kind, reply]) {
  const { status } = standing(kind, reply);
  if (status === "scored") return reply.linked && overallStatus(kind, reply) !== "scored";
  return status === "waiting" || status === "needs_review";
}

function show(kind, reply) {
  const { status, own } = standing(kind, reply);
  const isEvaluator = kind === "evaluator";
  const prefix = isEvaluator ? "Eval" : "Scenario";
  shown[kind] = reply;
  writeGrade(prefix, own);
  if (isEvaluator) {
    const missing = lacking([...EXPECTED, ...(reply.linked ? EXPECTED_IF_LINKED : [])]);
    if (missing) warn(missing);
    write("Eval_Feedback", displayable(fitted(reply.feedback ?? "")));
    write("Eval_Error", missing);
    write("Eval_Waiting", reply.waiting_for ?? "");
  }
  writeGrade("Overall", gradeOf(reply.overall));
  if (reply.linked) save({ grade: gradeOf(reply.overall) });
  // Beside an evaluator that it is not linked to, a conversation is practice.
  else if (own && (isEvaluator || !session.evaluator)) save({ grade: own });
  // Before the status, whose trigger may close the course.
  report();
  if (reply.linked) write("Overall_Status", overallStatus(kind, reply));
  if (status) announce(`${prefix}_Status`, status);
  pollDelay = FIRST_POLL;
}

/** Follows `key` from now on, unless this session has nothing under it. */
async function refresh(kind, key, pauses) {
  if (!key) return;
  try {
    const reply = await call(`${pathOf(kind, key)}/sessions/${session.id}`, { pauses });
    save({ [kind]: key });
    if (JSON.stringify(reply) !== JSON.stringify(shown[kind])) show(kind, reply);
  } catch (problem) {
    if (problem.status !== 404) throw problem;
    if (key === session[kind]) delete shown[kind];
  }
}

/** While a reading is unfinished, the new keys that it was for. Polling tries it again. */
let unread = null;

/** Either part's result can change the other's. The evaluator's status is written last. */
async function refreshBoth(keys, pauses) {
  unread = { ...unread, ...keys };
  for (const kind of KINDS) await refresh(kind, unread[kind] ?? session[kind], pauses);
  unread = null;
}
