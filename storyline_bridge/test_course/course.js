// The slides and triggers that an author would make, built from the evaluator's own fields.
"use strict";

const RESULTS = {
  Eval_Status: "", Eval_Pass: false, Eval_Score: 0, Eval_Feedback: "", Eval_Error: "",
  Eval_Waiting: "",
  Scenario_Status: "", Scenario_Pass: false, Scenario_Score: 0,
  Overall_Status: "", Overall_Pass: false, Overall_Score: 0,
};
const MESSAGES = {
  submitting: () => "Sending your work…",
  stored: () => "Saved. Carry on when you are ready.",
  waiting: () => player.GetVar("Eval_Waiting") === "ai_service"
    ? "Your work is in. The AI service is busy, and the result will show here."
    : "Saved. Your work will be marked once the conversation is over.",
  needs_review: () => "Your work is in. An instructor will check it, and the result will show here.",
  scored: () => `Marked. ${player.GetVar("Eval_Feedback")}`,
  error: () => player.GetVar("Eval_Error"),
};

const query = new URLSearchParams(location.search);
const key = query.get("key") ?? undefined;
const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function say(text, status) {
  Object.assign(byId("message"), { textContent: text, className: status });
}

/** This page runs a script from the address that its link gives, so only this computer's will do. */
function toolOrigin() {
  try {
    const { protocol, hostname, origin } = new URL(query.get("greenroom_url"));
    const loopback = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
    return loopback && /^https?:$/.test(protocol) ? origin : null;
  } catch {
    return null;
  }
}

function declareResults() {
  for (const [name, value] of Object.entries(RESULTS)) {
    variables.set(name, value);
    const heading = element("th", { scope: "row" }, name);
    byId("variables").append(element("tr", {}, heading, element("td", { id: name }, `${value}`)));
  }
  addEventListener("variable", ({ detail: { name, value } }) => {
    if (name in RESULTS) byId(name).textContent = value;
    if (name === "Eval_Status") say(MESSAGES[value]?.() ?? "", value);
  });
}

function textEntry({ key, label, required, variable }) {
  if (!variables.has(variable)) variables.set(variable, "");
  const onblur = ({ target }) => player.SetVar(variable, target.value);
  const id = `field-${key}`;
  return element(
    "p", {},
    element("label", { htmlFor: id }, required ? label : `${label} (optional)`),
    element("textarea", { id, required, rows: 5, onblur }),
  );
}

function stageSlide(stage, fields) {
  const final = stage === "final";
  const entries = fields.filter((field) => field.variable && field.stage === stage).map(textEntry);
  if (!final && !entries.length) return "";
  const button = element(
    "button",
    { type: "button", className: final ? "primary" : "" },
    final ? "Submit" : `Save ${stage.replace(/[-_]/g, " ")}`,
  );
  button.onclick = () => submitEvaluator(key, { stage });
  return element("div", { className: "card" }, ...entries, button);
}

function showConversation(tool, scenario) {
  const page = `${encodeURIComponent(scenario)}?part=scenario`;
  const frame = element("iframe", { src: `${tool}/e/${page}`, title: "The conversation" });
  byId("conversation").append(frame);
  byId("conversation").hidden = false;
}

async function start() {
  declareResults();
  const tool = toolOrigin();
  if (!tool) throw new Error("This page needs a greenroom_url that is on this computer.");
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("The bridge script could not be loaded."));
    document.head.append(element("script", { src: `${tool}/bridge.js`, onload, onerror }));
  });
  if (query.get("scenario")) showConversation(tool, query.get("scenario"));
  const { title, stages, fields } = await Greenroom.describe(key);
  byId("title").textContent = title;
  byId("stages").append(...stages.map((stage) => stageSlide(stage, fields)));
  Object.assign(byId("again"), { hidden: false, onclick: () => Greenroom.tryAgain() });
}

start().catch((problem) => say(problem.message, "error"));
