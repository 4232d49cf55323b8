// Correcting the reference, and drafting one. The work's `corrections` is a JSON list, which the server applies.

import { whileBusy } from "./busy.js";
import { clickedWord, editorFor, playPlace } from "./editor.js";
import { download, fetchFile } from "./export.js";
import { afterReply } from "./live.js";
import { work, workAsForm } from "./work.js";

const ADDRESS = new URL("reference", document.getElementById("inputs").action);

const corrections = () => JSON.parse(work.get("corrections") ?? "[]");
const paragraphs = () => [...document.querySelectorAll("[data-places] .prose > p")];

const parsed = new WeakMap();

// Returns the places in the prose, if it can be corrected.
function places() {
  const prose = document.querySelector("[data-places]");
  if (prose && !parsed.has(prose)) parsed.set(prose, JSON.parse(prose.dataset.places));
  return parsed.get(prose);
}

// The editor that is open, and where the keyboard goes on after a correction.
let open = null;
let resumeAt = -1;

function setCorrections(list, undo) {
  // The places on the page are out of date until the reply comes.
  document.querySelector("#view .panel").inert = true;
  work.change({ corrections: list.length ? JSON.stringify(list) : undefined }, { undo });
}

function save(place, said) {
  const undo = said === place.text ? "Kept the words as they stand." : "Corrected the reference.";
  resumeAt = paragraphs().indexOf(open?.editor.previousElementSibling);
  open = null;
  setCorrections([...corrections(), { ...place.target, said }], undo);
}

function close() {
  open?.editor.remove();
  open = null;
}

// Opens an editor under an element, and returns its field.
function edit(place, under, opener) {
  close();
  const cancel = () => {
    close();
    opener.focus();
  };
  open = { place, at: paragraphs().indexOf(under), editor: editorFor(place, (said) => save(place, said), cancel) };
  under.after(open.editor);
  const field = open.editor.querySelector("textarea");
  (place.choices.length ? open.editor : field).focus({ preventScroll: true });
  open.editor.scrollIntoView({ block: "nearest" });
  return field;
}

function editProse(event, paragraph) {
  const site = event.target.closest(".site");
  const place = site ? places().errors[site.id] : places().paragraphs[paragraphs().indexOf(paragraph)];
  // Before the editor opens, which can scroll the page.
  const word = !site && event.type === "click" && clickedWord(place.text, paragraph, event);
  const field = edit(place, paragraph, site ?? paragraph);
  if (word) field.setSelectionRange(...word);
  playPlace(place, word ? word[0] / (place.text.length || 1) : undefined);
}

const actions = {
  async draft() {
    const file = await fetchFile(ADDRESS, workAsForm({ draft: "1" }));
    const files = file && [{ path: file.name, bytes: await file.arrayBuffer() }];
    // A reference may have been added meanwhile.
    if (!file || work.get("reference")?.trim() || work.get("reference_files")) return;
    work.change({ reference_files: files, checked: undefined, state: undefined }, { undo: "Drafted a reference." });
  },
  checked({ value }) {
    work.change({ checked: value, state: undefined }, { undo: "Marked the draft as checked." });
    document.getElementById("result").scrollIntoView();
  },
  download: () => download(ADDRESS, workAsForm()),
  drop({ dataset }) {
    const positions = new Set(dataset.positions.split(" ").map(Number));
    setCorrections(
      corrections().filter((_, at) => !positions.has(at)),
      dataset.done,
    );
  },
};

// A click elsewhere keeps what was typed. It does nothing else, since the page is about to be drawn again.
document.addEventListener(
  "click",
  (event) => {
    const typed = open?.editor.querySelector("textarea").value;
    if (!open || typed === open.place.text || event.target.closest(".editor, #listen")) return;
    event.preventDefault();
    event.stopPropagation();
    save(open.place, typed.toWellFormed());
  },
  { capture: true },
);

document.addEventListener("click", (event) => {
  const pressed = event.target.closest("#result button, #message button");
  const paragraph = event.target.closest("[data-places] .prose > p");
  if (pressed?.dataset.action) whileBusy(actions[pressed.dataset.action](pressed));
  if (paragraph && !event.target.closest(".speaker")) editProse(event, paragraph);
  if (pressed?.dataset.place) {
    edit(JSON.parse(pressed.dataset.place), pressed.parentElement, pressed);
    playPlace(open.place);
  }
});

document.addEventListener("keydown", (event) => {
  const paragraph = event.target.closest("[data-places] .prose > p");
  if (!paragraph || event.key !== "Enter") return;
  event.preventDefault();
  editProse(event, paragraph);
});

// Marks the paragraph that is being played.
document.querySelector("#listen audio").addEventListener("timeupdate", ({ target: { currentTime } }) => {
  const playing = places()?.paragraphs.findLastIndex(({ times }) => times[0]?.[0] <= currentTime);
  paragraphs().forEach((paragraph, at) => paragraph.classList.toggle("playing", at === playing));
});

// Puts an editor in the card of a disputed place, and plays it. Someone who is typing elsewhere is left to it.
function showDispute(card) {
  const place = JSON.parse(card.dataset.place);
  const editor = card.appendChild(editorFor(place, (said) => save(place, said)));
  if (document.activeElement.matches("textarea, input:not([type=file])")) return;
  editor.focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
  playPlace(place);
}

// A reply that nobody was waiting for, as when a transcription ends, must not take away what is being typed.
function putEditorBack() {
  const field = open.editor.querySelector("textarea");
  const under = paragraphs()[open.at] ?? document.querySelector("#view .panel");
  if (!under || field.value === open.place.text) return close();
  under.after(open.editor);
  if (document.activeElement === document.body) field.focus({ preventScroll: true });
}

afterReply(({ detail }) => {
  if (detail.ctx.response.status >= 400) return;
  if (open && !open.editor.isConnected) putEditorBack();
  paragraphs().forEach((paragraph) => (paragraph.tabIndex = 0));
  paragraphs()[resumeAt]?.focus({ preventScroll: true });
  resumeAt = -1;
  const card = document.querySelector(".dispute");
  if (card) showDispute(card);
});
