// The state of the Compare page. Every script changes the page by changing `work`.
//
// A string is sent to the server as the form field of that name. `<box>_files` holds a box's files, each as
// { path, bytes }. Any other value stays in the browser, such as `transcripts`, which names the Transcript boxes.

import { withFiles } from "./files.js";
import { multipart } from "./multipart.js";
import { State } from "./state.js";
import { loadWork, saveWork, tabNotes, watchWork } from "./storage.js";

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

// Each entry of the tab's history names its work. So an example starts new work, and Back returns to the user's own.
const isExample = new URLSearchParams(location.search).has("example");
const inherited = history.state?.work ?? (isExample ? null : tabNotes.get("work"));
// A duplicated tab starts with the notes of one that is still open. It gets a copy, so that the two can differ.
const isDuplicate = Boolean(inherited && tabNotes.get("open"));
export const workId = inherited && !isDuplicate ? inherited : newId();

history.replaceState({ ...history.state, work: workId }, "", location.pathname);
tabNotes.set("work", workId);
tabNotes.set("open", true);
addEventListener("pagehide", () => tabNotes.set("open", false));

export const transcriptBoxes = () => work.get("transcripts") ?? ["hypothesis"];
export const allBoxes = () => ["reference", ...transcriptBoxes()];
export const filesOf = (box) => work.get(`${box}_files`) ?? [];

// What the list of earlier work calls this. An example that is as it came has no title, and is not listed.
function title(values) {
  const titles = allBoxes().map((box) => values[`${box}_files`]?.[0]?.path ?? values[box]?.slice(0, 200).trim());
  return values.untouched ? "" : (titles.find(Boolean) ?? "");
}

const copied = isDuplicate && loadWork(inherited).then((values) => saveWork(workId, values, ""));

export const work = new State({
  load: () =>
    Promise.resolve(copied)
      .then(() => loadWork(workId))
      .catch(() => ({})),
  save: (changes) => saveWork(workId, changes, title({ ...Object.fromEntries(work.entries()), ...changes })),
  watch: (callback) => watchWork(workId, callback),
});

// Returns the name of a Transcript box that is not in use.
export function unusedBox() {
  const numbers = transcriptBoxes().map((box) => Number(box.split("-")[1] ?? 1));
  return `hypothesis-${Math.max(...numbers) + 1}`;
}

// Adds files, each { path, bytes }, to the system of this name. A new system takes an empty box if there is one.
export function addSystem(name, files, options) {
  const isEmpty = (box) => !work.get(box)?.trim() && !filesOf(box).length;
  const boxes = transcriptBoxes();
  const box = boxes.find((each) => work.get(`${each}_name`) === name) ?? boxes.find(isEmpty) ?? unusedBox();
  const transcripts = boxes.includes(box) ? boxes : [...boxes, box];
  work.change({ transcripts, [`${box}_name`]: name, [`${box}_files`]: withFiles(filesOf(box), files) }, options);
}

// Returns the work, with any further fields, as the body of a request.
export function workAsForm(more = {}) {
  const boxes = Object.fromEntries(allBoxes().map((box) => [box, ""]));
  const texts = Object.fromEntries(work.entries().filter(([, value]) => typeof value === "string"));
  const files = allBoxes().flatMap((box) => filesOf(box).map((file) => [`${box}_files`, file]));
  return multipart(
    { ...boxes, ...texts, ...more },
    files.filter(([, file]) => !file.awaitsFolder),
  );
}
