// Keeps the counts in the address, so that it can be shared.
"use strict";

document.getElementById("counts").addEventListener("input", (event) => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(event.currentTarget))}`);
});
