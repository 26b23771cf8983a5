// Reads lines aloud with the browser's speech synthesis.
import { delivery } from "./casting.js";
import { setup } from "./chat.js";

const synthesis = window.speechSynthesis;
export const canSpeak = Boolean(synthesis);
// Chrome starts loading its voices only when first asked for them.
synthesis?.getVoices();

const EXAMINER = Symbol("examiner");
const speakers = [...setup.voices, [EXAMINER, {}]];
// Holding them also stops Chrome from collecting an utterance before it reports its end.
const unfinished = new Set();

function placeOf({ speaker, name }) {
  const who = speaker === "examiner" ? EXAMINER : (name ?? setup.speakers.actor);
  const place = speakers.findIndex(([each]) => each === who);
  return place < 0 ? speakers.push([who, {}]) - 1 : place;
}

/** Chrome cuts a long utterance short without saying so. */
const sentences = (text) => text.split(/(?<=[.!?])\s+/);

export const isSpeaking = () => unfinished.size > 0;

export function hush() {
  if (!isSpeaking()) return;
  unfinished.clear();
  synthesis.cancel();
}

export function speak(line, { onEnd, onError }) {
  const place = placeOf(line);
  const wishes = speakers.map(([, wish]) => wish);
  const settings = delivery(wishes, place, line.mood, synthesis.getVoices(), setup.language);
  for (const sentence of sentences(line.text)) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), settings);
    utterance.onend = () => unfinished.delete(utterance) && onEnd();
    utterance.onerror = () => unfinished.delete(utterance) && onError();
    unfinished.add(utterance);
    synthesis.speak(utterance);
  }
}
