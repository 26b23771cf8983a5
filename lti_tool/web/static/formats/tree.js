// The tree's piece of the player: the map, how typed turns were read, and what was taken back.
import { watch } from "../chat.js";
import { scrollToEnd } from "../transcript.js";

const byId = (id) => document.getElementById(id);
const words = byId("tree").dataset;
const lines = new Map();

function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

function drawMap(stops) {
  const items = stops.map(({ title, left }) => {
    const item = element("li", "", title);
    if (left.length) item.append(element("p", "quiet left", words.left.replace("{places}", () => left.join(", "))));
    return item;
  });
  items.at(-1).ariaCurrent = "step";
  byId("tree-stops").replaceChildren(...items);
  byId("tree-here").textContent = stops.at(-1).title;
}

function markUndone(number) {
  const [turn, reply] = [lines.get(`t${number}`), lines.get(`r${number}`)];
  if (turn.classList.contains("undone")) return;
  for (const line of [turn, reply]) line.classList.add("undone");
  turn.append(element("small", "", words.undone));
}

if (words.choose) byId("choose").textContent = words.choose;

watch(({ screen: { panel }, added }) => {
  for (const { id, element: line } of added) {
    lines.set(id, line);
    if (panel.read[id]) line.append(element("small", "", words.readAs.replace("{label}", () => panel.read[id])));
  }
  panel.undone.forEach(markUndone);
  drawMap(panel.map);
  scrollToEnd();
});
