// Rating by keyboard. A number key works only inside a rating, so it can never be hit by accident.

const scales = [...document.querySelectorAll(".scale")];
const finish = document.getElementById("finish");

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    return finish?.click();
  }
  const scale = event.target.closest(".scale");
  const chosen = scale?.querySelectorAll("input")[event.key - 1];
  if (!chosen || event.ctrlKey || event.metaKey || event.altKey) return;
  chosen.checked = true;
  const next = scales[scales.indexOf(scale) + 1];
  (next?.querySelector(":checked") ?? next?.querySelector("input") ?? finish).focus();
});
