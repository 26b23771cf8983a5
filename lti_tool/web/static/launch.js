// Carries the proof of a login to its launch, for a frame that may be allowed no cookies.
import { recall, remember } from "./memory.js";
import { askPlatform } from "./platform-storage.js";

function keepsCookies() {
  const attributes = "Path=/lti; Secure; SameSite=None; Partitioned";
  try {
    document.cookie = `greenroom_probe=1; Max-Age=10; ${attributes}`;
    return document.cookie.includes("greenroom_probe=");
  } catch {
    return false;
  }
}

async function begin({ dataset }) {
  const key = `login:${dataset.state}`;
  remember(key, dataset.proof);
  const kept =
    recall(key) ||
    keepsCookies() ||
    (await askPlatform(dataset, "lti.put_data", { key, value: dataset.proof }));
  if (kept) return location.replace(dataset.next);
  // The LMS has not been asked yet, so its hint is still good for a login in another window.
  document.getElementById("begin").hidden = true;
  document.getElementById("blocked").hidden = false;
}

async function prove(form) {
  const key = `login:${form.elements.state.value}`;
  let proof = recall(key);
  if (!proof) {
    proof = (await askPlatform(form.dataset, "lti.get_data", { key }))?.value;
    // The store is small and never empties itself.
    if (proof) await askPlatform(form.dataset, "lti.put_data", { key, value: "" });
  }
  remember(key, null);
  form.elements.proof.value = proof ?? "";
  form.submit();
}

const beginning = document.getElementById("begin");
if (beginning) begin(beginning);
else prove(document.getElementById("prove"));
