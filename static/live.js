// Asking the server for a result. A failure keeps what was typed, and marks the old result as out of date.

import { whileBusy } from "./busy.js";
import { button, element } from "./dom.js";

const TYPING_PAUSE_MS = 250;

const message = () => document.getElementById("message");

// Says why the result could not be brought up to date.
export function showFailure(text, ...more) {
  message().replaceChildren(element("p", { className: "refusal" }, text, " ", ...more));
}

// Says that something else failed, which leaves the result as good as it was.
export function showAside(text) {
  clearAside();
  message().append(element("p", { className: "refusal aside" }, text));
}

export function clearAside() {
  message().querySelector(".aside")?.remove();
}

// Calls back as each reply is put in the page, before the user can act on it.
export function afterReply(listener) {
  document.addEventListener("htmx:after:swap", listener);
}

// Returns a function that sends the form and draws the reply. Each request carries the whole state, so a later one
// can replace an earlier one and lose nothing. `body` gets that function's options, and returns what to send, or
// nothing to hold the request back.
export function liveForm(form, body) {
  let pause;
  const markAwaited = (isAwaited) => (document.getElementById("result").ariaBusy = isAwaited);

  function refresh(options = {}) {
    markAwaited(true);
    clearTimeout(pause);
    form.dispatchEvent(new Event("htmx:abort"));
    const send = () => form.dispatchEvent(new CustomEvent("refresh", { detail: options }));
    pause = setTimeout(send, options.typed ? TYPING_PAUSE_MS : 0);
  }

  function failed(cause) {
    showFailure(
      `${cause} Your work is still here.`,
      button("Try again", () => refresh()),
    );
  }

  form.addEventListener("htmx:config:request", (event) => {
    event.detail.ctx.request.body = body(event.detail.ctx.sourceEvent.detail);
    if (event.detail.ctx.request.body) return;
    event.preventDefault();
    markAwaited(false);
  });

  form.addEventListener("htmx:before:request", () => {
    whileBusy(new Promise((resolve) => form.addEventListener("htmx:finally:request", resolve, { once: true })));
  });

  form.addEventListener("htmx:before:response", (event) => {
    const { status, headers } = event.detail.ctx.response;
    if (status < 400) {
      message().replaceChildren();
    } else if (!headers.get("HX-Retarget")) {
      // A proxy's own error page, which must not be swapped in.
      event.preventDefault();
      failed(`The server answered with error ${status}.`);
    }
  });

  form.addEventListener("htmx:error", () => failed("The server could not be reached."));

  // A request is aborted only for a later one.
  form.addEventListener("htmx:finally:request", ({ detail }) => markAwaited(detail.ctx.request.signal.aborted));

  // htmx would start on a timer, and miss the first request.
  htmx.process(form);
  return refresh;
}
