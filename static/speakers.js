// Reading the timeline: a click on it lists the turns of both sides at that time.

import { element } from "./dom.js";

const timeOf = (block) => block.dataset.time.split(" ").map(Number);

function entry(turn) {
  const who = element("dt", {}, turn.getAttribute("aria-label"));
  return element("div", { className: turn.classList[0] }, who, element("dd", { dir: "auto" }, turn.dataset.text));
}

function show(block) {
  const [start, end] = timeOf(block);
  // Neighbouring turns touch, so one is listed only if half of it, or half of what was clicked, is shared.
  const isThen = ([from, to]) => Math.min(end, to) - Math.max(start, from) > Math.min(end - start, to - from) / 2;
  const turns = [...document.querySelectorAll(".lanes [data-text]")];
  const chosen = turns.filter((turn) => turn === block || isThen(timeOf(turn)));
  for (const turn of turns) turn.classList.toggle("chosen", chosen.includes(turn));
  const sides = [".reference", ".transcript"].map((side) => chosen.filter((turn) => turn.matches(side)));
  const spoken = document.getElementById("spoken");
  spoken.replaceChildren(...sides.flatMap((side) => side.sort((a, b) => timeOf(a)[0] - timeOf(b)[0])).map(entry));
  spoken.firstChild?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".lanes [data-time]")) show(target);
});

// A shape is not a real button, so the keys that press one are passed on as a click, which also plays the turn.
document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".lanes [data-time]") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
