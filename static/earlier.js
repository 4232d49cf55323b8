// The menu of other work that this browser keeps: from closed tabs, open ones, and before an example.

import { whileBusy } from "./busy.js";
import { button, element } from "./dom.js";
import { deleteWork, listWorks } from "./storage.js";
import { workId } from "./work.js";

const menu = document.getElementById("earlier");

function open(id) {
  history.pushState({ work: id }, "");
  location.reload();
}

function row({ id, title, time }) {
  const when = new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const opener = button(element("bdi", {}, title), () => open(id), { className: "" });
  opener.append(element("small", {}, when));
  const deleter = button("×", () => confirm("Delete this work?") && deleteWork(id).then(draw), {
    className: "close",
    ariaLabel: `Delete the work of ${when}`,
  });
  return element("p", {}, opener, deleter);
}

async function draw() {
  const works = (await whileBusy(listWorks()).catch(() => [])).filter(({ id, title }) => title && id !== workId);
  menu.hidden = !works.length;
  menu.querySelector("div").replaceChildren(...works.map(row));
}

menu.addEventListener("toggle", () => menu.open && draw());
draw();
