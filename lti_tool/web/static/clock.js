// Shows the server's clock. It stands still while a reply is awaited, as the server's does.
import { refresh, setup, watch } from "./chat.js";
import { announce } from "./transcript.js";

const display = document.getElementById("clock");
const waiting = document.getElementById("waiting");
let clock, ended, elapsed, ticked, phase;

function tick() {
  const now = performance.now();
  if (waiting.hidden) elapsed += (now - ticked) / 1000;
  ticked = now;
  display.hidden = ended;
  if (ended) return;
  const over = elapsed >= clock.planned;
  const left = Math.max(Math.ceil((over ? clock.limit : clock.planned) - elapsed), 0);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const { timeUp, overtime, timeLeft } = setup.words;
  display.textContent = left ? (over ? overtime : timeLeft).replace("{time}", time) : timeUp;
  const reached = !left ? "up" : over ? "over" : left <= clock.warning ? "short" : null;
  display.classList.toggle("short", Boolean(reached));
  if (reached && reached !== phase) announce(display.textContent);
  phase = reached;
  // The server closes it, and its answer also brings any extra time just granted.
  if (!left && waiting.hidden) refresh();
}

watch(({ screen }) => {
  ({ clock, ended } = screen);
  [elapsed, ticked] = [clock.elapsed, performance.now()];
  display.hidden = ended;
});
tick();
setInterval(tick, 1000);
