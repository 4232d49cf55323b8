// Getting files from the user, by a drop or a picker. Each comes out as { path, file }: the path has its folders,
// because the server names systems after them.

const called = (object, method) => new Promise((resolve, reject) => object[method](resolve, reject));

async function filesUnder(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await called(entry, "file") }];
  const reader = entry.createReader();
  const found = [];
  // A reader gives a folder's entries a hundred at a time.
  for (let batch; (batch = await called(reader, "readEntries")).length;) {
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return found;
}

// Returns a list of files for each thing that was dropped, since two of them can have the same name.
export function droppedItems(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  return Promise.all(
    items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesUnder(entry) : [{ path: file.name, file }];
    }),
  );
}

export async function pickedItems(picker) {
  const files = [...picker.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return picker.webkitdirectory ? [files] : files.map((file) => [file]);
}
