// What every live form shares: a failure keeps what was typed, and marks the old result as stale.
"use strict";

document.documentElement.classList.add("js");
// htmx would start on a timer, and miss a change that a later script announces.
htmx.process(document.body);

// An "aside" is a failure that leaves the result as good as it was.
function showFailure(text, kind = "") {
  const refusal = Object.assign(document.createElement("p"), { className: `refusal ${kind}`, textContent: text });
  document.getElementById("message").replaceChildren(refusal);
}

// Tells htmx, and any script that saves the form, that something changed without typing.
function announceChange(form) {
  form.dispatchEvent(new Event("input", { bubbles: true }));
}

// Typing is sent after a pause. A button pressed within it has sent the same text, and must not be overtaken.
let hasUnsentTyping = false;
document.addEventListener("input", () => (hasUnsentTyping = true), true);
document.addEventListener(
  "htmx:config:request",
  (event) => {
    if (event.detail.ctx.sourceEvent?.type === "input" && !hasUnsentTyping) {
      event.preventDefault();
      event.stopPropagation();
    }
    hasUnsentTyping = false;
  },
  true,
);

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
