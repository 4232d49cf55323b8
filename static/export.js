// Downloads a file that the server makes from the page's state, without leaving the page.

import { whileBusy } from "./busy.js";
import { element } from "./dom.js";
import { clearAside, showAside } from "./live.js";

async function requestFile(address, body) {
  clearAside();
  try {
    const response = await fetch(address, { method: "POST", body });
    if (!response.ok) return showAside((await response.json()).detail);
    return new File([await response.blob()], response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1]);
  } catch {
    showAside("The export failed. Your work is still here: try again.");
  }
}

// Returns the file that the server makes, or says why there is none.
export const fetchFile = (address, body) => whileBusy(requestFile(address, body));

export async function download(address, body) {
  const file = await fetchFile(address, body);
  if (!file) return;
  const link = element("a", { download: file.name, href: URL.createObjectURL(file) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
