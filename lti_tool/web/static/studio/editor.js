// The editor's page: saving as it is typed in, and never leaving before that is done.
import { post } from "./post.js";

const byId = (id) => document.getElementById(id);
const form = byId("draft");
const PAUSE = 600;
const RETRY = 5000;
let dirty = "dirty" in form.dataset;
let leaving = false;
let saving = null;
let timer;

function showErrors(errors) {
  for (const place of form.querySelectorAll("[data-error]")) {
    const error = errors[place.dataset.error];
    place.textContent = error?.text ?? "";
    place.classList.toggle("mild", !!error?.mild);
    const input = byId(place.dataset.error);
    if (input?.ariaInvalid) input.ariaInvalid = !!error && !error.mild;
    if (error && !error.mild) reveal(place);
  }
}

function reveal(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

// On a narrow screen the sections are one row, which scrolls.
function centreSection() {
  const current = document.querySelector("#outline [aria-current]");
  const row = current.closest("ul");
  row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
}

function show(answer) {
  form.elements.revision.value = answer.revision;
  byId("undo").disabled = !answer.canUndo;
  byId("redo").disabled = !answer.canRedo;
  byId("behind").hidden = !answer.isBehind;
  document.querySelector("h1").textContent = answer.title;
  // The server has escaped every word in these, as on any other page.
  byId("state").innerHTML = answer.state;
  if (!byId("outline").matches(":focus-within, :active")) byId("outline").innerHTML = answer.outline, centreSection();
  if (!byId("stale").matches(":focus-within, :active")) byId("stale").innerHTML = answer.stale;
  showErrors(answer.errors);
  for (const frame of form.querySelectorAll("iframe[data-follows]")) {
    const source = byId(frame.dataset.follows);
    frame.hidden = !source.value;
    if (source.value !== (frame.shown ?? source.defaultValue)) frame.src = `${frame.src}`;
    frame.shown = source.value;
  }
}

// Signing in again, in another tab, can leave this page with a token that no longer fits.
async function renewToken() {
  const response = await fetch(form.getAttribute("action"), { redirect: "error" });
  const selector = "meta[name=csrf-token]";
  const { content } = new DOMParser().parseFromString(await response.text(), "text/html").querySelector(selector);
  document.querySelector(selector).content = content;
  for (const input of document.getElementsByName("csrf_token")) input.value = content;
}

async function send() {
  dirty = false;
  const data = new FormData(form);
  for (const { name } of form.querySelectorAll("[data-unsaved]")) data.delete(name);
  try {
    show(await post(form.getAttribute("action"), data));
    byId("trouble").textContent = "";
    if (!dirty) byId("saving").textContent = form.dataset.saved;
    return true;
  } catch (error) {
    dirty = true;
    // The server draws the clash, with all that was typed still in the form.
    if (error.status === 409) return (leaving = true), form.submit(), false;
    byId("saving").textContent = form.dataset.unsaved;
    byId("trouble").textContent = error.message;
    if (error.status === 401) await renewToken().catch(() => {});
    timer = setTimeout(save, RETRY);
    return false;
  }
}

/** Says whether all is saved. One save goes at a time, since each builds on the last. */
async function save() {
  clearTimeout(timer);
  while (saving || dirty) {
    if ("held" in form.dataset) return false;
    if (!(await (saving ??= send().finally(() => (saving = null))))) return false;
  }
  return true;
}

form.addEventListener("input", ({ target }) => {
  if (target.form !== form || "unsaved" in target.dataset) return;
  dirty = true;
  byId("saving").textContent = "held" in form.dataset ? form.dataset.unsaved : form.dataset.saving;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
});

form.addEventListener("change", ({ target }) => {
  if (target.files?.[0]?.size > form.dataset.mostBytes) {
    target.value = "";
    byId("trouble").textContent = form.dataset.tooLarge;
    byId("trouble").scrollIntoView({ block: "nearest" });
  }
  if (target.dataset.presses && target.value) byId(target.dataset.presses).click();
});

document.addEventListener("submit", async (event) => {
  if (leaving || (event.target === form && "held" in form.dataset)) return void (leaving = true);
  event.preventDefault();
  const { target, submitter } = event;
  const onlyEnter = target === form && submitter?.hidden;
  if (!(await save()) || onlyEnter) return;
  leaving = true;
  // A form ignores a request to submit while its own event is still being handled.
  setTimeout(() => target.requestSubmit(submitter));
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !(dirty || saving) || "held" in form.dataset || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (await save()) location.assign(link.href);
});

// Inside a text box, the browser's own undo is the one that people expect.
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=checkbox])");
  if (typing || !(event.ctrlKey || event.metaKey)) return;
  const button = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (button) event.preventDefault(), byId(button)?.click();
});

addEventListener("beforeunload", (event) => (dirty || saving) && !leaving && event.preventDefault());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

centreSection();
for (let name = form.dataset.focus; name; name = name.split(".").slice(0, -1).join(".")) {
  const asked = byId(name);
  if (!asked || !form.contains(asked)) continue;
  reveal(asked);
  asked.scrollIntoView({ block: "center" });
  (asked.querySelector("input, textarea, select") ?? asked).focus({ preventScroll: true });
  break;
}
