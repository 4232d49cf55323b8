// The Compare page: draws the form from the work, and asks for the result whenever the work changes.

import { drawBoxes } from "./boxes.js";
import { download } from "./export.js";
import { fillFields, isEdited, onFieldInput, readFields } from "./fields.js";
import { afterReply, liveForm, showFailure } from "./live.js";
import { go, resumeView } from "./navigation.js";
import { bringIntoSight } from "./place.js";
import { allBoxes, work, workAsForm } from "./work.js";

const form = document.getElementById("inputs");
const answer = document.getElementById("answer");
const LIST_TITLES = JSON.parse(form.dataset.lists);
// The status of a reply that has only the error rate.
const FIRST_LOOK = 202;

// Values that only say what to look at, and so are no edit of the work.
const VIEW_VALUES = ["state", "pages", "search", "fold"];

function request({ inFull }) {
  // The digest says which summary is on the page already. With none, a large input first gets its error rate alone.
  const digest = form.elements.digest?.value ?? "";
  const body = workAsForm({ digest, first_look: digest || inFull ? "" : "1" });
  if (body.size <= Number(form.dataset.mostBytes)) return body;
  // A server that refuses an upload part-way looks to the browser like no server at all.
  showFailure(form.dataset.tooLarge);
  return null;
}

const refresh = liveForm(form, request);

function draw() {
  drawBoxes();
  fillFields(form, work);
}

// Returns a list with a line added, or taken out for a name that starts with "-". An empty line clears the list.
function editedList(list, key, line) {
  const lines = new Set(line ? list.split("\n").filter((each) => each.trim()) : []);
  if (key.startsWith("-")) lines.delete(line);
  else lines.add(line);
  return [...lines].join("\n");
}

// Follows a button whose value is settings, such as "normalizer=none" or "equivalents=Jon = John".
function applySettings(pressed) {
  const settings = [...new URLSearchParams(pressed.value)].filter(([key]) => key !== "page");
  const changes = {};
  for (const [key, value] of settings) {
    const name = key.replace(/^-/, "");
    changes[name] = name in LIST_TITLES ? editedList(work.get(name) ?? "", key, value) : value;
  }
  const [name, value] = settings[0];
  if (name in LIST_TITLES) work.change(changes, { undo: `${LIST_TITLES[name]}: ${value || "nothing"}` });
  else work.change({ ...changes, compare: "1" });
}

// A button can be pressed while the work is still being read, and must act on all of it.
form.addEventListener("submit", async (event) => {
  const pressed = event.submitter;
  event.preventDefault();
  await work.ready;
  if (pressed?.name === "go") return go(pressed);
  if (pressed?.name === "export") return download(pressed.formAction, workAsForm({ export: pressed.value }));
  if (pressed?.name === "set") return applySettings(pressed);
  work.change({ compare: "1" });
  refresh();
  bringIntoSight(answer);
});

// The first click of a double click can bring the next row under the pointer.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button[name=set]")) event.preventDefault();
});

form.querySelector(".restart").addEventListener("click", async () => {
  await work.ready;
  work.clear({ undo: "Cleared this page." });
});

onFieldInput(form, (name, value) => {
  // While someone types, a side that is still empty is waited for, until Compare is pressed again.
  const waiting = allBoxes().includes(name) ? { compare: undefined } : {};
  work.change({ [name]: value, ...waiting }, { typed: true, quiet: true });
  // Even for the same text, so that pasting it again tries again after a failure.
  refresh({ typed: true });
});

work.onChange((changes, options) => {
  const isEdit = !("untouched" in changes) && Object.keys(changes).some((name) => !VIEW_VALUES.includes(name));
  if (isEdit) work.change({ untouched: undefined }, { typed: options.typed, quiet: true });
  if (!options.typed) draw();
  if (!options.quiet) refresh(options);
});

let settingsInUse = [];

// A setting that has come into use must be in sight. The page scrolls to make up for the room that it takes.
function revealSettings() {
  const more = form.querySelector(".more");
  const inUse = Object.keys(readFields(form)).filter((name) => more.querySelector(`[name="${name}"]`));
  const before = form.getBoundingClientRect().bottom;
  if (inUse.some((name) => !settingsInUse.includes(name))) more.open = true;
  if (scrollY) scrollBy(0, form.getBoundingClientRect().bottom - before);
  settingsInUse = inUse;
}

afterReply(({ detail }) => {
  if (detail.ctx.response.status === FIRST_LOOK) refresh({ inFull: true });
  // The reply can bring fields of its own: the search, and the settings that this input calls for.
  fillFields(form, work);
  revealSettings();
  const announcement = document.getElementById("announcement");
  const headline = document.querySelector("#result h2")?.innerText ?? "";
  if (announcement.textContent !== headline) announcement.textContent = headline;
});

// New work starts as the page came, which may be with an example and its result.
function adoptPage(isExample) {
  const [, ...transcripts] = [...form.querySelectorAll(".box")].map((box) => box.dataset.name);
  const fields = readFields(form);
  if (!Object.keys(fields).length) return;
  work.change({ ...fields, transcripts, untouched: isExample || undefined }, { quiet: true });
}

work.ready.then((stored) => {
  const isNew = !Object.keys(stored).length;
  const hasResult = isNew && !isEdited(form) && Boolean(form.elements.digest);
  if (isNew) adoptPage(hasResult);
  resumeView(hasResult);
  draw();
  if (hasResult) bringIntoSight(answer);
  else if (work.entries().length) refresh();
});
