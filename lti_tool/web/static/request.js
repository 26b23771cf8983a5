// Asks the server for JSON. A failure is an Error whose message can be shown.

async function lastLine(response, onText) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (!("text" in line)) return line;
      onText(line);
    }
  }
  throw new Error("cut off");
}

/** With `onText`, the answer is streamed, and it is given `{name, text, busy}` as it goes. */
export async function request(url, offline, body, onText) {
  let answer, problem;
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        "Content-Type": "application/json",
        Accept: onText ? "application/x-ndjson" : "application/json",
      },
      body: body && JSON.stringify(body, (_, value) => value?.toWellFormed?.() ?? value),
    });
    if (!response.ok) problem = await response.json();
    else if (onText) ({ answer, problem } = await lastLine(response, onText));
    else answer = await response.json();
  } catch {
    throw new Error(offline);
  }
  if (problem) throw Object.assign(new Error(problem.detail), { status: problem.status, busy: "retry_after" in problem });
  return answer;
}
