// A simulation's piece of the player: the Now bar, its sheets, assessments and widgets.
import { act, setup, watch } from "../chat.js";
import "./simulation-assistant.js";
import "./simulation-menu.js";
import { byId, fill, make, status, widgetUrl, words } from "./simulation-parts.js";
import { formatted, scrollToEnd } from "../transcript.js";

const TALLEST_WIDGET = 900;
const FEW_LEFT = 3;
const lang = setup.language;

function goalList(goals, judged) {
  const item = ({ text, quote }) =>
    make("li", {}, judged && status(quote ? "met" : "unmet"), " ", make("span", { lang }, text), quote && make("q", {}, quote));
  return goals.length > 0 && make("ul", { className: judged ? "goals judged" : "goals" }, ...goals.map(item));
}

function hint({ stages, stage, advance, still_to_send, left_in_stage }) {
  const { goals } = stages[stage - 1];
  const met = goals.filter(({ quote }) => quote).length;
  if (still_to_send && (advance === "choice" || met === goals.length)) {
    return fill(words.stillToSend, { count: still_to_send });
  }
  if (left_in_stage <= FEW_LEFT) return fill(words.leftInStage, { count: left_in_stage });
  return advance === "goals" ? fill(words.goalsMet, { number: met, count: goals.length }) : "";
}

function drawProgress({ panel, ended }) {
  const { stage, stages, advance, overview } = panel;
  const place = stages.length > 1 && `${fill(words.stage, { number: stage, count: stages.length })} · `;
  byId("now-stage").replaceChildren(place || "", make("span", { lang }, stages[stage - 1].title));
  byId("now-hint").textContent = ended ? "" : hint(panel);

  const row = (each) =>
    make("li", {}, make("h3", {}, make("span", { lang }, each.title), " ", status(each.status)), goalList(each.goals, advance === "goals"));
  byId("stages").replaceChildren(...stages.map(row));

  const page = (each) =>
    each.title
      ? make("section", { lang }, make("h3", {}, each.title), formatted(each.html))
      : make("p", { className: "quiet" }, status("locked"), " ", fill(words.unlocks, { number: each.stage }));
  byId("pages").replaceChildren(...overview.map(page));
}

function assessment({ goals, advice }) {
  const summary = make("summary", {}, words.assessment);
  const ontoggle = ({ target }) => target.scrollIntoView({ block: "nearest" });
  return make("details", { className: "assessment", ontoggle }, summary, goalList(goals, true), advice && make("p", {}, advice));
}

function widget({ id, name }) {
  return make("iframe", { className: "widget", title: name, sandbox: "allow-scripts", src: widgetUrl.replace(/LINE$/, id) });
}

addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll(".widget")].find(({ contentWindow }) => contentWindow === source?.parent);
  if (!frame || !Number.isFinite(data?.widgetHeight)) return;
  frame.height = Math.min(Math.max(data.widgetHeight, 0), TALLEST_WIDGET);
  if (!frame.dataset.sized) scrollToEnd();
  frame.dataset.sized = "yes";
});

addEventListener("greenroom:streaming", ({ detail }) => (byId("streaming").dataset.name = detail.name ?? ""));

const { cast } = setup.screen.panel;
byId("end").textContent = words.complete;
if (cast.length > 1) {
  document.querySelector("h1").textContent = cast.map(({ name }) => name).join(", ");
  byId("message").placeholder = words.prompt;
  byId("message").labels[0].textContent = words.message;
}

watch(({ screen, added, resuming }) => {
  const { assessments, widgets } = screen.panel;
  drawProgress(screen);
  for (const line of added) {
    if (assessments[line.id]) line.element.append(assessment(assessments[line.id]));
    if (widgets.includes(line.id)) line.element.append(widget(line));
  }
  scrollToEnd();
  // If this fails, the command's button is there to try again.
  if (resuming && screen.commands.some(({ id }) => id === "begin")) act({ type: "do", command: "begin" });
});
