// The boxes: adding and removing systems, and taking the files and folders that are dropped on them.

import { whileBusy } from "./busy.js";
import { droppedItems, pickedItems } from "./drops.js";
import { fileRows } from "./file-list.js";
import { joined, keepingAll } from "./files.js";
import { addRecordings } from "./listen.js";
import { clearAside, showAside } from "./live.js";
import { erased } from "./state.js";
import { offerToTranscribe } from "./transcribe.js";
import { allBoxes, filesOf, transcriptBoxes, unusedBox, work } from "./work.js";

const form = document.getElementById("inputs");
const boxes = form.querySelector(".boxes");
const blankBox = document.getElementById("blank-box").content.firstElementChild;
const MOST_BYTES = Number(form.dataset.mostBytes);
// The settings that name something in the input, such as a column.
const CHOICES_OF_INPUT = form.dataset.choicesOfInput.split(" ");
const RECORDING_EXTENSIONS = form.dataset.recordings.split(" ");

const boxNamed = (name) => boxes.querySelector(`[data-name="${name}"]`);
const drawnFiles = new WeakMap();

// The type alone will not do: some systems take a transcript in STM for music.
function isRecording({ path, file }) {
  const isLargeMedia = /^(audio|video)\//.test(file.type) && file.size > MOST_BYTES;
  return isLargeMedia || RECORDING_EXTENSIONS.includes(path.split(".").pop().toLowerCase());
}

function makeBox(name) {
  const box = document.importNode(blankBox, true);
  box.dataset.name = box.querySelector("textarea").id = box.querySelector("label").htmlFor = name;
  for (const field of box.querySelectorAll("[name]")) field.name = field.name.replace(blankBox.dataset.name, name);
  return box;
}

export function drawBoxes() {
  const names = allBoxes();
  for (const box of [...boxes.children]) if (!names.includes(box.dataset.name)) box.remove();
  names.forEach((name, at) => {
    const box = boxNamed(name) ?? boxes.insertBefore(makeBox(name), boxes.children[at] ?? null);
    const files = filesOf(name);
    box.querySelector("textarea").hidden = files.length > 0;
    box.querySelector(".chosen").hidden = !files.length;
    if (drawnFiles.get(box) === files) return;
    drawnFiles.set(box, files);
    box.querySelector(".chosen ul").replaceChildren(...fileRows(files, (kept, undo) => setFiles(name, kept, { undo })));
  });
  form.querySelector(".add").hidden = transcriptBoxes().length >= Number(form.dataset.mostSystems);
}

// Whether nothing is left of what a box held. A file that was renamed or saved again still counts as there.
function isReplaced(box, files) {
  const held = filesOf(box);
  if (!held.length) return Boolean(work.get(box));
  const paths = new Set(files.map((file) => file.path));
  const contents = new Set(files.map((file) => file.bytes));
  return !held.some((file) => paths.has(file.path) || contents.has(file.bytes));
}

function setFiles(box, files, options) {
  // A browser lists a folder in any order, and the same files must give the same result.
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const changes = { [`${box}_files`]: files.length ? sorted : undefined, compare: undefined };
  if (isReplaced(box, files)) {
    Object.assign(changes, erased(CHOICES_OF_INPUT));
    // Another reference is of another recording.
    if (box === "reference" && filesOf(box).length) changes.recordings = undefined;
  }
  work.change(changes, options);
}

// The files are read at once: a browser cannot send one that has since been moved or saved again.
async function receive(box, found) {
  const texts = found.map((item) => item.filter((each) => !isRecording(each))).filter((item) => item.length);
  const recordings = found
    .flat()
    .filter(isRecording)
    .map(({ file }) => file);
  if (texts.flat().reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
    return showAside(form.dataset.tooLarge);
  }
  const read = async ({ path, file }) => ({ path, bytes: await file.arrayBuffer() });
  const items = await Promise.all(texts.map((item) => Promise.all(item.map(read))));
  await work.ready;
  if (items.length) addItems(box, items);
  if (recordings.length) addRecordings(recordings);
  if (items.length) return;
  if (!recordings.length) return showAside("That folder is empty: drop one that holds transcripts.");
  if (!(await offerToTranscribe(recordings))) showAside(`“${recordings[0].name}” ${form.dataset.isRecording}`);
}

function addItems(box, items) {
  const held = filesOf(box);
  const { files, done, canKeepAll } = joined(held, items, box !== "reference" && !work.get(`${box}_name`));
  const keepAll = () => {
    work.undo();
    setFiles(box, keepingAll(held, items));
  };
  setFiles(box, files, { undo: done, instead: canKeepAll && ["Keep both", keepAll] });
}

async function receiveOrSay(box, found) {
  clearAside();
  try {
    await whileBusy(found.then((items) => receive(box.dataset.name, items)));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    showAside("The browser could not read those files: try choosing them with Files or Folder.");
  }
}

function removeBox(name) {
  const emptied = erased([name, `${name}_name`, `${name}_files`]);
  const undo = work.get(name) || filesOf(name).length ? `Removed ${work.get(`${name}_name`) || "a transcript"}.` : "";
  work.change({ ...emptied, transcripts: transcriptBoxes().filter((box) => box !== name) }, { undo });
}

form.addEventListener("click", async (event) => {
  const name = event.target.closest(".box")?.dataset.name;
  if (event.target.matches(".add")) event.preventDefault();
  await work.ready;
  if (event.target.matches(".add")) {
    const added = unusedBox();
    work.change({ transcripts: [...transcriptBoxes(), added] });
    document.getElementById(added).focus();
  } else if (event.target.matches(".remove")) {
    removeBox(name);
  } else if (event.target.matches(".clear")) {
    setFiles(name, [], { undo: "Cleared the files." });
  }
});

form.addEventListener("change", ({ target }) => {
  if (target.type !== "file" || !target.files.length) return;
  receiveOrSay(target.closest(".box"), pickedItems(target));
  target.value = "";
});

// A pasted table's column goes when its header does.
form.addEventListener("input", ({ target }) => {
  if (!target.matches(".box textarea")) return;
  const [before, now] = [work.get(target.name) ?? "", target.value].map((text) => text.trimStart().split("\n", 1)[0]);
  const isGone = (choice) => choice && before.includes(choice) && !now.includes(choice);
  if (CHOICES_OF_INPUT.some((name) => name.endsWith("_column") && isGone(work.get(name)))) {
    work.change(erased(CHOICES_OF_INPUT), { typed: true });
  }
});

const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
const highlight = (over) => [...boxes.children].forEach((box) => box.classList.toggle("over", box === over));

// On the whole document, since a near miss would otherwise open the file in place of the page.
document.addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  highlight(event.target.closest?.(".box"));
});
document.addEventListener("dragleave", () => highlight(null));
document.addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  highlight(null);
  const box = event.target.closest?.(".box");
  if (box) receiveOrSay(box, droppedItems(event.dataTransfer));
  else showAside("That missed the boxes: drop it on Reference or on Transcript.");
});
