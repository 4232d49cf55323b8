// How new files join those that a box holds. A file is { path, bytes }. Nothing here touches the page.

const MOST_LOOSE_ROWS = 8;

export const topFolder = ({ path }) => (path.includes("/") ? path.slice(0, path.indexOf("/")) : "");
const folderOf = ({ path }) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
const baseName = ({ path }) => path.slice(path.lastIndexOf("/") + 1);
const stemOf = (file) => baseName(file).replace(/\.[^.]*$/, "");
const extensionOf = (file) => baseName(file).slice(stemOf(file).length).toLowerCase();
const itemName = ([file]) => topFolder(file) || file.path;

export const foldersOf = (files) => [...new Set(files.map(folderOf))].filter(Boolean);

// Returns the files in the groups that the box lists: each folder, and each loose file unless they are many.
export function rowsOf(files) {
  const settled = files.filter((file) => !file.awaitsFolder);
  const isMany = settled.filter((file) => !topFolder(file)).length > MOST_LOOSE_ROWS;
  const rowOf = (file) => (isMany ? topFolder(file) : itemName([file]));
  return [...Map.groupBy(settled, rowOf).values()];
}

export const without = (files, some) => [...new Set(files).difference(new Set(some))];

// A later file replaces an earlier one of the same path.
export const withFiles = (held, added) => [...new Map([...held, ...added].map((file) => [file.path, file])).values()];

// Returns the files with these loose ones moved into a folder, or with "" left on their own.
export function movedInto(files, moved, folder) {
  const placed = moved.map(({ path, bytes }) => ({ path: folder ? `${folder}/${path}` : path, bytes }));
  return withFiles(without(files, moved), placed);
}

// Returns a folder's files, or one loose file, under a name that none of the `held` files has: "output (2)".
export function renamed(item, held, name = itemName(item)) {
  const taken = new Set(held.map((file) => itemName([file])));
  const [stem, extension] = topFolder(item[0]) ? [name, ""] : [stemOf(item[0]), name.slice(stemOf(item[0]).length)];
  for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})${extension}`;
  return item.map((file) => ({ ...file, path: name + file.path.slice(itemName(item).length) }));
}

function isHeld(item, held) {
  const bytesAt = new Map(held.map((file) => [file.path, file.bytes]));
  return item.every(({ path, bytes }) => bytesAt.has(path) && indexedDB.cmp(bytes, bytesAt.get(path)) === 0);
}

// Returns the files with every item added, each beside any other of its name.
export function keepingAll(held, items) {
  const [files, isTaken] = [[...held], new Set(held.map((file) => itemName([file])))];
  for (const item of items) {
    if (!isTaken.has(itemName(item))) files.push(...item);
    else if (!isHeld(item, files)) files.push(...renamed(item, files));
    isTaken.add(itemName(item));
  }
  return files;
}

// Loose files that come to a box of folders are mostly ones that a folder lacked. Where it is unclear which, they wait.
function placeLoose(held, loose) {
  const stems = new Set(loose.map(stemOf));
  const having = new Set(held.filter((file) => stems.has(stemOf(file))).map(folderOf));
  const folders = foldersOf(held);
  const lacking = folders.length === 1 ? folders : folders.filter((folder) => !having.has(folder));
  if (lacking.length === 1) return { files: movedInto(held, loose, lacking[0]), done: `Added to ${lacking[0]}/.` };
  const waiting = loose.map((file) => ({ ...file, awaitsFolder: true }));
  return { files: withFiles(held, waiting) };
}

// Returns { files, done, canKeepAll }: what the box now holds, and a sentence if more was done than adding.
// An item is a folder's files, or one loose file. In a box for several systems, each folder is one.
export function joined(held, items, holdsSystems) {
  if (held.length === 1 && !topFolder(held[0])) {
    return { files: keepingAll([], items), done: `Replaced ${held[0].path}.`, canKeepAll: true };
  }
  const extensions = new Set(held.filter(topFolder).map(extensionOf));
  const suitsTheFolders = ([file]) => !topFolder(file) && extensions.has(extensionOf(file));
  if (items.every(suitsTheFolders)) return placeLoose(held, items.flat());
  // A name that comes again is a newer version, unless it is a system's folder: vendors all call theirs "output".
  const newer = new Set(items.filter(([file]) => !(holdsSystems && topFolder(file))).map(itemName));
  const replaced = held.filter((file) => newer.has(itemName([file])));
  const files = keepingAll(without(held, replaced), items);
  if (!replaced.length) return { files };
  const what = newer.size > 1 ? "the files of the same names" : itemName(replaced);
  return { files, done: `Replaced ${what}.`, canKeepAll: true };
}
