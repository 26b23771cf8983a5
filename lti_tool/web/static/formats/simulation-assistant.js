// The assistant's own panel.
import { act, objection, setup, watch } from "../chat.js";
import { byId, make } from "./simulation-parts.js";

const sheet = byId("assistant");
const box = byId("aside-message");
const problem = byId("aside-problem");

function open() {
  if (!sheet.open) sheet.showModal();
  box.focus();
}

function line({ name, text }) {
  const speaker = make("span", { className: "unseen" }, name ?? setup.speakers.learner);
  return make("li", { className: name ? "line actor" : "line learner" }, speaker, make("p", { lang: setup.language }, text));
}

async function ask(event) {
  event.preventDefault();
  const text = box.value.trim();
  if (!text || box.readOnly || (problem.textContent = objection(text))) return;
  box.readOnly = true;
  const taken = await act({ type: "do", command: "ask", text });
  box.readOnly = false;
  if (!taken) problem.textContent = byId("problem").textContent;
  else if (!problem.textContent) box.value = "";
}

function draw({ screen, added, resuming }) {
  const fresh = screen.aside.slice(byId("aside").children.length);
  byId("aside").append(...fresh.map(line));
  if (sheet.open) problem.textContent = added.find(({ speaker }) => speaker === "notice")?.text ?? "";
  // It can also be asked from the main box, with `@`.
  if (fresh.length && !resuming) open();
  sheet.scrollTop = sheet.scrollHeight;
}

if (sheet) {
  // The command needs a question, so its button opens the panel and sends nothing.
  const intercept = (event) => {
    if (event.target.dataset.id !== "ask") return;
    event.stopPropagation();
    open();
  };
  byId("commands").addEventListener("click", intercept, { capture: true });
  byId("aside-composer").addEventListener("submit", ask);
  sheet.addEventListener("close", () => byId("message").focus());
  addEventListener("greenroom:streaming", ({ detail: { text } }) => {
    byId("aside-streaming").firstElementChild.textContent = text ?? "";
    byId("aside-streaming").hidden = !text;
    sheet.scrollTop = sheet.scrollHeight;
  });
  watch(draw);
}
