// Greenroom's own pages: web objects inside the course, and the page that wraps it.

const hosted = new Set();

function introduce(frame) {
  if (frame.closed) return hosted.delete(frame);
  const message = !session ? { greenroom: "wait" } : {
    greenroom: "session",
    session_id: session.id,
    learner: session.learner,
    try_number: session.tryNumber,
  };
  frame.postMessage(message, ORIGIN);
}

addEventListener("message", ({ origin, source, data }) => {
  if (origin !== ORIGIN || !source) return;
  const type = data?.greenroom;
  if (source === parent) {
    if (type === "session" || type === "refused") hearParent?.(data);
  } else if (type === "hello") {
    hosted.add(source);
    introduce(source);
    if (!session) join().catch(showError);
  } else if (type === "changed" && KINDS.includes(data.kind)) {
    enqueue(async () => {
      await join();
      freshAt = 0;
      await refreshBoth({ [data.kind]: data.key });
    });
  }
});
