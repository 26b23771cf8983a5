// Stand-ins for the two speech APIs, which headless Chromium cannot run. A test drives them through `speech`.
window.speech = {
  voices: [
    { name: "Cloud", lang: "en-GB", localService: false, default: true },
    { name: "Ada", lang: "en-GB", localService: true, default: false },
    { name: "Bo", lang: "en-US", localService: true, default: false },
    { name: "Aimée", lang: "fr-FR", localService: true, default: false },
  ],
  microphone: null,
  queue: [],
  spoken: [],
  overlapped: false,
  hear: (transcript) => speech.microphone.onresult({ results: [[{ transcript }]] }),
  fail: (error) => speech.microphone.onerror({ error }),
  finish: () => speech.queue.splice(0).forEach((utterance) => utterance.onend()),
};

window.SpeechRecognition = window.webkitSpeechRecognition = class {
  start() {
    speech.microphone = this;
    speech.overlapped ||= speech.queue.length > 0;
  }
  abort() {
    speech.microphone = null;
  }
};

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: {
    getVoices: () => speech.voices,
    speak(utterance) {
      speech.overlapped ||= Boolean(speech.microphone);
      speech.queue.push(utterance);
      speech.spoken.push(utterance);
    },
    cancel: () => speech.queue.splice(0).forEach((utterance) => utterance.onerror({ error: "canceled" })),
  },
});
