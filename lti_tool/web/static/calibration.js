// Moves a run's progress bar, and shows its report once it has stopped.
import { request } from "./request.js";

const bar = document.querySelector("progress[data-url]");

async function look() {
  const run = await request(bar.dataset.url).catch(() => null);
  if (run && !run.running) return location.replace(location.pathname);
  if (run) {
    const trouble = document.getElementById("trouble");
    bar.value = run.done;
    document.getElementById("count").textContent = run.words;
    if (trouble.textContent !== run.problem) trouble.textContent = run.problem;
  }
  setTimeout(look, run ? 1000 : 5000);
}
if (bar) look();
