// The box in which an author writes to the AI designer, and the files that go with it.
const form = document.querySelector("#composer");
const { message, files } = form.elements;
const list = form.querySelector("#attached");
let attached = [];

function attach(all) {
  const chosen = new DataTransfer();
  attached = all;
  for (const file of all) chosen.items.add(file);
  files.files = chosen.files;
  list.replaceChildren(
    ...all.map((file) => {
      const item = document.createElement("li");
      const remove = Object.assign(document.createElement("button"), { type: "button", className: "plain" });
      remove.textContent = "×";
      remove.ariaLabel = `${list.dataset.remove} ${file.name}`;
      remove.onclick = () => {
        attach(attached.filter((each) => each !== file));
        message.focus();
      };
      item.append(file.name, remove);
      return item;
    }),
  );
}

files.addEventListener("change", () => attach([...attached, ...files.files]));
document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  attach([...attached, ...event.dataTransfer.files]);
});
message.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text");
  if (text.length < message.maxLength) return;
  event.preventDefault();
  attach([...attached, new File([text], `${list.dataset.pasted}.txt`)]);
});
message.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (!event.repeat) form.requestSubmit();
});
