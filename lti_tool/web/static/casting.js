// Chooses how each speaker sounds, from whatever voices this browser has.

// Factors on pitch and rate.
const MOODS = {
  warm: [1.06, 1],
  neutral: [1, 1],
  wary: [0.96, 0.94],
  flat: [0.88, 0.9],
  worried: [1.12, 1.08],
  angry: [0.92, 1.14],
};
// For the first, second and later speakers who have to share one voice.
const SHARED_PITCHES = [1, 0.75, 1.3, 0.6, 1.5];

const primary = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** A voice that is not on the device sends its text to a vendor, so it is a last resort. */
function usable(voices, language) {
  const fluent = voices.filter((voice) => primary(voice.lang) === primary(language));
  const local = fluent.filter((voice) => voice.localService);
  return (local.length ? local : fluent).sort((a, b) => b.default - a.default || a.name.localeCompare(b.name));
}

/** Wishes are granted first. Everyone else takes the voice that is least used. */
function cast(wishes, voices) {
  const granted = wishes.map(({ name }) => name && voices.find((voice) => voice.name.toLowerCase().includes(name.toLowerCase())));
  const uses = (voice) => granted.filter((each) => each === voice).length;
  for (const place of granted.keys()) granted[place] ||= [...voices].sort((a, b) => uses(a) - uses(b))[0];
  return granted;
}

/** The settings of an utterance. `wishes` holds every speaker's authored voice, in a fixed order. */
export function delivery(wishes, place, mood, available, language) {
  const voices = cast(wishes, usable(available, language));
  const sharers = voices.slice(0, place).filter((voice) => voice === voices[place]).length;
  const { pitch = 1, rate = 1, expressive = true } = wishes[place];
  const [higher, faster] = (expressive && MOODS[mood]) || MOODS.neutral;
  return {
    voice: voices[place] ?? null,
    lang: voices[place]?.lang ?? language,
    pitch: Math.min(2, pitch * higher * SHARED_PITCHES[sharers % SHARED_PITCHES.length]),
    rate: rate * faster,
  };
}
