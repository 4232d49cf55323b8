// Moving through the alignment, and keeping the reader's place when a view is drawn again.
"use strict";

(() => {
  const MOVES = { j: [".site", 1], k: [".site", -1], n: [".site.critical", 1], p: [".site.critical", -1] };
  let folded = false;
  let pressed = null;

  function describe(element) {
    const pointed = document.getElementById("pointed");
    if (!pointed) return;
    const words = (tag) => [...element.querySelectorAll(tag)].map((word) => word.textContent).join(" ");
    const [said, heard] = element ? [words("del"), words("ins")] : [];
    const plain = said && heard ? `“${said}” was heard as “${heard}”.` : said ? `“${said}” was not heard.` : `“${heard}” was added.`;
    pointed.textContent = element ? element.title || plain : "";
  }

  function show(site) {
    site.focus({ preventScroll: true });
    site.scrollIntoView({ block: "center" });
  }

  function move(key) {
    const [selector, step] = MOVES[key];
    const sites = [...document.querySelectorAll(`.prose ${selector}`)];
    const current = document.querySelector(".prose .current");
    if (step < 0) sites.reverse();
    const beyond = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
    const next = (current && sites.find((site) => current.compareDocumentPosition(site) & beyond)) ?? sites[0];
    if (next) show(next);
  }

  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
    if (Object.hasOwn(MOVES, event.key) && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) move(event.key);
  });

  document.addEventListener("click", (event) => {
    const [key, bar] = [event.target.closest("[data-key]"), event.target.closest(".strip a")];
    if (key) move(key.dataset.key);
    if (bar) {
      event.preventDefault();
      show(document.querySelector(bar.getAttribute("href")));
    }
  });

  document.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".prose .site")) return;
    document.querySelector(".prose .current")?.classList.remove("current");
    target.classList.add("current");
    describe(target);
  });

  document.addEventListener("mouseover", ({ target }) => {
    describe(target.closest(".prose .site, .prose .match") ?? document.querySelector(".prose .current"));
  });

  document.addEventListener("change", ({ target }) => {
    if (target.id === "fold") folded = target.checked;
  });

  document.addEventListener("htmx:config:request", (event) => {
    pressed = event.detail.ctx.sourceEvent?.submitter ?? null;
  });

  document.addEventListener("htmx:after:swap", () => {
    const [fold, focus, view] = ["fold", "focus", "view"].map((id) => document.getElementById(id));
    if (fold) fold.checked = folded;
    if (focus) return show(focus);
    if (!pressed || !view || pressed.name !== "go") return;
    // The button that was pressed has been replaced, and the keyboard's place would go with it.
    const twin = [...view.querySelectorAll("button[name=go]")].find((button) => button.value === pressed.value);
    (pressed.isConnected ? null : (twin ?? view.querySelector(".tab[aria-pressed=true]")))?.focus({ preventScroll: true });
    const top = view.getBoundingClientRect().top;
    if (top < 0 || top > innerHeight - 200) view.scrollIntoView();
  });
})();
