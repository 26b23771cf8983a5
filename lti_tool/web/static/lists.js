// An instructor's lists: rows that open to their evidence, and a queue that is quick by keyboard.

for (const row of document.querySelectorAll("[data-evidence]")) {
  const place = row.lastElementChild;
  row.addEventListener("toggle", async () => {
    if (!row.open || place.children.length) return;
    const response = await fetch(row.dataset.evidence).catch(() => null);
    // The server has escaped every word in it, as on any other page.
    if (response?.ok) place.innerHTML = await response.text();
    else place.textContent = row.dataset.failed;
  });
}

const ticks = [...document.querySelectorAll(".queue input")];
document.getElementById("all")?.addEventListener("change", ({ target }) => {
  for (const tick of ticks) tick.checked = target.checked;
});
ticks.forEach((tick, place) => {
  tick.parentElement.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) ticks[place + step]?.focus();
    // Otherwise Enter would release whatever is ticked.
    else if (event.key === "Enter") tick.nextElementSibling.click();
    else return;
    event.preventDefault();
  });
});
