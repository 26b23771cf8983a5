// What triggers call.

const defaultKey = () => (WRAPPED ? LAUNCH : session?.evaluator);

function fieldsFor(evaluator, stage) {
  if (!evaluator.stages.includes(stage)) {
    throw new Error(say("noStage", { stage, names: evaluator.stages.join(", ") }));
  }
  const mapped = evaluator.fields.filter(
    (field) => field.variable && (stage === "final" || field.stage === stage),
  );
  const missing = lacking(mapped.map((field) => field.variable));
  if (missing) throw new Error(missing);
  // A resumed course may have lost an earlier stage's text, which the server still has.
  const sent = mapped.filter((field) => field.stage === stage || read(field.variable) !== "");
  return Object.fromEntries(sent.map((field) => [field.key, String(read(field.variable))]));
}

let freshAt = 0;

function submit(key, options) {
  const stage = options?.stage ?? "final";
  const final = stage === "final";
  // A text entry writes its variable only when it loses focus.
  if (document.activeElement?.matches("input, textarea")) document.activeElement.blur();
  write("Eval_Status", "submitting");
  return requested(`submit ${key} ${stage}`, async () => {
    write("Eval_Error", "");
    write("Eval_Status", "submitting");
    freshAt = 0;
    await join();
    key ??= defaultKey();
    const fields = fieldsFor(await describe(key), stage);
    save({ evaluator: key });
    const body = {
      session_id: session.id,
      try_number: session.tryNumber,
      fields,
      final,
      ...(!final && { stage }),
      ...(session.learner && { learner: session.learner }),
    };
    const reply = await call(`${pathOf("evaluator", key)}/submit`, { body });
    show("evaluator", reply);
    return reply;
  });
}

const check = (key) => requested(`check ${key}`, async () => {
  await join();
  delete shown.evaluator;
  await refreshBoth({ evaluator: key });
  return shown.evaluator ?? null;
});

const tryAgain = () => requested("try again", async () => {
  // The first click of a double click is finished before the second comes.
  if (Date.now() - freshAt < SECOND) return session.tryNumber;
  await join();
  if (WRAPPED) await askParent(true);
  else beginSession(session.tryNumber + 1, better(session.best, session.grade));
  freshAt = Date.now();
  shown = {};
  unread = null;
  reported = null;
  clearVariables();
  hosted.forEach(introduce);
  return session.tryNumber;
});
