// Turns the recordings that are dropped on a box into one more system, once the user has agreed.
//
// The work holds what is left to do, so a reload loses at most one window:
//   transcribing: { names, model, position, length, language, segments }
// `names` are the recordings still to hear. The rest is about the first of them, once it is begun.

import { whileBusy } from "./busy.js";
import { decode, hear, TranscriptionError, windowOf } from "./recognizer.js";
import { addSystem, work } from "./work.js";

const panel = document.getElementById("transcribe");
const { url } = panel.dataset;

// { model, sample_rate, window_samples }. The model is null where the server has none.
let server = {};
let running = null;
let failure = "";

const job = () => work.get("transcribing");
const setJob = (transcribing) => work.change({ transcribing }, { quiet: true });

function phase() {
  if (!job()) return "idle";
  if (running) return "running";
  if (failure) return "failed";
  return job().position ? "paused" : "offer";
}

function clock(samples) {
  const seconds = Math.round(samples / server.sample_rate);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function draw() {
  const { names = [], position = 0, length } = job() ?? {};
  const texts = {
    model: server.model,
    recordings: names.length > 1 ? `${names[0]} (and ${names.length - 1} more)` : names[0],
    progress: length ? `${clock(position)} of ${clock(length)}` : "the start",
    failure,
  };
  for (const part of panel.querySelectorAll("[data-fill]")) {
    const text = texts[part.dataset.fill] ?? "";
    // A screen reader would say it again.
    if (part.textContent !== text) part.textContent = text;
  }
  const bar = panel.querySelector("progress");
  if (length) bar.value = position / length;
  else bar.removeAttribute("value");

  const hadFocus = panel.contains(document.activeElement);
  for (const part of panel.querySelectorAll("[data-when]"))
    part.hidden = !part.dataset.when.split(" ").includes(phase());
  if (hadFocus) panel.querySelector("button:not([hidden])")?.focus();
}

// Hears the first recording from where it stopped, and adds its transcript to the model's system.
async function transcribeFirst(signal) {
  const [name] = job().names;
  const file = work.get("recordings")?.find((recording) => recording.name === name);
  if (!file) throw new TranscriptionError("The browser no longer has this recording: drop it on the box again.");
  const audio = await decode(file, server.sample_rate);
  signal.throwIfAborted();
  // One transcript is never part one model's and part another's.
  const start = { names: job().names, model: server.model, position: 0, language: work.get("language"), segments: [] };
  setJob({ ...(job().position && job().model === server.model ? job() : start), length: audio.length });

  while (job().position < audio.length) {
    const step = await hear(url, windowOf(audio, job().position, server.window_samples), job(), signal);
    signal.throwIfAborted();
    setJob({
      ...job(),
      position: step.position,
      language: step.language,
      segments: [...job().segments, ...step.segments],
    });
  }
  addSystem(server.model, [transcriptFile(name, job().segments)]);
  moveOn();
}

// Returns a file in Whisper's own JSON, named so that it pairs with the recording's reference.
function transcriptFile(recording, segments) {
  const json = JSON.stringify({ text: segments.map(({ text }) => text).join(" "), segments });
  return { path: `${recording.replace(/\.\w+$/, "")}.json`, bytes: new TextEncoder().encode(json).buffer };
}

function moveOn() {
  const names = job().names.slice(1);
  setJob(names.length ? { names } : undefined);
}

async function start() {
  const { signal } = (running = new AbortController());
  failure = "";
  draw();
  try {
    while (job()) await transcribeFirst(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof TranscriptionError)) throw error;
    failure = error.message;
    running = null;
    draw();
  }
}

function stop() {
  running?.abort();
  running = null;
  failure = "";
}

const actions = {
  start,
  skip() {
    moveOn();
    if (job()) start();
  },
  cancel: () => setJob(undefined),
};

// Returns whether the server can transcribe. The user is asked before new recordings are sent, so any run pauses.
export async function offerToTranscribe(recordings) {
  await started;
  if (!server.model) return false;
  stop();
  const names = new Set([...(job()?.names ?? []), ...recordings.map(({ name }) => name)]);
  setJob({ ...(job()?.position && job()), names: [...names] });
  return true;
}

async function setUp() {
  server = await fetch(url)
    .then((reply) => reply.json())
    .catch(() => ({}));
  if (!server.model) return;
  await work.ready;
  panel.addEventListener("click", (event) => actions[event.target.dataset.action]?.());
  work.onChange((changes) => {
    if (!("transcribing" in changes)) return;
    // It is done or cancelled, or the page was cleared.
    if (!job()) stop();
    draw();
  });
  draw();
}

const started = whileBusy(setUp());
