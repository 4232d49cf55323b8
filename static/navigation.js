// Moving between views. Each move is an entry in the tab's history, and Back returns to its view and its place.
//
// The open view is the work's `state`, a query string that the server reads, such as "view=errors&page=2".

import { afterReply } from "./live.js";
import { bringIntoSight, currentPlace, returnTo, showSite } from "./place.js";
import { tabNotes } from "./storage.js";
import { newId, work, workId } from "./work.js";

// The entry whose view is on the page, which is not yet the current one while a reply is awaited.
let shownEntry = null;
// What to do when the reply comes. Without it, the reader's place is kept.
let arrive = null;

history.scrollRestoration = "manual";

const viewState = () => Object.fromEntries(new URLSearchParams(work.get("state")));
const asQuery = (values) => String(new URLSearchParams(values));

function notePlace() {
  if (shownEntry) tabNotes.set(`place.${shownEntry}`, currentPlace());
}

function record(method, entry, state) {
  history[method]({ work: workId, entry, state }, "");
  tabNotes.set(`entry.${workId}`, entry);
}

function showEntry({ entry, state }, options) {
  record("replaceState", entry, state);
  arrive = () => returnTo(tabNotes.get(`place.${entry}`));
  work.change({ state: state || undefined }, options);
}

// Opens the view that this tab was at, on loading the page. A link from another page has no entry of its own yet.
export function resumeView(isDrawn) {
  const entry = history.state.entry ?? tabNotes.get(`entry.${workId}`) ?? newId();
  showEntry({ entry, state: history.state.state ?? work.get("state") ?? "" }, { quiet: true });
  if (isDrawn || !work.entries().length) [shownEntry, arrive] = [entry, null];
}

// Follows a button whose value is a change of view, such as "kind=name".
export function go(pressed) {
  const change = Object.fromEntries(new URLSearchParams(pressed.value));
  const { page = 0, focus, ...lasting } = viewState();
  // Each tab remembers its page of rows. Any other change starts at the first.
  const pages = { ...work.get("pages"), [document.getElementById("view")?.dataset.view]: page };
  const isTab = Object.keys(change).join() === "view";
  const state = asQuery({ ...lasting, page: (isTab && pages[change.view]) || 0, ...change });
  if (state === work.get("state")) return showView();
  notePlace();
  record("pushState", newId(), state);
  // The same text in another spelling keeps its place.
  arrive = "words" in change ? null : showView;
  work.change({ state, pages });
}

function showView() {
  const [view, focus] = ["view", "focus"].map((id) => document.getElementById(id));
  if (focus) return showSite(focus.closest(".site"));
  if (view) bringIntoSight(view);
}

addEventListener("popstate", ({ state }) => {
  // A link to a place in the page makes an entry with no state.
  if (!state) return record("replaceState", newId(), work.get("state") ?? "");
  if (state.work !== workId) return location.reload();
  notePlace();
  const isDrawn = state.state === (work.get("state") ?? "");
  showEntry(state);
  if (isDrawn && shownEntry) settle(null);
});

addEventListener("pagehide", notePlace);

// A search starts at the first page of what it finds.
work.onChange((changes, { typed }) => {
  if (typed && "search" in changes) work.change({ state: asQuery({ ...viewState(), page: 0 }) }, { typed });
});

// The view also changes by other means than a move, such as Undo.
work.onChange((changes) => {
  if ("state" in changes && history.state?.entry) record("replaceState", history.state.entry, changes.state ?? "");
});

let placeBefore = null;

function settle(place) {
  if (arrive) {
    returnTo(place && { focused: place.focused });
    arrive();
  } else if (place) {
    returnTo({ ...place, scroll: undefined });
  }
  [shownEntry, arrive] = [history.state?.entry, null];
}

document.addEventListener("htmx:after:request", () => (placeBefore = currentPlace()));

afterReply(({ detail }) => {
  // Any other reply leaves the old view, or none, on the page. The other scripts draw their parts first.
  if (detail.ctx.response.status === 200) queueMicrotask(() => settle(placeBefore));
});
