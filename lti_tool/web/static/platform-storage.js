// Canvas keeps small values for a tool that is allowed none of its own, and may not answer at all.

const TIMEOUT = 1000;

function receivers(target) {
  try {
    // Older Canvas answers from the page itself.
    return [...new Set([target === "_parent" ? parent : parent.frames[target], parent])];
  } catch {
    return [parent];
  }
}

/** The LMS's answer, or null if it refuses or stays silent. */
export function askPlatform({ lms, target }, subject, fields) {
  if (!lms || !target) return Promise.resolve(null);
  const message = { subject, message_id: crypto.randomUUID(), ...fields };
  return new Promise((resolve) => {
    addEventListener("message", ({ data, origin }) => {
      const answers = data?.subject === `${subject}.response` && data.message_id === message.message_id;
      if (answers && origin === lms) resolve(data.error ? null : data);
    });
    setTimeout(resolve, TIMEOUT, null);
    for (const receiver of receivers(target)) receiver?.postMessage(message, lms);
  });
}
