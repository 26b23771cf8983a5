// Hands the framed course its session, and only if it is the course that the activity names.
import { request } from "./request.js";

const frame = document.getElementById("wrapped");
const { src, origin, fresh, session, number, offline } = frame.dataset;
let current = { session_id: session, try_number: Number(number) };

addEventListener("message", async ({ data, origin: from, source }) => {
  if (data?.greenroom !== "course" || from !== origin) return;
  try {
    if (data.fresh) current = await request(fresh, offline, {});
    source.postMessage({ greenroom: "session", ...current }, origin);
  } catch (error) {
    source.postMessage({ greenroom: "refused", detail: error.message }, origin);
  }
});
frame.src = src;
