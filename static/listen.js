// Plays the recording at an error. The audio never leaves the browser.
"use strict";

(() => {
  const panel = document.getElementById("listen");
  const [picker, status, audio] = ["input", "[role=status]", "audio"].map((selector) => panel.querySelector(selector));
  const LEAD_IN = 0.6;
  const stem = (name) => name.replace(/\.\w+$/, "").toLowerCase();
  let loaded = null;
  let stopAt = Infinity;

  // "call-1" names "calls/call-1.wav" and "call-1_0040", but not "call-12".
  function startsWithName(utterance, name) {
    const id = utterance.split("/").pop().toLowerCase();
    return id.startsWith(name) && !/^[\p{L}\p{N}]/u.test(id.slice(name.length));
  }

  function load(file) {
    if (file === loaded) return;
    URL.revokeObjectURL(audio.src);
    audio.src = URL.createObjectURL((loaded = file));
    audio.hidden = false;
    status.textContent = `${file.name}: click an error to hear it.`;
  }

  function play(element) {
    const files = [...picker.files];
    const utterance = element.closest("[data-utterance]").dataset.utterance;
    // In a test set, an utterance has its recording's name, or starts with it. The longest such name is the one.
    const named = files.filter(({ name }) => startsWithName(utterance, stem(name)));
    const file = files.length === 1 ? files[0] : named.sort((a, b) => b.name.length - a.name.length)[0];
    if (!file) {
      status.textContent = files.length ? `No recording is named ${utterance}.` : "Choose the recording first.";
      return;
    }
    load(file);
    const [start, end] = element.dataset.time.split(" ").map(Number);
    audio.currentTime = Math.max(0, start - LEAD_IN);
    stopAt = end + LEAD_IN;
    // A second click interrupts the first, and a file that cannot play raises its own error event.
    audio.play().catch(() => {});
  }

  picker.addEventListener("change", () => picker.files.length && load(picker.files[0]));
  audio.addEventListener("error", () => (status.textContent = `This browser cannot play ${loaded.name}.`));
  audio.addEventListener("timeupdate", () => {
    if (audio.currentTime < stopAt) return;
    stopAt = Infinity;
    audio.pause();
  });

  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest("[data-time]");
      if (element && (type === "click" || (event.key === "Enter" && element.matches(".site")))) play(element);
    });
  }
})();
