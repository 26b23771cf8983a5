// Tells the course's bridge when work has ended, and starts over when the course does.
import { ancestors } from "./ancestors.js";

const { origin, key, session, door, changed } = document.getElementById("course").dataset;

function tell(kind) {
  // Only the ancestor at the course's origin receives it.
  for (const each of ancestors) each.postMessage({ greenroom: "changed", kind, key }, origin);
}

changed.split(" ").filter(Boolean).forEach(tell);
addEventListener("greenroom:ended", () => tell("scenario"));
addEventListener("message", ({ data, origin: from }) => {
  const fresh = data?.greenroom === "session" && data.session_id !== session;
  if (fresh && from === origin) location.replace(door);
});
