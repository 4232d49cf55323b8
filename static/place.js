// The reader's place in a result, in a form that holds when the result is drawn again.
//
// Pixels will not do, since paragraphs off screen have only a guessed height. So a place is a paragraph or a row,
// and how far down the screen it stands.

import { whileBusy } from "./busy.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const topOf = (element) => element.getBoundingClientRect().top;

const blocks = () =>
  all("#view .panel :is(.prose > p, tbody > tr):not(td *)").filter((block) => block.checkVisibility());
const sites = () => all("#view .prose .site");
const folds = () => all("#result details:not(.menu)");
const buttons = (className) => all("#view button").filter((button) => button.className === className);
const spelling = () => document.querySelector("#view [data-words]")?.dataset.words;

// Paragraphs get their real height only as they come on screen, which takes a few frames.
const SETTLING_FRAMES = 8;
let settling = null;

// Scrolls now, and again while the heights settle, unless the reader or a later call takes over.
const whileSettling = (element, scrollToIt) => whileBusy(keepScrolling(element, scrollToIt));

async function keepScrolling(element, scrollToIt) {
  settling = scrollToIt;
  for (let frame = 0; frame <= SETTLING_FRAMES && settling === scrollToIt && element.isConnected; frame++) {
    scrollToIt();
    await new Promise(requestAnimationFrame);
  }
}

for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, () => (settling = null), { capture: true, passive: true });
}

// Scrolls to the start of an element, unless that is well on screen.
export function bringIntoSight(element) {
  if (topOf(element) < 0 || topOf(element) > innerHeight - 150) element.scrollIntoView();
}

export function showSite(site) {
  site.focus({ preventScroll: true });
  whileSettling(site, () => site.scrollIntoView({ block: "center" }));
}

// Returns [position, top] of the first element that starts on screen, or else of the last.
function firstOnScreen(elements) {
  let [low, high] = [0, elements.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (topOf(elements[middle]) < 0) low = middle + 1;
    else high = middle;
  }
  return elements.length ? [low, topOf(elements[low])] : null;
}

function alignWith(elements, [position, top]) {
  const element = elements[Math.min(position, elements.length - 1)];
  if (element) whileSettling(element, () => scrollBy(0, topOf(element) - top));
}

function describeButton(button) {
  if (!button.matches("#view button")) return null;
  const { className, ariaLabel } = button;
  // The value of other buttons can quote a transcript, which has no place in a note.
  return {
    className,
    ariaLabel,
    value: button.name === "go" ? button.value : null,
    at: buttons(className).indexOf(button),
  };
}

// The button that had the keyboard's place has been replaced. Its twin takes over, or else what stands where it stood.
function refocus({ className, ariaLabel, value, at }) {
  const peers = buttons(className);
  const twin = peers.find((button) => (ariaLabel ? button.ariaLabel === ariaLabel : button.value === value));
  (twin ?? peers[at] ?? document.querySelector(".tab[aria-pressed=true]"))?.focus({ preventScroll: true });
}

export function currentPlace() {
  const panel = document.querySelector("#view .panel");
  const isInView = panel && topOf(panel) < 0;
  const block = isInView ? firstOnScreen(blocks()) : null;
  const current = sites().findIndex((site) => site.matches(".current"));
  const currentTop = current < 0 ? -1 : topOf(sites()[current]);
  const site = currentTop >= 0 && currentTop < innerHeight ? [current, currentTop] : firstOnScreen(sites());
  return {
    scroll: scrollY,
    block,
    // Paragraphs break differently in the other spelling, where the errors are the same.
    site: block && spelling() ? site : null,
    spelling: spelling(),
    current,
    opened: folds().flatMap((fold, at) => (fold.open ? [at] : [])),
    folds: folds().length,
    focused: describeButton(document.activeElement),
  };
}

// Takes a place from currentPlace(), or any part of one.
export function returnTo(place) {
  if (!place) return;
  if (place.folds === folds().length) place.opened.forEach((at) => (folds()[at].open = true));
  sites()[place.current]?.classList.add("current");
  if (place.focused && document.activeElement === document.body) refocus(place.focused);
  if (place.site && place.spelling !== spelling()) alignWith(sites(), place.site);
  else if (place.block) alignWith(blocks(), place.block);
  else if (place.scroll !== undefined) scroll(0, place.scroll);
}
