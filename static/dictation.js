// The dictation test. Its state is one draft, which every tab of this browser shares.
//
// The draft has `script`, `tool-N` and `take-N-C` for each tool and condition, and `tools`, which lists the Ns.
// `script-of-take-N-C` is the script that a take was dictated from, once the script has changed.

import { element } from "./dom.js";
import { download } from "./export.js";
import { fillFields, onFieldInput, readFields } from "./fields.js";
import { liveForm } from "./live.js";
import { State, erased } from "./state.js";
import { dictationStore, tabNotes } from "./storage.js";

const form = document.getElementById("takes");
const [rows, scriptField] = [".tools", "#script"].map((selector) => form.querySelector(selector));
const blankRow = document.getElementById("blank-tool").content.firstElementChild;
const draft = new State(dictationStore);

const namesLike = (pattern) =>
  draft
    .entries()
    .map(([name]) => name)
    .filter((name) => pattern.test(name));
const script = () => draft.get("script")?.trim() || scriptField.dataset.blank;

// A draft without `tools` has the first two, and any other that it has a field for.
function toolNumbers() {
  const named = namesLike(/^tool-\d+$/).map((name) => name.slice("tool-".length));
  return draft.get("tools")?.split(",") ?? [...new Set(["0", "1", ...named])];
}

function draftAsForm() {
  const unnamed = toolNumbers().map((number) => [`tool-${number}`, ""]);
  return new URLSearchParams(Object.fromEntries([...unnamed, ...draft.entries()]));
}

const refresh = liveForm(form, draftAsForm);

function makeRow(number) {
  const row = document.importNode(blankRow, true);
  row.dataset.number = number;
  for (const field of row.querySelectorAll("[name]")) field.name = field.name.replace("0", number);
  return row;
}

function draw() {
  const numbers = toolNumbers();
  for (const row of [...rows.children]) if (!numbers.includes(row.dataset.number)) row.remove();
  numbers.forEach((number, at) => {
    const row =
      rows.querySelector(`[data-number="${number}"]`) ?? rows.insertBefore(makeRow(number), rows.children[at] ?? null);
    row.querySelector("legend").textContent = `Tool ${at + 1}`;
  });
  form.querySelector(".add").hidden = numbers.length >= Number(form.dataset.mostTools);
  fillFields(form, draft);
}

function addTool() {
  const numbers = toolNumbers();
  draft.change({ tools: [...numbers, Math.max(...numbers) + 1].join() });
  rows.lastElementChild.querySelector("input").focus();
}

function removeTool(number) {
  const own = namesLike(new RegExp(`^(tool|take|script-of-take)-${number}(-|$)`));
  const tools = toolNumbers()
    .filter((other) => other !== number)
    .join();
  draft.change({ ...erased(own), tools }, { undo: `Removed ${draft.get(`tool-${number}`) || "a tool"}.` });
}

async function copySummary() {
  const [summary, copied] = ["plain-summary", "copied"].map((id) => document.getElementById(id));
  try {
    await navigator.clipboard.writeText(summary.value);
    copied.textContent = "Copied.";
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    summary.classList.remove("unscripted");
    summary.select();
    copied.textContent = "Copy it from this box.";
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches(".remove")) removeTool(target.closest(".tool").dataset.number);
  if (target.matches(".copy")) copySummary();
  if (target.matches(".restart") && confirm("Delete your script and all your takes?")) {
    draft.clear({ undo: "Deleted the script and the takes." });
  }
});

form.addEventListener("submit", (event) => {
  const pressed = event.submitter?.name;
  const earlier = namesLike(/^script-of-/);
  event.preventDefault();
  if (pressed === "add_tool") return addTool();
  if (pressed === "report") return download(event.submitter.formAction, draftAsForm());
  if (pressed === "rescore") return draft.change(erased(earlier), { undo: "Scored against the new script." });
  if (pressed === "restore") {
    const restored = earlier.map((name) => draft.get(name)).find((text) => text !== script());
    return draft.change(scriptChange(restored), { undo: "Went back to the earlier script." });
  }
  refresh();
  document.getElementById("outcome").scrollIntoView();
});

// Returns the changes that set a new script, and note the present one for each take that was dictated from it.
function scriptChange(text) {
  const current = namesLike(/^take-/).filter((take) => draft.get(take).trim() && !draft.get(`script-of-${take}`));
  return { ...Object.fromEntries(current.map((take) => [`script-of-${take}`, script()])), script: text };
}

onFieldInput(form, (name, value) => {
  const changes = name === "script" ? scriptChange(value) : { [name]: value, [`script-of-${name}`]: undefined };
  draft.change(changes, { typed: true });
});

draft.onChange((changes, options) => {
  if (!options.typed) draw();
  refresh(options);
});

// The script is pinned only where it fits whole and leaves room for a box. Elsewhere a copy stands over that box.
const pinned = scriptField.parentElement;
const prompter = element("p", { className: "prompter", dir: "auto", ariaHidden: "true" });

function placeScript() {
  const fits = pinned.offsetHeight < 0.4 * visualViewport.height;
  pinned.classList.toggle("pinned", fits);
  document.documentElement.style.scrollPaddingTop = fits ? `${pinned.offsetHeight + 30}px` : "";
  const box = document.activeElement.matches(".tool textarea") && document.activeElement.parentElement;
  prompter.textContent = script();
  if (fits) {
    prompter.remove();
  } else if (box && box.previousElementSibling !== prompter) {
    box.before(prompter);
    prompter.scrollIntoView();
    box.scrollIntoView({ block: "nearest" });
  }
}

new ResizeObserver(placeScript).observe(pinned);
visualViewport.addEventListener("resize", placeScript);
rows.addEventListener("focusin", placeScript);

// The result comes after the page has loaded, too late for the browser to return to a place in it.
history.scrollRestoration = "manual";
addEventListener("pagehide", () => tabNotes.set("dictation.scroll", scrollY));

draft.ready.then((stored) => {
  if (!Object.keys(stored).length) return draft.change(readFields(form));
  draw();
  refresh();
  const scrolled = tabNotes.get("dictation.scroll");
  if (scrolled) form.addEventListener("htmx:finally:request", () => scroll(0, scrolled), { once: true });
});
