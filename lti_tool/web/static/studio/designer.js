// Keeps the chat and the outline up to date while the designer works, and leaves the box alone.
import { request } from "../request.js";

const LOOK_AGAIN_MS = 1000;
const one = (selector, page = document) => page.querySelector(selector);
const { address, progress } = one("#designer").dataset;
const form = one("#composer");
const { message } = form.elements;

// Stop, Retry and the rest load the page again, which must not lose what is being typed.
message.value ||= sessionStorage.getItem(progress) ?? "";
message.addEventListener("input", () => sessionStorage.setItem(progress, message.value));
form.addEventListener("submit", () => sessionStorage.removeItem(progress));
history.replaceState(null, "", address);
if (one("#chat li + li") || message.value) form.scrollIntoView({ block: "end" });
message.focus({ preventScroll: true });

document.addEventListener("click", ({ target }) => {
  const { dataset, textContent } = target.closest("button") ?? { dataset: {} };
  if ("focus" in dataset) form.elements.focus.value = dataset.focus;
  else if ("suggestion" in dataset) message.value = textContent;
  else return;
  message.focus();
});

async function refresh() {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!one("#chat", page)) return;
  const hadFocus = one("#chat").contains(document.activeElement);
  const chosen = one("#focus")?.selectedOptions[0].label;
  for (const part of ["#chat", "#outline", "#focus", ".titled"]) one(part)?.replaceWith(one(part, page));
  // By name, since the parts may have moved.
  for (const option of one("#focus")?.options ?? []) option.selected = option.label === chosen;
  one("#news").textContent = [...document.querySelectorAll("#chat .reply")].at(-1)?.textContent;
  if (hadFocus) one("#chat").focus({ preventScroll: true });
  one("#chat .turns > :last-child").scrollIntoView({ block: "nearest" });
}

while ("busy" in one("#chat").dataset) {
  await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  try {
    const now = await request(progress);
    if (now.stamp === one("#chat").dataset.stamp) continue;
    if (now.address === address) await refresh();
    else location.assign(now.address);
  } catch (error) {
    // A server that is restarting will answer again. A refusal has a page that explains it.
    if (error.status < 500) location.assign(address);
  }
}
