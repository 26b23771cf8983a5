// Turns speech into text with the browser's recogniser.

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
export const canListen = Boolean(Recognition);

const FAULTS = { "not-allowed": "denied", "service-not-allowed": "denied", "audio-capture": "denied", "no-speech": "silence" };

/** `onWords` gets all that has been heard so far. Returns a function that stops it, with no more calls. */
export function listen(lang, { onWords, onEnd, onError }) {
  const recognition = Object.assign(new Recognition(), { lang, continuous: true, interimResults: true });
  let heard = "";
  recognition.onresult = ({ results }) => {
    heard = Array.from(results, (result) => result[0].transcript.trim()).join(" ").trim();
    if (heard) onWords(heard);
  };
  recognition.onerror = ({ error }) => onError(FAULTS[error] ?? "unheard");
  recognition.onend = () => (heard ? onEnd() : onError("silence"));
  recognition.start();
  return () => {
    recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
  };
}
