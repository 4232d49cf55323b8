// Downloads a file that the server makes from the page's state, without leaving the page.

import { clearAside, showAside } from "./live.js";

export function saveFile(blob, name) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Returns the file that the server makes, or says why there is none.
export async function fetchFile(address, body) {
  clearAside();
  document.querySelector("main").classList.add("htmx-request");
  try {
    const response = await fetch(address, { method: "POST", body });
    if (!response.ok) return showAside((await response.json()).detail);
    return new File([await response.blob()], response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1]);
  } catch {
    showAside("The export failed. Your work is still here: try again.");
  } finally {
    document.querySelector("main").classList.remove("htmx-request");
  }
}

export async function download(address, body) {
  const file = await fetchFile(address, body);
  if (file) saveFile(file, file.name);
}
