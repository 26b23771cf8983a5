// Reporting to the course's own LMS or LRS.

const driverRuns = () => Boolean(window.IsLoaded?.());

/** An xAPI publish never starts its driver. A cmi5 launch, known by `fetch`, does. */
const xapiActor = QUERY.has("endpoint") && !QUERY.has("fetch")
  ? ifPossible(() => agent(JSON.parse(QUERY.get("actor"))))
  : null;

/** Launch links often describe the actor as xAPI 0.9 did, with lists and older names. */
function agent(given) {
  const first = (key) => [given[key]].flat()[0];
  const key = ["account", "mbox", "mbox_sha1sum", "openid"].find(first);
  if (!key) return null;
  const id = first(key);
  const value = key !== "account" ? id : {
    homePage: id.homePage ?? id.accountServiceHomePage,
    name: id.name ?? id.accountName,
  };
  return { objectType: "Agent", name: first("name"), [key]: value };
}

function learnerId() {
  if (driverRuns()) return String(window.GetStudentID() ?? "") || null;
  const { account, mbox, mbox_sha1sum, openid } = xapiActor ?? {};
  return account?.name ?? mbox ?? mbox_sha1sum ?? openid ?? null;
}

function better(one, other) {
  if (!one || !other) return one ?? other;
  if (one.passed !== other.passed) return one.passed ? one : other;
  return one.score > other.score ? one : other;
}

// These are the window's own functions: inside an LMS's frame, `lmsAPI` does not have them.
function reportToDriver({ score, passed }) {
  // Always out of 100, because the driver takes score / 100 for the scaled score.
  if (!window.SetScore(score, 100, 0)) warn("The LMS did not take the score.");
  if (REPORTS === "result" && passed !== null) {
    const setStatus = () => (passed ? window.SetPassed() : window.SetFailed());
    // The player knows nothing of this verdict, and on leaving would reset it to incomplete.
    window.ResetStatus = setStatus;
    setStatus();
  }
  window.CommitData();
}

async function reportToLrs({ score, passed }) {
  // The id is kept with the session, so that sending again never makes a second statement.
  const about = `${score} ${passed}`;
  if (session.statement?.about !== about) save({ statement: { about, id: uuid() } });
  const { id } = session.statement;
  const decided = REPORTS === "result" && passed !== null;
  const verb = !decided ? "scored" : passed ? "passed" : "failed";
  const registration = QUERY.get("registration");
  const address = `${QUERY.get("endpoint").replace(/\/?$/, "/")}statements?statementId=${id}`;
  const response = await fetch(address, {
    method: "PUT",
    keepalive: true,
    headers: {
      "Content-Type": "application/json",
      "X-Experience-API-Version": "1.0.3",
      ...(QUERY.get("auth") && { Authorization: QUERY.get("auth") }),
    },
    body: JSON.stringify({
      id,
      actor: xapiActor,
      verb: { id: `http://adlnet.gov/expapi/verbs/${verb}`, display: { "en-US": verb } },
      object: { id: QUERY.get("activity_id") || location.origin + location.pathname },
      result: {
        score: { raw: score, min: 0, max: 100, scaled: Math.round(score * 100) / 10000 },
        ...(decided && { success: passed }),
      },
      ...(registration && { context: { registration } }),
    }),
  });
  if (!response.ok && response.status !== 409) {
    throw new Error(`The LRS answered ${response.status}.`);
  }
}

let reported = null;

/** An LMS holds one result, so it gets the best try. An LRS gets a statement for each. */
function report() {
  if (WRAPPED || REPORTS === "none") return;
  const grade = driverRuns() ? better(session.best, session.grade) : xapiActor && session.grade;
  if (!grade || JSON.stringify(grade) === reported) return;
  reported = JSON.stringify(grade);
  if (driverRuns()) return reportToDriver(grade);
  reportToLrs(grade).catch((problem) => {
    warn(problem);
    reported = null;
    pollLater();
  });
}
