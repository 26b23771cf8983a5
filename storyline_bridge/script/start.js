// Picking up where the course left off.

const started = playerStarted();

enqueue(async () => {
  await started;
  if (WRAPPED) {
    // The player resumes from this browser's storage, which may hold someone else's result.
    clearVariables();
    await join().catch(showError);
  } else {
    session ??= savedSession();
  }
  // The course was closed while it was submitting.
  if (!underWay.size && read("Eval_Status") === "submitting") write("Eval_Status", "");
  if (!session) return;
  // It may have been found in only one of its two places.
  keep();
  // A player that starts without resume data has just reset the LMS's status.
  report();
  await refreshBoth();
});

window.submitEvaluator = submit;
window.Greenroom = { submit, check, tryAgain, describe: (key) => describe(key ?? defaultKey()) };
