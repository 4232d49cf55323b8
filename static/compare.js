// The Compare page: draws the form from the work, and asks for the result whenever the work changes.

import { drawBoxes } from "./boxes.js";
import { download } from "./export.js";
import { fillFields, isEdited, onFieldInput, readFields } from "./fields.js";
import { afterReply, liveForm, showFailure } from "./live.js";
import { go, resumeView } from "./navigation.js";
import { allBoxes, work, workAsForm } from "./work.js";

const form = document.getElementById("inputs");
const LIST_TITLES = JSON.parse(form.dataset.lists);

// Values that only say what to look at, and so are no edit of the work.
const VIEW_VALUES = ["state", "pages", "search", "fold", "untouched"];

function request() {
  const body = workAsForm();
  const size = [...body.values()].reduce((sum, value) => sum + (value.size ?? value.length), 0);
  // A server that refuses an upload part-way looks to the browser like no server at all.
  if (size > Number(form.dataset.mostBytes)) return showFailure(form.dataset.tooLarge);
  // It says which summary is on the page already.
  body.set("digest", form.elements.digest?.value ?? "");
  return body;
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

form.addEventListener("submit", (event) => {
  const pressed = event.submitter;
  event.preventDefault();
  if (pressed?.name === "go") return go(pressed);
  if (pressed?.name === "export") return download(pressed, workAsForm());
  if (pressed?.name === "set") return applySettings(pressed);
  work.change({ compare: "1" });
  refresh();
});

// The first click of a double click can bring the next row under the pointer.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button[name=set]")) event.preventDefault();
});

form.querySelector(".restart").addEventListener("click", () => work.clear({ undo: "Cleared this page." }));

onFieldInput(form, (name, value) => {
  // While someone types, a side that is still empty is waited for, until Compare is pressed again.
  const waiting = allBoxes().includes(name) ? { compare: undefined } : {};
  work.change({ [name]: value, ...waiting }, { typed: true, quiet: true });
  refresh({ typed: true });
});

work.onChange((changes, options) => {
  const names = Object.keys(changes);
  if (!("untouched" in changes) && names.some((name) => !VIEW_VALUES.includes(name))) {
    work.change({ untouched: undefined }, { ...options, undo: "", quiet: true });
  }
  if (!options.typed) draw();
  if (!options.quiet) refresh(options);
});

let settingsInUse = [];

afterReply(() => {
  // The reply can bring fields of its own: the search, and the settings that this input calls for.
  fillFields(form, work);
  // A setting that has come into use must be in sight.
  const inUse = Object.keys(readFields(form)).filter((name) => form.querySelector(`.more [name="${name}"]`));
  if (inUse.some((name) => !settingsInUse.includes(name))) form.querySelector(".more").open = true;
  settingsInUse = inUse;
  const announcement = document.getElementById("announcement");
  const headline = document.querySelector("#result h2")?.innerText ?? "";
  if (announcement.textContent !== headline) announcement.textContent = headline;
});

work.ready.then((stored) => {
  const isNew = !Object.keys(stored).length;
  // New work starts as the page came, which may be with an example and its result.
  const hasResult = isNew && !isEdited(form) && Boolean(form.elements.digest);
  if (isNew) {
    const [, ...transcripts] = [...form.querySelectorAll(".box")].map((box) => box.dataset.name);
    const fields = readFields(form);
    if (Object.keys(fields).length) work.change({ ...fields, transcripts, untouched: hasResult || undefined }, { quiet: true });
  }
  resumeView(hasResult);
  draw();
  if (!hasResult && work.entries().length) refresh();
});
