// What this tab remembers across a reload. A browser may refuse storage, and then it forgets.

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`greenroom:${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    if (value) sessionStorage.setItem(`greenroom:${name}`, JSON.stringify(value));
    else sessionStorage.removeItem(`greenroom:${name}`);
  } catch {
    // Forgetting is the fallback.
  }
}
