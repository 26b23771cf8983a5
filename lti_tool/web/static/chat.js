// The conversation page: sending actions, each exactly once, and never losing what was typed.
import { recall, remember } from "./memory.js";
import { request } from "./request.js";
import { draw, scrollToEnd, showWaiting } from "./transcript.js";

const byId = (id) => document.getElementById(id);
const setup = JSON.parse(byId("setup").textContent);
const personalInfo = setup.personalInfo.map((pattern) => new RegExp(pattern, "i"));
const box = byId("message");
const DRAFT = `draft:${setup.attempt}`;
const UNANSWERED = `unanswered:${setup.attempt}`;

let screen = setup.screen;
let busy = false;
// Sent, with no answer yet. It keeps its key, so the server acts on it once however often it goes.
let unanswered = recall(UNANSWERED);

function show(next) {
  screen = next;
  draw(screen, setup, (move) => act({ type: "pick", move }, screen.unread));
  if (screen.ended) dispatchEvent(new Event("greenroom:ended"));
}

function setDraft(text) {
  if (box.value !== text) box.value = text;
  remember(DRAFT, text);
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

function setBusy(value) {
  busy = value;
  for (const id of ["send", "hint", "leave"]) byId(id).setAttribute("aria-disabled", value);
}

function giveBack(text) {
  if (text) setDraft([text, box.value].filter(Boolean).join("\n"));
}

async function act(action, bubble) {
  if (busy) return;
  setBusy(true);
  byId("problem").textContent = "";
  if (JSON.stringify(unanswered?.action) !== JSON.stringify(action)) {
    unanswered = { key: crypto.randomUUID(), action };
  }
  remember(UNANSWERED, unanswered);
  showWaiting(bubble);
  try {
    const next = await request(setup.url, setup.words.offline, unanswered);
    // A message that was set aside is kept nowhere else, and may need only a word changed.
    if (next.lines.at(-1).speaker === "notice" && !next.unread) giveBack(action.text);
    unanswered = null;
    showWaiting(null);
    show(next);
    if (next.ended) byId("finished").firstElementChild.focus();
    else if (action.type === "pick") box.focus();
  } catch (error) {
    showWaiting(null);
    byId("problem").textContent = error.message;
    giveBack(action.text);
    // Another tab may have moved the conversation on, or ended it.
    if (error.status === 409) await request(setup.screenUrl).then(show, () => {});
  }
  remember(UNANSWERED, null);
  setBusy(false);
}

function objection(text) {
  if ([...text].length > setup.maxMessage) return setup.words.tooLong;
  const personal = screen.blocks_personal_info && personalInfo.some((each) => each.test(text));
  return personal ? setup.words.personalInfo : "";
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  box.focus();
  const text = box.value.trim();
  if (busy || !text) return;
  if ((byId("problem").textContent = objection(text))) return;
  setDraft("");
  act({ type: "say", text }, text);
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});
box.addEventListener("input", () => setDraft(box.value));
// Keeps the focus in the box, and so keeps a phone's keyboard open.
byId("send").addEventListener("mousedown", (event) => event.preventDefault());
byId("hint").addEventListener("click", () => act({ type: "hint" }));
byId("end").addEventListener("click", () => act({ type: "end" }));
for (const button of document.querySelectorAll("[data-opens]")) {
  button.addEventListener("click", () => {
    if (button.ariaDisabled !== "true") byId(button.dataset.opens).showModal();
  });
}
// The keyboard, a longer draft or a message takes room from the conversation.
const scroll = byId("scroll");
let height = 0;
new ResizeObserver(() => {
  const wasAtEnd = scroll.scrollTop + height >= scroll.scrollHeight - 8;
  if (wasAtEnd || !height) scrollToEnd();
  height = scroll.clientHeight;
}).observe(scroll);

show(screen);
setDraft(recall(DRAFT) ?? box.value);
if (unanswered) act(unanswered.action, unanswered.action.text);
if (matchMedia("(pointer: fine)").matches) box.focus();
