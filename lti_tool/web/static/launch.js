// Carries the proof of a login to its launch, for a frame that is allowed no cookies.
import { recall, remember } from "./memory.js";

const begin = document.getElementById("begin");
if (begin) {
  remember(`login:${begin.dataset.state}`, begin.dataset.proof);
  location.replace(begin.dataset.next);
} else {
  const form = document.getElementById("prove");
  const name = `login:${form.elements.state.value}`;
  form.elements.proof.value = recall(name) ?? "";
  remember(name, null);
  form.submit();
}
