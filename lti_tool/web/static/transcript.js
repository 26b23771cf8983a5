// Draws the conversation. Lines are only ever added, so each is drawn and announced once.

const byId = (id) => document.getElementById(id);

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function scrollToEnd() {
  byId("scroll").scrollTop = byId("scroll").scrollHeight;
}

export function showWaiting(text) {
  byId("pending").textContent = text ?? "";
  byId("waiting").hidden = !text;
  scrollToEnd();
}

export function draw(screen, { speakers, words }, onMove) {
  const list = byId("lines");
  const resuming = !list.children.length;
  const added = screen.lines.slice(list.children.length);
  for (const { speaker, text } of added) {
    const inBubble = speaker === "learner" || speaker === "actor";
    const arrives = !resuming && speaker !== "learner";
    const line = element("li", `line ${speaker}${arrives ? " fresh" : ""}`, "");
    line.append(
      element("span", inBubble ? "unseen" : "speaker", speakers[speaker]),
      element("p", "", text),
    );
    list.append(line);
  }

  const moves = screen.moves.map(({ id, label }) => {
    const button = element("button", "", label);
    button.addEventListener("click", () => onMove(id));
    return button;
  });
  byId("moves").lastElementChild.replaceChildren(...moves);
  byId("moves").hidden = !moves.length;
  byId("unread").textContent = screen.unread ?? "";

  const turnsLeft = words.turnsLeft.replace("{count}", screen.max_turns - screen.turns_used);
  byId("turns").textContent = screen.ended ? words.ended : turnsLeft;
  byId("hint").hidden = !screen.has_hints;
  byId("tools").hidden = byId("composer").hidden = screen.ended;
  byId("finished").hidden = !screen.ended;
  scrollToEnd();

  if (resuming) return;
  // Asking again for the same hint adds no line, and still deserves an answer.
  const news = (added.length ? added : screen.lines.slice(-1))
    .filter(({ speaker }) => speaker !== "learner")
    .map(({ speaker, text }) => `${speakers[speaker]}: ${text}`);
  if (screen.ended) news.push(words.ended);
  byId("announcer").replaceChildren(element("p", "", news.join(" ")));
}
