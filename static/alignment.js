// Moving through the alignment.

import { isTyping } from "./dom.js";
import { afterReply } from "./live.js";
import { showSite } from "./place.js";
import { work } from "./work.js";

const MOVES = { j: [".site", 1], k: [".site", -1], n: [".site.critical", 1], p: [".site.critical", -1] };

function captionOf(element) {
  // An error of several systems has each one's words under it, and needs no sentence.
  if (element.title || element.querySelector(".tag")) return element.title;
  const words = (tag) => [...element.querySelectorAll(tag)].map((word) => word.textContent).join(" ");
  const [said, heard] = [words("del"), words("ins")];
  if (said && heard) return `“${said}” was heard as “${heard}”.`;
  return said ? `“${said}” was not heard.` : `“${heard}” was added.`;
}

function describe(element) {
  const pointed = document.getElementById("pointed");
  const caption = element ? captionOf(element) : "";
  if (pointed && pointed.textContent !== caption) pointed.textContent = caption;
  document.body.classList.toggle("captioned", Boolean(pointed && caption));
}

// By paragraph, since measuring a site would make the browser lay out text that is off screen.
const boundsOf = (site) => site.closest("p").getBoundingClientRect();

function move(key) {
  const [selector, step] = MOVES[key];
  const sites = [...document.querySelectorAll(`.prose ${selector}`)];
  if (step < 0) sites.reverse();
  const current = document.querySelector(".prose .current");
  const beyond = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  // A reader who has scrolled away from the current error goes on from what is on screen.
  const isOnScreen = current && boundsOf(current).bottom > 0 && boundsOf(current).top < innerHeight;
  const isNext = isOnScreen
    ? (site) => current.compareDocumentPosition(site) & beyond
    : (site) => (step > 0 ? boundsOf(site).bottom > 0 : boundsOf(site).top < innerHeight);
  const next = sites.find(isNext) ?? sites[0];
  if (next) showSite(next);
}

const siteOf = (bar) => document.getElementById(bar.getAttribute("href").slice(1));

function markPlaceInStrip() {
  const bars = [...document.querySelectorAll(".strip a")];
  const here = bars.findLast((bar) => {
    const { top, height } = boundsOf(siteOf(bar));
    return height && top < innerHeight / 2;
  });
  bars.forEach((bar) => bar.classList.toggle("here", bar === here));
}

document.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (Object.hasOwn(MOVES, event.key) && !isTyping(event) && !isShortcut) move(event.key);
});

document.addEventListener("click", (event) => {
  const [key, bar] = [event.target.closest("[data-key]"), event.target.closest(".strip a")];
  if (key) move(key.dataset.key);
  if (bar) {
    event.preventDefault();
    showSite(siteOf(bar));
  }
});

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".prose .site")) return;
  document.querySelector(".prose .current")?.classList.remove("current");
  target.classList.add("current");
  describe(target);
});

// Text that scrolls under a resting mouse raises mouse events too, and those must not change the caption.
let pointer = "";

document.addEventListener("mousemove", ({ target, screenX, screenY }) => {
  if (pointer === `${screenX},${screenY}`) return;
  pointer = `${screenX},${screenY}`;
  describe(target.closest(".prose .site, .prose .match") ?? document.querySelector(".prose .current"));
});

document.addEventListener("scroll", markPlaceInStrip, { passive: true });

document.addEventListener("change", ({ target }) => {
  if (target.id === "fold") work.change({ fold: target.checked }, { quiet: true });
});

afterReply(() => {
  describe(null);
  const fold = document.getElementById("fold");
  if (fold) fold.checked = Boolean(work.get("fold"));
});
