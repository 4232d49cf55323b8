// Downloads a file that the server makes from the page's state, without leaving the page.

import { clearAside, showAside } from "./live.js";

export function saveFile(blob, name) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Posts `body` to the address of the pressed button, with that button's name and value.
export async function download(pressed, body) {
  body.set(pressed.name, pressed.value);
  clearAside();
  pressed.classList.add("htmx-request");
  try {
    const response = await fetch(pressed.formAction, { method: "POST", body });
    if (!response.ok) return showAside((await response.json()).detail);
    saveFile(await response.blob(), response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1]);
  } catch {
    showAside("The export failed. Your work is still here: try again.");
  } finally {
    pressed.classList.remove("htmx-request");
  }
}
