// The tools beside a preview. They work the student's own pages, as a student would.
import { request } from "../request.js";
import { post } from "./post.js";

const byId = (id) => document.getElementById(id);
const frame = byId("preview");
const words = frame.dataset;
const inside = (id) => frame.contentDocument?.getElementById(id);
const attempt = () => frame.contentWindow.location.pathname.match(/\/attempts\/([\w-]+)/)?.[1];
const advise = (text) => (byId("advice").textContent = text);

let shown = {};
let following = Promise.resolve();

async function catchUp() {
  const id = attempt();
  const after = id === shown.id ? shown.count : 0;
  const query = new URLSearchParams(id ? { attempt: id, after } : {});
  const { steps, count, changed } = await request(`${words.inspect}?${query}`, words.offline);
  byId("changed").hidden = !changed;
  shown = { id, count };
  const list = byId("steps");
  if (!after) list?.replaceChildren();
  if (!list || count === after) return;
  for (const earlier of list.querySelectorAll("details")) earlier.open = false;
  list.insertAdjacentHTML("afterbegin", steps);
  list.closest(".inspector").scrollTop = 0;
}

function follow() {
  following = following.then(catchUp).catch((error) => advise(error.message));
}

function watch() {
  advise("");
  follow();
  if (inside("lines")) new MutationObserver(follow).observe(inside("lines"), { childList: true });
}

function showTheWayIn() {
  advise(words.notNow);
  frame.contentDocument.querySelector(".primary")?.focus();
}

function fill(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input"));
}

function offer({ text, fields }) {
  if (fields) {
    for (const [key, value] of Object.entries(fields)) fill(inside(`field-${key}`), value);
    return inside(`field-${Object.keys(fields)[0]}`)?.focus();
  }
  if (inside("message").checkVisibility()) {
    fill(inside("message"), text);
    return inside("message").focus();
  }
  [...inside("moves").querySelectorAll("button")].find((option) => option.textContent === text)?.focus();
  advise(words.pick.replace("{option}", () => text));
}

byId("suggest").addEventListener("click", async ({ currentTarget: button }) => {
  const page = frame.contentDocument;
  const part = inside("composer") ? "scenario" : inside("work") && "evaluator";
  if (!part) return showTheWayIn();
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  advise(words.thinking);
  try {
    const suggestion = await post(words.suggest, new URLSearchParams({ attempt: attempt(), part }));
    advise("");
    if (page === frame.contentDocument) offer(suggestion);
  } catch (error) {
    advise(error.message);
  }
  button.ariaDisabled = null;
});

function onToTheDebrief() {
  if (!inside("finished").hidden) inside("finished").querySelector("a").click();
}

byId("complete").addEventListener("click", () => {
  advise("");
  if (inside("work")) return frame.contentDocument.querySelector("#work button").click();
  if (!inside("composer")) return showTheWayIn();
  if (!inside("finished").hidden) return onToTheDebrief();
  if (inside("send").ariaDisabled === "true") return advise(words.busy);
  inside("end").click();
  // The player has now disabled its buttons, and enables them when it has had its answer.
  const answered = new MutationObserver(() => {
    answered.disconnect();
    onToTheDebrief();
  });
  answered.observe(inside("send"), { attributeFilter: ["aria-disabled"] });
});

frame.addEventListener("load", watch);
if (frame.contentDocument.readyState === "complete" && attempt()) watch();
document.addEventListener("visibilitychange", () => document.hidden || follow());
request(byId("checks").dataset.url, words.offline).then(
  ({ checks }) => (byId("checks").innerHTML = checks),
  (error) => (byId("checks").textContent = error.message),
);
