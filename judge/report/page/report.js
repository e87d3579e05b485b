"use strict";
// Sorts and searches the rankings. Without it they are plain tables.
(() => {
  const RANK = 0, NAME = 1;
  const box = document.getElementById("search");
  const alphabet = new Intl.Collator(undefined, {numeric: true});

  // Unicode does not take these apart into a letter and a mark.
  const LETTERS = {ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ŧ: "t", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ"};
  const plain = text => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "")
    .replace(/[^ -~]/g, letter => LETTERS[letter] ?? letter);

  // The page has the words in its own language, with {1} and {2} for the numbers.
  const fill = (element, ...parts) => element.dataset.words.replace(/\{(\d)\}/g, (_, number) => parts[number - 1]);

  class Board {
    constructor(table) {
      this.body = table.tBodies[0];
      this.headers = [...table.tHead.rows[0].cells];
      this.more = table.parentNode.querySelector(".more");
      this.limit = Number(table.dataset.limit);
      this.ranked = this.rows = [...this.body.children];
      this.words = [];
      this.headers.forEach((header, column) => header.addEventListener("click", () => this.sortBy(column)));
      this.more.addEventListener("click", () => this.showAll());
      this.offerMore(this.rows.length);
    }

    offerMore(count) {
      this.more.hidden = count <= this.limit;
      this.more.textContent = fill(this.more, count);
    }

    showAll() {
      this.limit = Infinity;
      this.filter(this.words);
    }

    // Returns how many rows have all the words.
    filter(words) {
      let count = 0;
      this.words = words;
      for (const row of this.rows) {
        row.hidden = !words.every(word => (row.plainText ??= plain(row.cells[NAME].textContent)).includes(word));
        row.classList.toggle("later", !row.hidden && ++count > this.limit);
      }
      this.offerMore(count);
      return count;
    }

    // Cells with no number come last either way, and ties stay in the order of the ranking.
    sortBy(column) {
      const was = this.headers[column].getAttribute("aria-sort");
      const ascending = was ? was === "descending" : column === RANK || column === NAME;
      const sign = ascending ? 1 : -1;
      this.headers.forEach(header => header.removeAttribute("aria-sort"));
      this.headers[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const keyOf = column === NAME ? cell => plain(cell.firstChild.textContent) : cell => parseFloat(cell.textContent);
      const compare = column === NAME ? (x, y) => sign * alphabet.compare(x, y)
        : (x, y) => isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);
      this.rows = this.ranked.map(row => ({row, key: keyOf(row.cells[column])}))
        .sort((a, b) => compare(a.key, b.key)).map(({row}) => row);
      this.body.replaceChildren();
      this.filter(this.words);
      for (const row of this.rows) this.body.append(row);
    }
  }

  const boards = [...document.querySelectorAll(".board")].map(table => new Board(table));

  function search() {
    const words = plain(box.value).split(/\s+/).filter(Boolean);
    let found = 0, all = 0;
    for (const board of boards) {
      const count = board.filter(words);
      board.body.closest(".ranking").hidden = boards.length > 1 && words.length > 0 && count === 0;
      found += count;
      all += board.rows.length;
    }
    const output = document.getElementById("found");
    output.value = words.length ? fill(output, found, all) : "";
  }

  // A browser would fill the box again on return, but at a time of its own and with no event.
  const remember = () => history.replaceState({...history.state, search: box.value}, "");
  box.addEventListener("input", search);
  box.addEventListener("input", remember);
  addEventListener("hashchange", remember);
  box.value = history.state?.search ?? "";
  if (box.value) search();
  box.parentNode.hidden = false;

  // For browsers whose style sheets cannot unfold a list.
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details:not([open])");
    folded.forEach(list => list.open = true);
    addEventListener("afterprint", () => folded.forEach(list => list.open = false), {once: true});
  });
})();
