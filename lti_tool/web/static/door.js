// Finds a hosted page's session: from its link, from the course around it, or else a new one.
import { ancestors } from "./ancestors.js";
import { recall, remember } from "./memory.js";

const form = document.getElementById("arrive");
const EARLIER = `session:${form.dataset.key}`;
const link = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname + location.search);

let entered = false;
function enter(values) {
  if (entered) return;
  entered = true;
  for (const name of ["session_id", "learner", "try_number", "course_origin"]) {
    form.elements[name].value = values[name] ?? "";
  }
  if (!values.course_origin) remember(EARLIER, values);
  form.submit();
}

const afresh = () => enter({ session_id: crypto.randomUUID(), try_number: link.get("try") });

function alone() {
  const earlier = recall(EARLIER);
  if (!earlier) return afresh();
  // Somebody else may be at this computer now.
  document.getElementById("opening").hidden = true;
  document.getElementById("ask").hidden = false;
  document.getElementById("resume").addEventListener("click", () => enter(earlier));
  document.getElementById("afresh").addEventListener("click", afresh);
}

function askTheCourse() {
  const hello = () => ancestors.forEach((each) => each.postMessage({ greenroom: "hello" }, "*"));
  const asking = setInterval(hello, 250);
  const givingUp = setTimeout(() => {
    clearInterval(asking);
    alone();
  }, 2000);
  addEventListener("message", ({ data, origin, source }) => {
    if (!ancestors.includes(source) || !["wait", "session"].includes(data?.greenroom)) return;
    clearInterval(asking);
    clearTimeout(givingUp);
    if (data.greenroom === "session") enter({ ...data, course_origin: origin });
  });
  hello();
}

if (link.has("session")) enter({ session_id: link.get("session") });
else if (link.has("try")) afresh();
else if (ancestors.length) askTheCourse();
else alone();
