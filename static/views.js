// Keeps the reader's place when a view is drawn again, and says what the new result is.
"use strict";

(() => {
  let pressed = null;
  let position = -1;

  const peersOf = (button) => [...document.querySelectorAll("#view button")].filter((other) => other.className === button.className);

  // The button that was pressed has been replaced, and the keyboard's place would go with it.
  function refocus(view) {
    if (pressed.isConnected) return;
    const peers = peersOf(pressed);
    const twin = peers.find((button) => (pressed.ariaLabel ? button.ariaLabel === pressed.ariaLabel : button.value === pressed.value));
    (twin ?? peers[position] ?? view.querySelector(".tab[aria-pressed=true]")).focus({ preventScroll: true });
  }

  function bringIntoSight(element) {
    const top = element.getBoundingClientRect().top;
    if (top < 0 || top > innerHeight - 200) element.scrollIntoView();
  }

  document.addEventListener("htmx:config:request", (event) => {
    pressed = event.detail.ctx.sourceEvent?.submitter ?? null;
    if (pressed) position = peersOf(pressed).indexOf(pressed);
  });

  document.addEventListener("htmx:after:swap", () => {
    const [view, focus, announcement] = ["view", "focus", "announcement"].map((id) => document.getElementById(id));
    if (!view || document.querySelector("#message > *")) return;
    const headline = document.querySelector("#result h2").innerText;
    if (announcement.textContent !== headline) announcement.textContent = headline;
    if (!pressed) return;
    if (focus) return showSite(focus.closest(".site"));
    refocus(view);
    if (pressed.name === "go") bringIntoSight(view);
  });

  // The search field belongs to the form but stands outside it, so its typing has to be passed on.
  document.addEventListener("input", ({ target }) => target.id === "search" && announceChange(target.form));

  // Coming back to the page, a browser restores the text but not the result.
  addEventListener("pageshow", ({ persisted }) => {
    const form = document.getElementById("inputs");
    const isRestored = (field) => field.value !== field.defaultValue;
    if (!persisted && [...form.querySelectorAll("textarea")].some(isRestored)) announceChange(form);
  });
})();
