// The calculator. Its state is its address, so that it can be shared.

import { liveForm } from "./live.js";

const form = document.getElementById("counts");
const refresh = liveForm(form, () => new FormData(form));

form.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  refresh({ typed: true });
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  refresh();
});
