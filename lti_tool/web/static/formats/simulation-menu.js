// What `/` and `@` can be followed by, and the sample questions.
import { act, setDraft, watch } from "../chat.js";
import { byId, make } from "./simulation-parts.js";

const box = byId("message");
const menu = byId("suggestions");
let panel;

function write(text) {
  setDraft(text);
  menu.hidden = true;
  box.focus();
}

function option(word, detail, onclick) {
  return make("button", { type: "button", onclick }, make("b", {}, word), " ", make("span", {}, detail));
}

function options() {
  const [, command] = box.value.toLowerCase().match(/^\/([\w-]*)$/) ?? [];
  const [, handle] = box.value.toLowerCase().match(/(?:^|\s)@([\w-]*)$/) ?? [];
  const run = (id) => () => {
    write("");
    act({ type: "do", command: id });
  };
  const address = (id) => () => write(box.value.replace(/@[\w-]*$/, `@${id} `));
  const actions = command === undefined ? [] : panel.actions.filter(({ id }) => id.startsWith(command));
  const cast = handle === undefined ? [] : panel.cast.filter(({ id }) => id.startsWith(handle));
  return [
    ...actions.map(({ id, description }) => option(`/${id}`, description, run(id))),
    ...cast.map(({ id, name, role }) => option(`@${id}`, `${name}, ${role}`, address(id))),
  ];
}

function onKey(event) {
  if (menu.hidden) return;
  const stops = [box, ...menu.children];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  else if (event.key === "Escape") write(box.value);
  else return;
  event.preventDefault();
}

byId("composer").before(menu);
byId("composer").addEventListener("submit", () => (menu.hidden = true));
box.addEventListener("input", () => {
  menu.replaceChildren(...options());
  menu.hidden = !menu.children.length;
});
for (const element of [box, menu]) element.addEventListener("keydown", onKey);
for (const button of document.querySelectorAll("[data-draft]")) {
  button.addEventListener("click", () => {
    byId("people").close();
    write(button.dataset.draft);
  });
}
watch(({ screen }) => (panel = screen.panel));
