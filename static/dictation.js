// Keeps the takes in this browser, so that a reload does not lose them.
"use strict";

(() => {
  const form = document.getElementById("takes");
  const tools = form.querySelector(".tools");
  const KEY = "misheard.dictation";

  function addTool() {
    const tool = tools.lastElementChild.cloneNode(true);
    const number = tools.children.length;
    tool.querySelector("legend").textContent = `Tool ${number + 1}`;
    for (const field of tool.querySelectorAll("[name]")) {
      field.name = field.name.replace(/\d+/, number);
      field.value = "";
    }
    tools.append(tool);
    form.querySelector(".add").hidden = tools.children.length >= Number(form.dataset.mostTools);
    return tool;
  }

  form.querySelector(".add").addEventListener("click", (event) => {
    event.preventDefault();
    addTool().querySelector("input").focus();
  });

  form.querySelector(".forget").addEventListener("click", () => {
    if (!confirm("Delete your script and all your takes?")) return;
    localStorage.removeItem(KEY);
    location.assign(location.pathname);
  });

  form.addEventListener("submit", () => document.getElementById("outcome").scrollIntoView());

  form.addEventListener("input", () => localStorage.setItem(KEY, new URLSearchParams(new FormData(form))));

  const saved = new URLSearchParams(localStorage.getItem(KEY) ?? "");
  for (const [name, value] of saved) {
    if (!form.elements[name] && name.startsWith("tool-")) addTool();
    if (form.elements[name]) form.elements[name].value = value;
  }
  if (saved.size) announceChange(form);
})();
