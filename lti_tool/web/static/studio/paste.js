// As plain text, Word's tables lose which line breaks are inside cells, and which cells are merged.

function textOf(cell) {
  for (const each of cell.querySelectorAll("br, p, li, div")) each.after("\u2028");
  const lines = cell.textContent.split("\u2028").map((line) => line.replace(/\s+/g, " ").trim());
  return lines.filter(Boolean).join("\n");
}

function gridOf(table) {
  const grid = [...table.rows].map(() => []);
  [...table.rows].forEach((row, top) => {
    let left = 0;
    for (const cell of row.cells) {
      while (left in grid[top]) left++;
      const text = textOf(cell);
      for (const spanned of grid.slice(top, top + (cell.rowSpan || 1))) {
        for (let across = 0; across < cell.colSpan; across++) spanned[left + across] = text;
      }
    }
  });
  return grid;
}

const quoted = (text = "") => (/["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

document.querySelector("#table")?.addEventListener("paste", (event) => {
  const html = event.clipboardData.getData("text/html");
  const tables = new DOMParser().parseFromString(html, "text/html").querySelectorAll("table");
  if (tables.length !== 1) return;
  event.preventDefault();
  const text = gridOf(tables[0]).map((row) => Array.from(row, quoted).join("\t")).join("\n");
  const box = event.target;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
});
