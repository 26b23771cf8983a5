// Searches the list, and asks about parts only when something with two is chosen.

const search = document.getElementById("search");
const nothing = document.getElementById("nothing");
const choices = [...document.querySelectorAll(".choices > li")];

search.addEventListener("input", () => {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const choice of choices) {
    const text = choice.textContent.toLowerCase();
    choice.hidden = !choice.querySelector(":checked") && !words.every((word) => text.includes(word));
  }
  nothing.textContent = choices.every((choice) => choice.hidden) ? nothing.dataset.words : "";
});

function showParts() {
  const parts = document.getElementById("parts");
  parts.hidden = parts.disabled = !document.querySelector("[data-linked]:checked");
}
addEventListener("change", showParts);
showParts();
