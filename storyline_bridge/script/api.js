// Calling Greenroom's API.

/** One request. Its status is 0 if no whole answer came. */
async function exchange(path, body) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), (body ? 150 : 20) * SECOND);
  try {
    const response = await fetch(`${ORIGIN}/api/v1/${path}`, {
      credentials: "omit",
      cache: "no-store",
      signal: stop.signal,
      headers: { "Accept-Language": LANGUAGE, ...(body && { "Content-Type": "application/json" }) },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const wait = Number(response.headers.get("Retry-After"));
    return { status: response.status, wait, data: await response.json() };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** Every request is safe to repeat, so a dropped or throttled one is. */
async function call(path, { body, pauses = [1, 2, 4] } = {}) {
  const { status, wait, data } = await exchange(path, body);
  if (status >= 200 && status < 300) return data;
  if (pauses.length && (status === 0 || (status === 429 && wait <= 30))) {
    await sleep((wait || pauses[0]) * SECOND);
    return call(path, { body, pauses: pauses.slice(1) });
  }
  throw Object.assign(new Error(data?.detail ?? words.unreachable), { status });
}

function pathOf(kind, key) {
  if (!key) throw new Error(words.noKey);
  return `${kind}s/${encodeURIComponent(key)}`;
}

async function describe(key) {
  if (key === LAUNCH) await join();
  return call(pathOf("evaluator", key) + (key === LAUNCH ? `?session_id=${session.id}` : ""));
}
