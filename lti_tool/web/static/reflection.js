// Keeps a half-written reflection through a reload, and refuses an over-long one without cutting it.
import { recall, remember } from "./memory.js";

const box = document.getElementById("text");
if (box) {
  const name = `reflection:${box.dataset.attempt}`;
  const check = () =>
    box.setCustomValidity([...box.value].length > box.dataset.limit ? box.dataset.tooLong : "");
  box.value = recall(name) ?? "";
  check();
  box.addEventListener("input", () => {
    remember(name, box.value);
    check();
  });
}
