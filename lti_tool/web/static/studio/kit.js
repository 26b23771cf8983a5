// Keeps the kit's answers in this tab until they have been built, so that a reload loses nothing.
const form = document.querySelector("#kit");
const fields = [...form.elements].filter((each) => each.name && each.matches("input, textarea") && each.name !== "csrf_token");
const key = `kit${location.search}`;

const kept = JSON.parse(sessionStorage.getItem(key));
if (kept && kept.sheet !== form.dataset.built) {
  for (const field of fields) field.value = kept[field.name];
}

form.addEventListener("input", () => {
  sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(fields.map((each) => [each.name, each.value]))));
});
