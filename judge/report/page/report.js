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

  // A term is a word with the numbers that follow it, and must be found within one field: a name, an
  // id or a school. A word may be part of a longer one. A number may not, so "nr. 1" is not "nr. 12".
  function termsOf(query) {
    const terms = [];
    for (const word of plain(query).match(/[\p{L}\p{N}]+/gu) ?? []) {
      const isNumber = /^\d+$/.test(word);
      if (!isNumber || terms.length === 0) terms.push([]);
      terms.at(-1).push(new RegExp(isNumber ? `(^|\\D)0*${BigInt(word)}(?!\\d)` : word));
    }
    return terms;
  }

  function matches(person, terms) {
    const fields = () => person.fields ??= [...person.childNodes].flatMap(node => plain(node.textContent).split(" · "));
    return terms.every(term => fields().some(field => term.every(pattern => pattern.test(field))));
  }

  class Board {
    constructor(table) {
      this.body = table.tBodies[0];
      this.headers = [...table.tHead.rows[0].cells];
      this.more = table.parentNode.querySelector(".more");
      this.limit = Number(table.dataset.limit);
      this.ranked = this.rows = [...this.body.children];
      this.terms = [];
      this.order = {column: RANK, ascending: true};
      this.headers.forEach((header, column) => header.addEventListener("click", () => {
        const ascending = column === this.order.column ? !this.order.ascending : column === RANK || column === NAME;
        this.sort({column, ascending});
        remember();
      }));
      this.more.addEventListener("click", () => {
        this.showAll();
        remember();
      });
      this.offerMore(this.rows.length);
    }

    offerMore(count) {
      this.more.hidden = count <= this.limit;
      this.more.textContent = fill(this.more, count);
    }

    showAll() {
      this.limit = Infinity;
      this.filter(this.terms);
    }

    // Returns how many rows have all the terms.
    filter(terms) {
      let count = 0;
      this.terms = terms;
      for (const row of this.rows) {
        row.hidden = !matches(row.cells[NAME], terms);
        row.classList.toggle("later", !row.hidden && ++count > this.limit);
      }
      this.offerMore(count);
      return count;
    }

    // Cells with no number come last either way, and ties stay in the order of the ranking.
    sort(order) {
      const {column, ascending} = this.order = order;
      const sign = ascending ? 1 : -1;
      this.headers.forEach(header => header.removeAttribute("aria-sort"));
      this.headers[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const keyOf = column === NAME ? cell => plain(cell.firstChild.textContent) : cell => parseFloat(cell.textContent);
      const compare = column === NAME ? (x, y) => sign * alphabet.compare(x, y)
        : (x, y) => isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);
      this.rows = this.ranked.map(row => ({row, key: keyOf(row.cells[column])}))
        .sort((a, b) => compare(a.key, b.key)).map(({row}) => row);
      this.body.replaceChildren();
      this.filter(this.terms);
      for (const row of this.rows) this.body.append(row);
    }
  }

  const boards = [...document.querySelectorAll(".board")].map(table => new Board(table));
  const others = [...document.querySelectorAll(":is(#unranked, #absentees) .person")];

  function search() {
    const terms = termsOf(box.value);
    const unranked = terms.length ? others.filter(person => matches(person, terms)) : [];
    document.getElementById("others").replaceChildren(...unranked.map(person => person.parentNode.cloneNode(true)));
    let found = unranked.length, all = others.length;
    for (const board of boards) {
      const count = board.filter(terms);
      board.body.closest(".ranking").hidden = terms.length > 0 && count === 0;
      found += count;
      all += board.rows.length;
    }
    const output = document.getElementById("found");
    output.value = terms.length ? fill(output, found, all) : "";
  }

  // The history keeps the view for a reader who comes back. A browser would fill the box again, but
  // at a time of its own and with no event.
  function remember() {
    const views = boards.map(({order, limit}) => ({order, limit}));
    history.replaceState({...history.state, search: box.value, views}, "");
  }

  box.addEventListener("input", search);
  box.addEventListener("input", remember);
  addEventListener("hashchange", remember);
  boards.forEach((board, i) => {
    const {order, limit} = history.state?.views?.[i] ?? board;
    if (limit === Infinity) board.showAll();
    if (order.column < board.headers.length && (order.column !== RANK || !order.ascending)) board.sort(order);
  });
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
