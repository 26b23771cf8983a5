// Wording practice in a tree's debrief. The server words the answer, so it is taken from the page.
import { request } from "../request.js";

const practice = document.getElementById("practice");
const { url, offline } = practice.dataset;

async function redraw(id) {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (!response?.ok) throw new Error(offline);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  document.getElementById(id).replaceChildren(...page.getElementById(id).childNodes);
}

for (const form of practice.querySelectorAll("form")) {
  const [button, problem] = [form.querySelector("button"), form.querySelector(".problem")];
  let sent;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled === "true") return;
    const action = { type: "do", command: "practise", target: form.dataset.node, text: form.words.value };
    // The same words keep their key after a failure, so the server reads them once.
    if (sent?.action.text !== action.text) sent = { key: crypto.randomUUID(), action };
    button.ariaDisabled = "true";
    problem.textContent = "";
    try {
      await request(url, offline, sent);
      await redraw(`tried-${action.target}`);
      sent = null;
    } catch (error) {
      problem.textContent = error.message;
    }
    button.ariaDisabled = "false";
  });
}
