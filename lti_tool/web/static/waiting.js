// Shows the result once work that was waiting has been assessed.
import { request } from "./request.js";

const { url } = document.getElementById("waiting").dataset;

async function look(wait) {
  const status = await request(url).catch(() => null);
  if (status && status.evaluator !== "waiting") location.replace(location.pathname);
  else setTimeout(look, wait, Math.min(wait * 1.3, 10_000));
}
look(700);
