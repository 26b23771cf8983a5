// How the script was loaded, and what every part uses.

const script = document.currentScript;
const ORIGIN = new URL(script.src).origin;
const REPORTS = script.dataset.report ?? "result";
const QUERY = new URLSearchParams(location.search);
const WRAPPED = QUERY.get("greenroom") === "launch" || location.ancestorOrigins?.[0] === ORIGIN;
const LAUNCH = "launch";
const KINDS = ["scenario", "evaluator"];
const SECOND = 1000;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const warn = (problem) => console.warn("Greenroom:", problem.message ?? problem);

/** For what may be absent or forbidden: storage, stored JSON, the player's private parts. */
function ifPossible(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// crypto.randomUUID is absent from pages served over plain HTTP.
function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
