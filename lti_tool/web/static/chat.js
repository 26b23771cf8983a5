// The player: sending actions, each exactly once, and never losing what was typed.
// A format's own piece, the clock and the voice import what is exported here.
import { recall, remember } from "./memory.js";
import { request } from "./request.js";
import { draw, scrollToEnd, showStreaming, showWaiting } from "./transcript.js";

const byId = (id) => document.getElementById(id);
export const setup = JSON.parse(byId("setup").textContent);
const personalInfo = setup.personalInfo.map((pattern) => new RegExp(pattern, "i"));
const box = byId("message");
const DRAFT = `draft:${setup.attempt}`;
const UNANSWERED = `unanswered:${setup.attempt}`;

let screen = setup.screen;
let busy = false;
// Sent, with no answer yet. It keeps its key, so the server acts on it once however often it goes.
let unanswered = recall(UNANSWERED);

const drawn = [];
const watchers = [];

/** Calls back now with all the lines, as `resuming`, and then with each new screen and its new lines. */
export function watch(watcher) {
  watchers.push(watcher);
  watcher({ screen, added: drawn, resuming: true });
}

export const refresh = () => request(setup.screenUrl).then(show, () => {});

function show(next) {
  screen = next;
  if (screen.closed) return location.replace(setup.attemptUrl);
  const { added, resuming } = draw(screen, setup, act);
  drawn.push(...added);
  for (const watcher of watchers) watcher({ screen, added, resuming });
  if (screen.needs_support && added.length && !resuming) byId("help").showModal();
  if (screen.ended) dispatchEvent(new Event("greenroom:ended"));
}

export function setDraft(text) {
  if (box.value !== text) box.value = text;
  remember(DRAFT, text);
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

function setBusy(value) {
  busy = value;
  for (const id of ["send", "hint", "leave"]) byId(id).setAttribute("aria-disabled", value);
}

function wasSetAside(next) {
  const added = next.lines.slice(screen.lines.length);
  const noticeAlone = added.length > 0 && added.every(({ speaker }) => speaker === "notice");
  return noticeAlone && !next.unread && !next.needs_support;
}

function giveBack(text) {
  if (text) setDraft([text, box.value].filter(Boolean).join("\n"));
}

/** The server holds each try in its queue, so asking again at once costs no time on the clock. */
async function send(tries = 30) {
  try {
    return await request(setup.url, setup.words.offline, unanswered, showStreaming);
  } catch (error) {
    if (!error.busy || tries === 1) throw error;
    showStreaming({ busy: true });
    return send(tries - 1);
  }
}

/** `bubble` is shown as the learner's line while waiting. Says whether the action was taken. */
export async function act(action, bubble) {
  if (busy) return false;
  let taken = false;
  setBusy(true);
  byId("problem").textContent = "";
  if (JSON.stringify(unanswered?.action) !== JSON.stringify(action)) {
    unanswered = { key: crypto.randomUUID(), action };
  }
  remember(UNANSWERED, unanswered);
  showWaiting(action.type !== "hint", bubble);
  try {
    const next = await send();
    taken = true;
    // A message that was set aside is kept nowhere else, and may need only a word changed.
    if (action.type === "say" && wasSetAside(next)) giveBack(action.text);
    unanswered = null;
    showWaiting(false);
    show(next);
    if (next.ended) byId("finished").firstElementChild.focus();
    else if (document.activeElement === document.body) (byId("moves").querySelector("button") ?? box).focus();
  } catch (error) {
    // A reload fails the request too. That page runs no more timers, so the next one sends it again.
    await new Promise((resolve) => setTimeout(resolve));
    showWaiting(false);
    byId("problem").textContent = error.message;
    if (action.type === "say") giveBack(action.text);
    // Another tab may have moved the conversation on, or ended it.
    if (error.status === 409) await refresh();
  }
  remember(UNANSWERED, null);
  setBusy(false);
  return taken;
}

export function objection(text) {
  if ([...text].length > setup.maxMessage) return setup.words.tooLong;
  const personal = personalInfo.some((each) => each.test(text));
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
if (unanswered) act(unanswered.action, unanswered.action.type === "say" && unanswered.action.text);
if (matchMedia("(pointer: fine)").matches) box.focus();
