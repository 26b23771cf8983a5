// Sends a form's data, and gives the JSON answer. A failure is an Error whose message can be shown.
const meta = document.querySelector("meta[name=csrf-token]");

export async function post(url, data = new FormData()) {
  let response, answer;
  try {
    const headers = { "X-CSRFToken": meta.content, Accept: "application/json" };
    response = await fetch(url, { method: "POST", body: data, headers });
    answer = await response.json();
  } catch {
    throw new Error(meta.dataset.offline);
  }
  if (!response.ok) throw Object.assign(new Error(answer.detail), { status: response.status });
  return answer;
}
