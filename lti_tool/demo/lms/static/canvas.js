// Canvas's side of the postMessage API. It runs in the activity page and in the forwarding frame,
// which share an origin and so one localStorage; a reply comes from the window that was asked.
"use strict";

const FORWARDING_FRAME = "post_message_forwarding";
const MOST_CHARACTERS = 4096;
const MOST_KEYS = 500;

const refusal = (code, message) => ({ error: { code, message } });
const shelf = (origin) => `lti|platform_storage|${origin}`;
const stored = (origin) => new Map(JSON.parse(localStorage.getItem(shelf(origin)) ?? "[]"));

function needingKey(handle) {
  return (message, origin) => {
    const missing = ["key", "message_id"].find((field) => !message[field]);
    if (missing) return refusal("bad_request", `Missing required '${missing}' field`);
    return handle(message, origin);
  };
}

const handlers = new Map(Object.entries({
  "lti.capabilities": () => ({
    supported_messages: [...handlers.keys()].map((subject) =>
      subject.endsWith("_data") ? { subject, frame: FORWARDING_FRAME } : { subject }),
  }),

  "lti.get_data": needingKey(({ key }, origin) => ({ key, value: stored(origin).get(key) ?? null })),

  "lti.put_data": needingKey(({ key, value }, origin) => {
    const data = stored(origin);
    if (value) data.set(key, String(value));
    else data.delete(key);
    if (data.size > MOST_KEYS || [...data].flat().join("").length > MOST_CHARACTERS) {
      return refusal("storage_exhaustion", "This tool has used all of its storage.");
    }
    localStorage.setItem(shelf(origin), JSON.stringify([...data]));
    return { key, value };
  }),

  "lti.frameResize": ({ height }) => {
    const frame = document.querySelector("iframe[name=tool]");
    const pixels = parseFloat(height);
    if (frame && pixels > 0) Object.assign(frame.style, { flex: "none", height: `${pixels}px` });
    return {};
  },
}));

addEventListener("message", ({ data, origin, source }) => {
  const subject = data?.subject;
  if (typeof subject !== "string" || subject.endsWith(".response") || origin === "null") return;
  const reply = handlers.get(subject)?.(data, origin) ?? refusal("unsupported_subject", subject);
  source?.postMessage({ subject: `${subject}.response`, message_id: data.message_id, ...reply }, origin);
});
