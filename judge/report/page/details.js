"use strict";
// Shows a contestant's details over the list. Without it, a name is a link to their page.

// By the address of the page. The markup was escaped when the report was written.
const contestantDetails = {};

(() => {
  const byId = id => document.getElementById(id);
  const sheet = byId("sheet"), details = byId("details");

  function fill(page) {
    details.innerHTML = contestantDetails[page];
    details.scrollTop = 0;
  }

  // A script is the only file that a page opened from a disk may load.
  function load(page, part) {
    const script = document.createElement("script");
    script.src = `details/${part}.js`;
    script.onload = script.onerror = () => {
      if (history.state?.shown?.page !== page) return;
      if (contestantDetails[page]) fill(page);
      else details.textContent = `${script.getAttribute("src")} is missing, or is from another grading. ` +
        "Keep the results folder together, and reload this page.";
    };
    details.textContent = "Loading…";
    document.head.append(script);
  }

  // The history says whose details are open, so that Back closes them and Forward opens them.
  function follow() {
    const shown = history.state?.shown;
    if (!shown) {
      details.replaceChildren(); // they would put their name on printed sheets
      return sheet.close();
    }
    byId("own").href = shown.page;
    sheet.setAttribute("aria-label", `Details of ${shown.name}`);
    if (!sheet.open) sheet.showModal();
    if (contestantDetails[shown.page]) fill(shown.page);
    else load(shown.page, shown.part);
  }

  document.querySelector("main").addEventListener("click", event => {
    const link = event.target.closest("a[data-part]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const shown = {page: link.getAttribute("href"), part: link.dataset.part, name: link.textContent};
    // Going back to the address of a class would scroll to its heading.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    history.pushState({...history.state, shown}, "");
    follow();
  });

  sheet.addEventListener("close", () => !sheet.open && history.state?.shown && history.back());

  // The second half of a double click on a name lands on whatever has just appeared there.
  sheet.addEventListener("click", event => event.detail > 1 && event.target.closest("form") && event.preventDefault());
  sheet.addEventListener("mousedown", event => event.target === sheet && event.detail < 2 && sheet.close());

  addEventListener("popstate", follow);
  addEventListener("DOMContentLoaded", follow);
})();
