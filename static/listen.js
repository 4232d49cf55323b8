// Plays the recording at an error. The audio never leaves the browser.

import { button } from "./dom.js";
import { afterReply } from "./live.js";
import { work } from "./work.js";

const LEAD_IN = 0.6;

const panel = document.getElementById("listen");
const [picker, status, audio] = ["input", "[role=status]", "audio"].map((selector) => panel.querySelector(selector));
const invitation = status.firstElementChild;
const recordings = () => work.get("recordings") ?? [];
const stem = (name) => name.replace(/\.\w+$/, "").toLowerCase();
let loaded = null;
let stopAt = Infinity;

export function addRecordings(files) {
  const kept = recordings().filter(({ name }) => !files.some((file) => file.name === name));
  work.change({ recordings: [...kept, ...files] }, { quiet: true });
}

// "call-1" names "calls/call-1.wav" and "call-1_0040", but not "call-12".
function startsWithName(utterance, name) {
  const id = utterance.split("/").pop().toLowerCase();
  return id.startsWith(name) && !/^[\p{L}\p{N}]/u.test(id.slice(name.length));
}

// Returns the recording of an utterance. In a test set that is the one it is named after, or that the user said.
function recordingOf(utterance) {
  const isTestSet = document.getElementById("view")?.dataset.utterances > 1;
  const named = recordings().filter(({ name }) => startsWithName(utterance, stem(name)));
  const longest = named.sort((a, b) => b.name.length - a.name.length)[0];
  const assigned = recordings().find(({ name }) => name === work.get("assigned")?.[utterance]);
  return isTestSet ? (longest ?? assigned) : recordings().at(-1);
}

function load(file) {
  status.replaceChildren(file ? `${file.name}: click an error to hear it.` : invitation);
  if (file === loaded) return;
  audio.pause();
  URL.revokeObjectURL(audio.src);
  if (file) audio.src = URL.createObjectURL(file);
  audio.hidden = !file;
  loaded = file;
}

// Plays from `start` to `end` seconds of an utterance's recording, or says why it cannot.
export function play(utterance, start, end) {
  const file = recordingOf(utterance);
  if (!file) return askForRecording(utterance, () => play(utterance, start, end));
  load(file);
  audio.currentTime = Math.max(0, start - LEAD_IN);
  stopAt = end + LEAD_IN;
  // A second click interrupts the first, and a file that cannot play raises its own error event.
  audio.play().catch(() => {});
}

function askForRecording(utterance, retry) {
  audio.pause();
  const last = recordings().at(-1);
  if (!last) return status.replaceChildren("There is nothing to play yet.");
  const assign = () => {
    work.change({ assigned: { ...work.get("assigned"), [utterance]: last.name } }, { quiet: true });
    retry();
  };
  status.replaceChildren(`No recording is named ${utterance}. `, button(`It is ${last.name}`, assign));
}

picker.addEventListener("change", async () => {
  await work.ready;
  addRecordings([...picker.files]);
  picker.value = "";
});

afterReply(() => {
  const timed = document.querySelector("#result :is([data-time], [data-place], [data-places])");
  document.body.classList.toggle("playable", Boolean(timed));
});

work.ready.then(() => load(recordings().at(-1)));
work.onChange((changes) => "recordings" in changes && load(recordings().at(-1)));

audio.addEventListener("error", () => loaded && (status.textContent = `This browser cannot play ${loaded.name}.`));
audio.addEventListener("timeupdate", () => {
  if (audio.currentTime < stopAt) return;
  stopAt = Infinity;
  audio.pause();
});

for (const type of ["click", "keydown"]) {
  document.addEventListener(type, (event) => {
    const timed = event.target.closest("[data-time]");
    if (timed && (type === "click" || (event.key === "Enter" && timed.matches(".site")))) {
      play(timed.closest("[data-utterance]").dataset.utterance, ...timed.dataset.time.split(" ").map(Number));
    }
  });
}
