// Plays the recording at an error. The audio never leaves the browser.
"use strict";

(() => {
  const panel = document.getElementById("listen");
  const [picker, status, audio] = ["input", "[role=status]", "audio"].map((selector) => panel.querySelector(selector));
  const LEAD_IN = 0.6;
  const stem = (name) => name.split("/").pop().replace(/\.\w{2,4}$/, "").toLowerCase();
  let loaded = null;
  let stopAt = Infinity;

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
    // In a test set, each utterance has the recording of the same name.
    const file = files.length === 1 ? files[0] : files.find(({ name }) => stem(name) === stem(utterance));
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
