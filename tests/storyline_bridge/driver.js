// The functions that a Storyline publish's driver puts on the course's window, over the SCORM API
// of the page above. Like the player, it resets the status on leaving and on starting afresh.
(() => {
  const is2004 = Boolean(parent.API_1484_11);
  const api = parent.API_1484_11 ?? parent.API;
  const call = (name, ...values) => api[is2004 ? name : `LMS${name}`](...values);
  const set = (name, value) => call("SetValue", name, String(value)) === "true";
  const core = is2004 ? "cmi" : "cmi.core";
  const setVerdict = (verdict) => is2004
    ? set("cmi.success_status", verdict) && set("cmi.completion_status", "completed")
    : set("cmi.core.lesson_status", verdict);

  Object.assign(window, {
    objLMS: { Standard: is2004 ? "SCORM2004" : "SCORM" },
    IsLoaded: () => true,
    GetStudentID: () => call("GetValue", is2004 ? "cmi.learner_id" : "cmi.core.student_id"),
    SetScore: (raw, max, min) =>
      Object.entries({ raw, max, min, ...(is2004 && { scaled: raw / 100 }) })
        .every(([name, value]) => set(`${core}.score.${name}`, value)),
    SetPassed: () => setVerdict("passed"),
    SetFailed: () => setVerdict("failed"),
    ResetStatus: () => is2004
      ? set("cmi.success_status", "unknown") && set("cmi.completion_status", "incomplete")
      : set("cmi.core.lesson_status", "incomplete"),
    CommitData: () => call("Commit", "") === "true",
    leave() {
      window.ResetStatus();
      window.CommitData();
    },
  });

  call("Initialize", "");
  window.ResetStatus();
})();
