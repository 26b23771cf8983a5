// Greenroom's bridge for Articulate Storyline: it submits a course's variables, writes the result
// back into variables, and reports the score to the course's LMS. The guide is docs/storyline.md.
(() => {
  "use strict";

  // A trigger on the slide master loads this again on every slide.
  if (window.Greenroom?.submit) return;

  const script = document.currentScript;
  const ORIGIN = new URL(script.src).origin;
  const REPORTS = script.dataset.report ?? "result";
  const QUERY = new URLSearchParams(location.search);
  const WRAPPED = QUERY.get("greenroom") === "launch" || location.ancestorOrigins?.[0] === ORIGIN;
  const LAUNCH = "launch";
  const KINDS = ["scenario", "evaluator"];
  const SECOND = 1000;

  // ---- Words. They are here because they are needed when the server cannot be reached.

  const WORDS = {
    en: {
      unreachable: "Greenroom could not be reached. Check your connection, then try again.",
      relaunch: "Open this course again from its link in your LMS.",
      missing: "This course is missing these variables: {names}.",
      noKey: "An embed key is needed, unless the course is opened by LTI.",
      noStage: 'There is no stage "{stage}". The stages are: {names}.',
    },
    es: {
      unreachable: "No se pudo conectar con Greenroom. Comprueba tu conexi\u00f3n y vuelve a intentarlo.",
      relaunch: "Vuelve a abrir este curso desde su enlace en tu LMS.",
      missing: "A este curso le faltan estas variables: {names}.",
      noKey: "Hace falta una clave de inserci\u00f3n, salvo que el curso se abra por LTI.",
      noStage: 'No existe la etapa "{stage}". Las etapas son: {names}.',
    },
    fr: {
      unreachable: "Greenroom est injoignable. V\u00e9rifiez votre connexion, puis r\u00e9essayez.",
      relaunch: "Rouvrez ce cours depuis son lien dans votre LMS.",
      missing: "Il manque ces variables dans ce cours : {names}.",
      noKey: "Il faut une cl\u00e9 d'int\u00e9gration, sauf si le cours est ouvert par LTI.",
      noStage: 'Il n\'y a pas d\'\u00e9tape "{stage}". Les \u00e9tapes sont : {names}.',
    },
  };
  const LANGUAGE = script.dataset.language || navigator.language;
  const words = WORDS[LANGUAGE.toLowerCase().split(/[-_]/)[0]] ?? WORDS.en;
  const say = (name, values) => words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const warn = (problem) => console.warn("Greenroom:", problem.message ?? problem);

  /** For what may be absent or forbidden: storage, stored JSON, the player's private parts. */
  function ifPossible(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }

  // crypto.randomUUID is absent from pages served over plain HTTP.
  function uuid() {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }

  // ---- The course's variables

  const BLANK = {
    Eval_Pass: false, Eval_Score: 0, Eval_Feedback: "", Eval_Error: "", Eval_Waiting: "",
    Scenario_Pass: false, Scenario_Score: 0, Overall_Pass: false, Overall_Score: 0,
    Scenario_Status: "", Overall_Status: "", Eval_Status: "",
  };
  const EXPECTED = ["Eval_Pass", "Eval_Score", "Eval_Feedback", "Eval_Status", "Eval_Error"];
  const EXPECTED_IF_LINKED = ["Overall_Pass", "Overall_Score"];
  const SCORM_12_FEEDBACK = 1500;

  const read = (name) => window.GetPlayer?.().GetVar(name) ?? null;

  function write(name, value) {
    if (read(name) !== null) window.GetPlayer().SetVar(name, value);
  }

  const clearVariables = () => Object.entries(BLANK).forEach((pair) => write(...pair));

  /** A trigger fires only on a change, and the status may be the same as last time. */
  function announce(name, status) {
    write(name, "submitting");
    write(name, status);
  }

  /** A sentence naming the variables that the course lacks, or "". */
  function lacking(names) {
    const missing = names.filter((name) => read(name) === null);
    return missing.length ? say("missing", { names: missing.join(", ") }) : "";
  }

  // Storyline drops whatever lies between < and >, and shows entities undecoded. The full-width
  // brackets look closer than these, but are empty boxes on a computer with no CJK font.
  const displayable = (text) => text.replace(/</g, "\u02c2").replace(/>/g, "\u02c3");

  // Every variable goes into the resume data, and past 4,096 characters SCORM 1.2 saves none of it.
  function fitted(text) {
    if (window.objLMS?.Standard !== "SCORM" || text.length <= SCORM_12_FEEDBACK) return text;
    return `${text.slice(0, SCORM_12_FEEDBACK - 1).replace(/\s+\S*$/, "")}\u2026`;
  }

  /** The score and verdict of a result, unless it is provisional or scoreless. */
  function gradeOf(result) {
    if (!result || result.provisional || typeof result.score !== "number") return null;
    return { score: Math.round(result.score * 100) / 100, passed: result.passed ?? null };
  }

  function writeGrade(prefix, grade) {
    if (!grade) return;
    if (grade.passed !== null) write(`${prefix}_Pass`, grade.passed);
    write(`${prefix}_Score`, grade.score);
  }

  // ---- The course's own LMS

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

  // ---- The session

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

  // ---- Greenroom's API

  /** One request. Its status is 0 if no whole answer came. */
  async function exchange(path, body) {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), (body ? 150 : 20) * SECOND);
    try {
      const response = await fetch(`${ORIGIN}/api/v1/${path}`, {
        credentials: "omit",
        cache: "no-store",
        signal: stop.signal,
        headers: { "Accept-Language": LANGUAGE, ...(body && { "Content-Type": "application/json" }) },
        ...(body && { method: "POST", body: JSON.stringify(body) }),
      });
      const wait = Number(response.headers.get("Retry-After"));
      return { status: response.status, wait, data: await response.json() };
    } catch {
      return { status: 0 };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Every request is safe to repeat, so a dropped or throttled one is. */
  async function call(path, { body, pauses = [1, 2, 4] } = {}) {
    const { status, wait, data } = await exchange(path, body);
    if (status >= 200 && status < 300) return data;
    if (pauses.length && (status === 0 || (status === 429 && wait <= 30))) {
      await sleep((wait || pauses[0]) * SECOND);
      return call(path, { body, pauses: pauses.slice(1) });
    }
    throw Object.assign(new Error(data?.detail ?? words.unreachable), { status });
  }

  function pathOf(kind, key) {
    if (!key) throw new Error(words.noKey);
    return `${kind}s/${encodeURIComponent(key)}`;
  }

  async function describe(key) {
    if (key === LAUNCH) await join();
    return call(pathOf("evaluator", key) + (key === LAUNCH ? `?session_id=${session.id}` : ""));
  }

  // ---- Results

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

  // ---- One thing at a time, so that a late reply never overwrites a newer one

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

  // ---- What triggers call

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

  // ---- Greenroom's own pages: web objects inside the course, and the page that wraps it

  const hosted = new Set();

  function introduce(frame) {
    if (frame.closed) return hosted.delete(frame);
    const message = !session ? { greenroom: "wait" } : {
      greenroom: "session",
      session_id: session.id,
      learner: session.learner,
      try_number: session.tryNumber,
    };
    frame.postMessage(message, ORIGIN);
  }

  addEventListener("message", ({ origin, source, data }) => {
    if (origin !== ORIGIN || !source) return;
    const type = data?.greenroom;
    if (source === parent) {
      if (type === "session" || type === "refused") hearParent?.(data);
    } else if (type === "hello") {
      hosted.add(source);
      introduce(source);
      if (!session) join().catch(showError);
    } else if (type === "changed" && KINDS.includes(data.kind)) {
      enqueue(async () => {
        await join();
        freshAt = 0;
        await refreshBoth({ [data.kind]: data.key });
      });
    }
  });

  // ---- Starting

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
})();
