// The steps after a debrief. Nothing here is sent or stored.
import { calendarFile } from "./calendar.js";

const byId = (id) => document.getElementById(id);
const commitment = () => byId("commitment").value.trim();
const root = document.documentElement;

function showCommitment() {
  byId("committed").lastElementChild.textContent = commitment();
}
byId("commitment").addEventListener("input", showCommitment);
showCommitment();

// The reminder holds no link, since this page's address is a pass to the learner's work.
byId("remind").addEventListener("click", () => {
  const words = byId("remind").dataset;
  const description = [words.where, commitment() && `${words.commitment} ${commitment()}`].join("\n\n").trim();
  const href = URL.createObjectURL(calendarFile({ title: words.title, description, inDays: 7 }));
  Object.assign(document.createElement("a"), { href, download: "greenroom.ics" }).click();
});

byId("checklist").addEventListener("change", () => {
  const count = (mark) => byId("checklist").querySelectorAll(`[value="${mark}"]:checked`).length;
  const [seen, chances] = [count("seen"), count("seen") + count("not-seen")];
  const percent = new Intl.NumberFormat(root.lang, { style: "percent" });
  byId("rate").textContent = chances ? `${seen} ÷ ${chances} = ${percent.format(seen / chances)}` : "";
});

// The class comes off again, so that the browser's own Print still gives the whole debrief.
byId("print-checklist").addEventListener("click", () => {
  byId("observing").open = true;
  root.classList.add("checklist-alone");
  print();
});
addEventListener("afterprint", () => root.classList.remove("checklist-alone"));
