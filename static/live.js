// What every live form shares: a failure keeps what was typed, and marks the old result as stale.
"use strict";

document.documentElement.classList.add("js");

function showFailure(text) {
  const refusal = Object.assign(document.createElement("p"), { className: "refusal", textContent: text });
  document.getElementById("message").replaceChildren(refusal);
}

// Tells htmx, and any script that saves the form, that something changed without typing.
function announceChange(form) {
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("htmx:before:response", (event) => {
  const response = event.detail.ctx.response;
  if (response.status < 400) {
    document.getElementById("message").replaceChildren();
  } else if (!response.headers.get("HX-Retarget")) {
    // A proxy's own error page, which must not be swapped in.
    event.preventDefault();
    showFailure(`The server answered with error ${response.status}. What you typed is still here: try again.`);
  }
});

document.addEventListener("htmx:error", (event) => {
  if (event.detail.error?.name !== "AbortError") {
    showFailure("The server could not be reached. What you typed is still here: try again.");
  }
});
