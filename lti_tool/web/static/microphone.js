// Asks once in each tab before the microphone is first used.
import { recall, remember } from "./memory.js";

export async function agreed() {
  if (recall("microphone")) return true;
  const notice = document.getElementById("voice-notice");
  notice.returnValue = "";
  notice.showModal();
  await new Promise((resolve) => notice.addEventListener("close", resolve, { once: true }));
  remember("microphone", notice.returnValue);
  return Boolean(notice.returnValue);
}
