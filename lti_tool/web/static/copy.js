// Copy buttons. Where the clipboard is refused, the text is left selected for Ctrl+C.

for (const button of document.querySelectorAll("[data-copy]")) {
  const text = document.getElementById(button.dataset.copy);
  const said = button.nextElementSibling;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text.matches("pre") ? text.textContent : text.innerText);
      said.textContent = button.dataset.done;
    } catch {
      getSelection().selectAllChildren(text);
      said.textContent = button.dataset.failed;
    }
  });
  button.addEventListener("blur", () => (said.textContent = ""));
}
