// What every page does.

import { clearEverything } from "./storage.js";

document.documentElement.classList.add("js");

document.getElementById("forget").addEventListener("click", () => {
  if (confirm("Delete all the texts, files, settings and dictation takes that misheard keeps in this browser?")) {
    clearEverything();
  }
});

// Back can bring a page out of the browser's cache as it was left, with work that has since changed or been deleted.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// A menu closes when one of its items is chosen, on a click elsewhere, and on Escape.
function closeMenu(menu) {
  if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
  menu.open = false;
}

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target) || target.closest("button")) closeMenu(menu);
  }
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelectorAll(".menu[open]").forEach(closeMenu);
});
