// Where this browser keeps the user's work. None of it is kept on the server.

// Version 0.1.0 used this key and this format, a query string, so its drafts open.
const DICTATION = "misheard.dictation";
const DAYS_KEPT = 30;
// Recordings past this size stay in memory only: copying them would fill the disk.
const MOST_RECORDING_BYTES = 500e6;

const channel = new BroadcastChannel("misheard");
let database;

function warnNotKept() {
  document.getElementById("not-kept").hidden = false;
}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// "values" has a record for each [work's id, name], so a keystroke does not write the files again.
// "works" has { id, title, time } for each id.
async function open() {
  const request = indexedDB.open("misheard", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("values");
    request.result.createObjectStore("works", { keyPath: "id" });
  };
  return resultOf(request);
}

async function read(table) {
  return (await (database ??= open())).transaction(table).objectStore(table);
}

async function write(action) {
  const transaction = (await (database ??= open())).transaction(["values", "works"], "readwrite");
  action(transaction.objectStore("values"), transaction.objectStore("works"));
  // At once, since the page may be about to close.
  transaction.commit();
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
}

const valuesOf = (id) => IDBKeyRange.bound([id], [id, []]);
const blobBytes = (value) => [value].flat().reduce((sum, item) => sum + (item instanceof Blob ? item.size : 0), 0);

export async function loadWork(id) {
  const values = await read("values");
  const requests = [values.getAllKeys(valuesOf(id)), values.getAll(valuesOf(id))];
  const [keys, stored] = await Promise.all(requests.map(resultOf));
  return Object.fromEntries(keys.map(([, name], at) => [name, stored[at]]));
}

export function saveWork(id, changes, title) {
  return write((values, works) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || blobBytes(value) > MOST_RECORDING_BYTES) values.delete([id, name]);
      else values.put(value, [id, name]);
    }
    works.put({ id, title, time: Date.now() });
  }).then(() => channel.postMessage({ saved: id }), warnNotKept);
}

export function watchWork(id, callback) {
  channel.addEventListener("message", ({ data }) => data.saved === id && callback());
}

export async function deleteWork(id) {
  await write((values, works) => {
    values.delete(valuesOf(id));
    works.delete(id);
  });
  channel.postMessage({ saved: id });
}

// Returns { id, title, time } for each piece of work, newest first, having deleted those that have expired.
export async function listWorks() {
  const works = await resultOf((await read("works")).getAll());
  const oldest = Date.now() - DAYS_KEPT * 24 * 3600 * 1000;
  await Promise.all(works.filter(({ time }) => time < oldest).map(({ id }) => deleteWork(id)));
  return works.filter(({ time }) => time >= oldest).sort((a, b) => b.time - a.time);
}

const dictationDraft = () => new URLSearchParams(localStorage.getItem(DICTATION) ?? "");

export const dictationStore = {
  async load() {
    try {
      return Object.fromEntries(dictationDraft());
    } catch {
      return {};
    }
  },
  // Only what changed is written, so that one tab never writes over another's takes.
  save(changes) {
    try {
      const draft = dictationDraft();
      for (const [name, value] of Object.entries(changes)) {
        if (value === undefined) draft.delete(name);
        else draft.set(name, value);
      }
      if (draft.size) localStorage.setItem(DICTATION, draft);
      else localStorage.removeItem(DICTATION);
    } catch {
      warnNotKept();
    }
  },
  watch: (callback) => addEventListener("storage", ({ key }) => [DICTATION, null].includes(key) && callback()),
};

const startAfresh = () => location.replace(location.pathname);

// Deletes every text, file, setting and take, in this tab and in any other.
export async function clearEverything() {
  localStorage.removeItem(DICTATION);
  await write((values, works) => [values, works].forEach((table) => table.clear()));
  channel.postMessage({ cleared: true });
  startAfresh();
}

channel.addEventListener("message", ({ data }) => data.cleared && startAfresh());

// A tab's own notes: small, and written at once even while the page closes. Without them it only forgets its place.
export const tabNotes = {
  get(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`misheard.${name}`));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      sessionStorage.setItem(`misheard.${name}`, JSON.stringify(value));
    } catch {
      // Storage is turned off, which saving the work reports.
    }
  },
};
