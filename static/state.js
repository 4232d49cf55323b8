// The state of a page: named values that outlast a reload. The page and its result are drawn from them alone.

import { whileBusy } from "./busy.js";
import { offerUndo } from "./undo.js";

// Returns the changes that delete these values.
export const erased = (names) => Object.fromEntries(names.map((name) => [name, undefined]));

export class State {
  #store;
  #values = {};
  #listeners = [];
  #undoable = [];

  // A store has load(), save(changes) and watch(callback), which calls back when another tab has saved.
  constructor(store) {
    this.#store = store;
    // What is typed while the store is being read is newer than what it holds.
    this.ready = whileBusy(store.load()).then((stored) => {
      this.#values = { ...stored, ...this.#values };
      return stored;
    });
    store.watch(async () => {
      const stored = await whileBusy(store.load());
      this.#undoable = [];
      offerUndo(null);
      this.#apply({ ...erased(Object.keys(this.#values)), ...stored }, {});
    });
  }

  get(name) {
    return this.#values[name];
  }

  entries() {
    return Object.entries(this.#values).filter(([, value]) => value !== undefined);
  }

  // The listener gets the values that changed, and the options that came with them.
  onChange(listener) {
    this.#listeners.push(listener);
  }

  // Sets values, and deletes those given as undefined. Options:
  //   undo: a sentence that says what was done. It is shown beside an Undo button.
  //   instead: [title, action] for a second button there.
  //   typed: more is likely to follow, so the result can wait for a pause.
  //   quiet: the result does not depend on it.
  change(values, options = {}) {
    const changes = Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== this.get(name)));
    const names = Object.keys(changes);
    if (!names.length) return;
    if (options.undo) {
      this.#undoable.push({ ...options, before: Object.fromEntries(names.map((name) => [name, this.get(name)])) });
      this.#offerLast();
    } else if (this.#undoable.some(({ before }) => names.some((name) => name in before))) {
      // Undoing would now wipe out this newer work.
      this.#undoable = [];
      offerUndo(null);
    }
    whileBusy(this.#store.save(changes));
    this.#apply(changes, options);
  }

  clear(options) {
    this.change(erased(Object.keys(this.#values)), options);
  }

  undo() {
    const last = this.#undoable.pop();
    if (!last) return;
    this.#offerLast();
    whileBusy(this.#store.save(last.before));
    this.#apply(last.before, {});
  }

  #offerLast() {
    const last = this.#undoable.at(-1);
    offerUndo(last && { text: last.undo, undo: () => this.undo(), instead: last.instead });
  }

  #apply(changes, options) {
    Object.assign(this.#values, changes);
    for (const listener of this.#listeners) listener(changes, options);
  }
}
