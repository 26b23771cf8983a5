// The scene panel. A cue reaches the browser only with the line that tells its fact.
import { setup, watch } from "./chat.js";
import { recall, remember } from "./memory.js";
import { element } from "./transcript.js";

const panel = document.getElementById("scenery");
const cues = document.getElementById("cues");
const showNewest = () => (cues.scrollTop = cues.scrollHeight);

panel.open = !recall("scene-hidden");
panel.addEventListener("toggle", () => {
  remember("scene-hidden", !panel.open);
  showNewest();
});

watch(({ added, resuming }) => {
  for (const { cue } of added.filter((line) => line.cue)) {
    const item = element("li", resuming ? "" : "fresh", "");
    const icon = element("span", "", cue.icon);
    icon.setAttribute("aria-hidden", true);
    item.lang = setup.language;
    item.append(icon, cue.text);
    cues.append(item);
    panel.hidden = cues.hidden = false;
    showNewest();
  }
});
