"use strict";
// Sorting, searching and each contestant's details. Without it the page is a plain table of links.
(() => {
  const RANK = 0, NAME = 1;
  const byId = id => document.getElementById(id);
  const body = byId("board").tBodies[0];
  const headers = [...byId("board").tHead.rows[0].cells];
  const plain = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const rows = [...body.rows].map(row => ({
    row,
    name: plain(row.cells[NAME].textContent),
    numbers: [...row.cells].map(cell => parseFloat(cell.textContent)),
  }));
  const alphabet = new Intl.Collator(undefined, {numeric: true});

  // Cells with no number come last either way, and ties stay in the order of the ranking.
  function compare(a, b, column, sign) {
    if (column === NAME) return sign * alphabet.compare(a.name, b.name);
    const x = a.numbers[column], y = b.numbers[column];
    return isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);
  }

  function sortBy(column) {
    const was = headers[column].getAttribute("aria-sort");
    const ascending = was ? was === "descending" : column === RANK || column === NAME;
    headers.forEach(header => header.removeAttribute("aria-sort"));
    headers[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
    const sorted = [...rows].sort((a, b) => compare(a, b, column, ascending ? 1 : -1));
    body.replaceChildren();
    for (const {row} of sorted) body.append(row);
  }

  function search() {
    const words = plain(byId("search").value).split(/\s+/).filter(Boolean);
    let shown = 0;
    for (const {row, name} of rows) {
      row.hidden = !words.every(word => name.includes(word));
      shown += !row.hidden;
    }
    byId("found").value = words.length ? `${shown} of ${rows.length}` : "";
  }

  function showDetails(event) {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const page = link.getAttribute("href");
    byId("details").innerHTML = byId(page).textContent; // escaped when the report was written
    byId("own").href = page;
    byId("sheet").showModal();
    byId("sheet").scrollTop = 0;
  }

  function closeIfOutside(event) {
    const box = byId("sheet").getBoundingClientRect();
    const outside = event.clientX < box.left || event.clientX > box.right ||
                    event.clientY < box.top || event.clientY > box.bottom;
    if (event.target === byId("sheet") && outside) byId("sheet").close();
  }

  headers.forEach((header, column) => header.addEventListener("click", () => sortBy(column)));
  body.addEventListener("click", showDetails);
  byId("sheet").addEventListener("mousedown", closeIfOutside);
  byId("search").addEventListener("input", search);
  byId("search").parentNode.hidden = false;
})();
