// Saying a try at the wording, in place of typing it.
import { canListen, listen } from "../listening.js";
import { agreed } from "../microphone.js";

const faults = JSON.parse(document.getElementById("voice-words").textContent);
const buttons = document.querySelectorAll("#practice [data-dictates]");
let hangUp = null;

function stop() {
  hangUp?.();
  hangUp = null;
  for (const button of buttons) button.ariaPressed = "false";
}

for (const button of canListen ? buttons : []) {
  const { form } = button;
  const problem = form.querySelector(".problem");
  button.hidden = false;
  button.addEventListener("click", async () => {
    const wasOn = button.ariaPressed === "true";
    stop();
    if (wasOn || !(await agreed())) return;
    const typed = form.words.value.trim();
    problem.textContent = "";
    button.ariaPressed = "true";
    hangUp = listen(button.dataset.dictates, {
      onWords: (heard) => (form.words.value = `${typed} ${heard}`.trim()),
      onEnd: stop,
      onError(fault) {
        problem.textContent = faults[fault];
        stop();
      },
    });
  });
  for (const type of ["input", "submit"]) form.addEventListener(type, stop);
  form.closest("details").addEventListener("toggle", stop);
}
addEventListener("keydown", ({ key }) => key === "Escape" && stop());
document.addEventListener("visibilitychange", stop);
