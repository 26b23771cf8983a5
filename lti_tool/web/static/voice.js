// Dictation, reading aloud and the hands-free call. Each change of state ends in `settle`,
// which alone opens the microphone, so it is never open while a reply is awaited or spoken.
import { act, objection, setDraft, setup, watch } from "./chat.js";
import { canListen, listen } from "./listening.js";
import { agreed } from "./microphone.js";
import { canSpeak, hush, isSpeaking, speak } from "./speaking.js";

// Long enough to draw breath in the middle of a question.
const PAUSE_MS = 1800;

const byId = (id) => document.getElementById(id);
const words = JSON.parse(byId("voice-words").textContent);
const [box, problem, toggle] = ["message", "problem", "voice-toggle"].map(byId);

/** What the microphone is for: "dictate", "call" or nothing. */
let mode = null;
let readingAloud = false;
let unspoken = [];
let stopListening = null;
let pause;

const isBusy = () => byId("send").getAttribute("aria-disabled") === "true";

function closeMicrophone() {
  stopListening?.();
  stopListening = null;
}

function openMicrophone() {
  const typed = box.value.trim();
  stopListening = listen(setup.language, {
    onWords(heard) {
      setDraft(`${typed} ${heard}`.trim());
      clearTimeout(pause);
      if (mode === "call") pause = setTimeout(send, PAUSE_MS);
    },
    // A phone's recogniser ends by itself after each phrase.
    onEnd() {
      closeMicrophone();
      settle();
    },
    onError: fail,
  });
}

function settle() {
  const listening = Boolean(mode) && !isBusy() && !isSpeaking();
  if (!listening) {
    clearTimeout(pause);
    closeMicrophone();
  } else if (!stopListening) openMicrophone();
  for (const id of ["dictate", "call"]) byId(id).setAttribute("aria-pressed", mode === id);
  byId("read-aloud").setAttribute("aria-pressed", readingAloud);
  toggle.classList.toggle("listening", listening);
  // Not a live region: the microphone would hear a screen reader say it.
  const state = listening ? "listening" : isSpeaking() ? "speaking" : mode && "waiting";
  byId("voice-state").textContent = words[state] ?? "";
}

function stop() {
  mode = null;
  settle();
}

function stopAndHush() {
  hush();
  stop();
}

function fail(fault) {
  problem.textContent = words[fault];
  if (fault === "unspoken") readingAloud = false;
  stopAndHush();
}

function send() {
  const text = box.value.trim();
  if ((problem.textContent = objection(text)) || !text) return stop();
  setDraft("");
  act({ type: "say", text }, text);
}

function speakLatest() {
  for (const line of unspoken.splice(0)) speak(line, { onEnd: settle, onError: () => fail("unspoken") });
}

async function switchMode(wanted) {
  const wasOn = mode === wanted;
  stopAndHush();
  if (wasOn || !(await agreed()) || byId("composer").hidden) return;
  problem.textContent = "";
  mode = wanted;
  if (mode === "call") speakLatest();
  settle();
}

function showOptions(shown) {
  byId("voice").hidden = !shown;
  toggle.setAttribute("aria-expanded", shown);
}

byId("composer").prepend(toggle);
toggle.hidden = false;
byId("dictate").hidden = !canListen;
byId("read-aloud").hidden = !canSpeak;
byId("call").hidden = !(canListen && canSpeak);
byId("cannot-listen").hidden = canListen;
byId("cannot-speak").hidden = canSpeak;

toggle.addEventListener("click", () => {
  const opening = byId("voice").hidden;
  showOptions(opening);
  if (opening) byId("voice").querySelector("button:not([hidden])")?.focus();
  else stopAndHush();
});
for (const id of ["dictate", "call"]) byId(id).addEventListener("click", () => switchMode(id));
byId("read-aloud").addEventListener("click", () => {
  readingAloud = !readingAloud;
  if (readingAloud) speakLatest();
  else hush();
  settle();
});
// Otherwise the next words heard would overwrite what was typed.
box.addEventListener("input", stop);
byId("composer").addEventListener("submit", () => mode === "dictate" && stop());
addEventListener("keydown", ({ key }) => key === "Escape" && stopAndHush());
addEventListener("pagehide", stopAndHush);
document.addEventListener("visibilitychange", () => document.hidden && stop());

// The player shows on the page that it is busy, has failed or has opened a dialog.
const observer = new MutationObserver(() => {
  if (document.querySelector("dialog[open]")) stopAndHush();
  else if (problem.textContent) stop();
  else settle();
});
observer.observe(document.body, { subtree: true, attributeFilter: ["open", "aria-disabled"] });
observer.observe(problem, { childList: true });

watch(({ screen, added, resuming }) => {
  const sinceLearner = added.slice(added.findLastIndex(({ speaker }) => speaker === "learner") + 1);
  const replies = sinceLearner.filter(({ speaker }) => speaker === "actor" || speaker === "examiner");
  if (replies.length) unspoken = replies;
  if (replies.length && (readingAloud || mode === "call")) speakLatest();
  // A notice has to be read, and a message that was set aside is back in the box.
  const noticed = !resuming && added.some(({ speaker }) => speaker === "notice");
  if (screen.ended || screen.unread || noticed) mode = null;
  if (screen.ended) showOptions(false);
  settle();
});
