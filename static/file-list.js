// The list of a box's files and folders, each of which can be removed, and a folder renamed.

import { button, element } from "./dom.js";
import { foldersOf, movedInto, renamed, rowsOf, topFolder, without } from "./files.js";

const MOST_CHOICES = 20;

const counted = (files) => (files.length === 1 ? "1 file" : `${files.length.toLocaleString("en")} files`);

// Returns the list's rows. `setFiles(files, sentence)` is called with what the box should hold instead.
export function fileRows(files, setFiles) {
  function removeButton(some, name) {
    return button("×", () => setFiles(without(files, some), `Removed ${name}.`), {
      className: "close",
      ariaLabel: `Remove ${name}`,
    });
  }

  // A folder's name is its system's name.
  function folderName(some, name) {
    const field = element("input", { value: name, ariaLabel: `Name of the folder ${name}`, maxLength: 60 });
    const rename = () => {
      const wanted = field.value.replaceAll("/", " ").trim() || name;
      const others = without(files, some);
      // The field is about to be replaced, which must not rename the folder again.
      field.onchange = null;
      setFiles([...others, ...renamed(some, others, wanted)]);
    };
    field.onchange = rename;
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      rename();
    };
    return field;
  }

  function row(some) {
    const folder = topFolder(some[0]);
    const name = folder || (some.length > 1 ? counted(some) : some[0].path);
    const title = folder ? folderName(some, name) : element("bdi", {}, name);
    const detail = folder ? `folder of ${counted(some)}` : some.length > 1 ? `${some[0].path}, …` : "";
    return element("li", {}, title, element("small", {}, detail), removeButton(some, name));
  }

  function question(waiting) {
    const name = waiting.length > 1 ? counted(waiting) : waiting[0].path;
    const choice = (title, folder) =>
      button(title, () => setFiles(movedInto(files, waiting, folder)), { className: "choice" });
    const choices = foldersOf(files)
      .slice(0, MOST_CHOICES)
      .map((folder) => choice(folder, folder));
    const asked = element("div", { className: "choices" }, `Add ${name} to`, ...choices, choice("No folder", ""));
    return element("li", { className: "asking" }, asked, removeButton(waiting, name));
  }

  const waiting = files.filter((file) => file.awaitsFolder);
  return [...(waiting.length ? [question(waiting)] : []), ...rowsOf(files).map(row)];
}
