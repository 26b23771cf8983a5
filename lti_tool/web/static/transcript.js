// Draws the conversation. Lines are only ever added, so each is drawn and announced once.

const byId = (id) => document.getElementById(id);

export function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** For the server's rendering of Markdown, in which all text is already escaped. */
export function formatted(html) {
  return Object.assign(element("div", "formatted", ""), { innerHTML: html });
}

export function scrollToEnd() {
  byId("scroll").scrollTop = byId("scroll").scrollHeight;
}

export function announce(text) {
  byId("announcer").replaceChildren(element("p", "", text));
}

export function showWaiting(waiting, text) {
  byId("pending").textContent = text ?? "";
  byId("pending").parentElement.hidden = !text;
  byId("waiting").hidden = !waiting;
  showStreaming({});
}

export function showStreaming({ name, text, busy }) {
  if (busy && byId("busy").hidden) announce(byId("busy").textContent);
  byId("busy").hidden = !busy;
  dispatchEvent(new CustomEvent("greenroom:streaming", { detail: { name, text } }));
  byId("streaming").firstElementChild.textContent = text ?? "";
  byId("streaming").hidden = !text;
  byId("typing").hidden = Boolean(text);
  scrollToEnd();
}

function buttons(offered, onPress) {
  return offered.map(({ id, label }) => {
    const button = element("button", "", label);
    button.dataset.id = id;
    button.addEventListener("click", () => onPress(id));
    return button;
  });
}

/** Returns the lines that it added, each with its element. */
export function draw(screen, { speakers, words, language }, act) {
  const list = byId("lines");
  const resuming = !list.dataset.drawn;
  list.dataset.drawn = "yes";
  const added = screen.lines.slice(list.children.length).map((line) => {
    const { speaker, text, name } = line;
    const unnamed = speaker === "learner" || (speaker === "actor" && !name);
    const arrives = !resuming && speaker !== "learner";
    const item = element("li", `line ${speaker}${arrives ? " fresh" : ""}`, "");
    const said = line.html ? formatted(line.html) : element("p", "", text);
    if (speaker !== "notice") said.lang = language;
    item.append(element("span", unnamed ? "unseen" : "speaker", name ?? speakers[speaker]), said);
    list.append(item);
    return { ...line, element: item };
  });

  const pick = (move) =>
    act({ type: "pick", move }, screen.unread ?? screen.moves.find(({ id }) => id === move).label);
  byId("moves").lastElementChild.replaceChildren(...buttons(screen.moves, pick));
  byId("moves").hidden = !screen.moves.length;
  byId("choose").hidden = Boolean(screen.unread);
  byId("meant").hidden = !screen.unread;
  byId("unread").textContent = screen.unread ?? "";
  const commands = screen.ended ? [] : screen.commands;
  byId("commands").replaceChildren(...buttons(commands, (command) => act({ type: "do", command })));

  const left = screen.max_turns && words.turnsLeft.replace("{count}", screen.max_turns - screen.turns_used);
  byId("turns").textContent = screen.ended ? words.ended : (left ?? "");
  byId("hint").hidden = !screen.has_hints;
  byId("tools").hidden = byId("composer").hidden = screen.ended;
  byId("finished").hidden = !screen.ended;
  scrollToEnd();

  if (!resuming) {
    // Asking again for the same hint adds no line, and still deserves an answer.
    const again = screen.lines.slice(-1).filter(({ speaker }) => speaker === "hint");
    const news = (added.length ? added : again)
      .filter(({ speaker }) => speaker !== "learner")
      .map(({ speaker, text, name, html }) => `${name ?? speakers[speaker]}: ${html ? formatted(html).textContent : text}`);
    if (screen.ended) news.push(words.ended);
    if (news.length) announce(news.join(" "));
  }
  return { added, resuming };
}
