// The small editor in which the user hears a place in the reference, and takes or types what was said there.
//
// A place comes from the server: { target, text, times, choices }. `times` runs evenly through its text.

import { button, element } from "./dom.js";
import { play } from "./listen.js";

// Plays a place, or only the part around a share of the way through it.
export function playPlace({ target, times }, share) {
  if (!times.length) return;
  const at = Math.floor(share * (times.length - 1));
  const part = share === undefined ? times : times.slice(at, at + 2);
  play(target.utterance, part[0][0], part.at(-1)[1]);
}

function choiceButton({ said, votes }, at, save) {
  const words = element("bdi", { className: said ? "" : "nothing" }, said || "nothing");
  const notes = [!at && "as it stands", votes && `${votes} ${votes > 1 ? "systems" : "system"}`].filter(Boolean);
  const choice = button("", (event) => event.detail > 1 || save(said), { className: "version" });
  choice.append(element("kbd", { ariaHidden: "true" }, at + 1), words, element("small", {}, notes.join(", ")));
  return choice;
}

// Returns the editor. `save` gets the words that the user decides on. Without `cancel`, it cannot be closed.
export function editorFor(place, save, cancel) {
  const field = element("textarea", { value: place.text, rows: 1, dir: "auto", ariaLabel: "What was said" });
  const choices = place.choices.map((choice, at) => choiceButton(choice, at, save));
  const saveTyped = () => save(field.value.toWellFormed());
  const editor = element(
    "div",
    { className: "editor", tabIndex: -1, role: "group", ariaLabel: "Correct the reference" },
    element("div", { className: "versions" }, ...choices),
    element("label", { className: "field" }, choices.length ? "Or type what was said" : "Type what was said", field),
    element(
      "div",
      { className: "row" },
      button("Save", saveTyped, { className: "primary" }),
      place.times.length ? button("▶ Play", () => playPlace(place), { className: "small" }) : "",
      cancel ? button("Cancel", cancel) : "",
    ),
  );
  editor.addEventListener("keydown", (event) => {
    if (event.isComposing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") cancel?.();
    if (event.target !== field) return choices[Number(event.key) - 1]?.click();
    if (event.key !== "Enter") return;
    event.preventDefault();
    saveTyped();
  });
  return editor;
}

// Returns [start, end] of the word that was clicked in a paragraph, as it stands in the paragraph's own text.
export function clickedWord(text, paragraph, { clientX, clientY }) {
  const caret = document.caretPositionFromPoint?.(clientX, clientY);
  if (!paragraph.contains(caret?.offsetNode ?? null)) return [0, 0];
  const range = new Range();
  range.setStart(paragraph, 0);
  range.setEnd(caret.offsetNode, caret.offset);
  const before = range.cloneContents();
  before.querySelectorAll(".heard, .speaker, .credited").forEach((added) => added.remove());
  // The two differ in their spacing, so only other characters are counted.
  const size = (part) => part.replace(/[\s\u200e\u200f]/g, "").length;
  let rest = size(before.textContent) + /\s$/.test(before.textContent);
  const pieces = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)];
  const word = pieces.find(({ segment, isWordLike }) => (rest -= size(segment)) <= 0 && isWordLike);
  return word ? [word.index, word.index + word.segment.length] : [text.length, text.length];
}
