// The form for written work: counts, saves as the learner types, and cuts nothing.
import { recall, remember } from "./memory.js";
import { request } from "./request.js";

const form = document.getElementById("work");
const state = document.getElementById("state");
// A field may be called anything, "dataset" included, and would then hide the form's own.
const setting = (name) => Element.prototype.getAttribute.call(form, `data-${name}`);
const boxes = [...document.querySelectorAll("textarea")];
const UNSAVED = `unsaved:${setting("attempt")}`;
// Only what was typed here is sent, so that another device's work on other fields stands.
const unsaved = recall(UNSAVED) ?? {};
let timer;
let saving = Promise.resolve();
let sent = false;

function count(box) {
  const length = [...box.value].length;
  const counter = document.getElementById(`count-${box.name}`);
  const over = length > box.dataset.limit;
  box.setCustomValidity(over ? box.dataset.tooLong : "");
  counter.textContent = `${length} / ${box.dataset.limit}${over ? ` · ${box.dataset.tooLong}` : ""}`;
  counter.classList.toggle("over", over);
}

async function save() {
  const fitting = boxes.filter((box) => box.name in unsaved && !box.validity.customError);
  if (sent || !fitting.length) return;
  const fields = Object.fromEntries(fitting.map((box) => [box.name, box.value]));
  try {
    await request(setting("draft"), setting("unsaved"), { fields });
    for (const name in fields) if (unsaved[name] === fields[name]) delete unsaved[name];
    remember(UNSAVED, unsaved);
    if (!sent) state.textContent = Object.keys(unsaved).length ? "" : setting("saved");
  } catch (error) {
    state.textContent = error.message;
    if (!error.status) saveSoon(5000);
  }
}

function saveSoon(wait = 1200) {
  clearTimeout(timer);
  timer = setTimeout(() => (saving = saving.then(save)), wait);
}

for (const box of boxes) {
  if (Object.hasOwn(unsaved, box.name)) box.value = unsaved[box.name];
  count(box);
  box.addEventListener("input", () => {
    unsaved[box.name] = box.value;
    remember(UNSAVED, unsaved);
    count(box);
    saveSoon();
  });
  box.addEventListener("blur", () => saveSoon(0));
}
saveSoon(0);

addEventListener("submit", async (event) => {
  event.preventDefault();
  if (sent) return;
  sent = true;
  document.querySelector("#work button").setAttribute("aria-disabled", true);
  state.textContent = setting("judging");
  // A draft that is still on its way must not arrive after the work itself.
  await saving;
  HTMLFormElement.prototype.submit.call(form);
});
