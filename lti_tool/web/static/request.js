// Asks the server for JSON. A failure is an Error whose message can be shown.

export async function request(url, offline, body) {
  let response, answer;
  try {
    response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
    });
    answer = await response.json();
  } catch {
    throw new Error(offline);
  }
  if (!response.ok) throw Object.assign(new Error(answer.detail), { status: response.status });
  return answer;
}
