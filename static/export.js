// Downloads an export without leaving the page, which holds the only copy of the files.
"use strict";

document.addEventListener("keydown", ({ key }) => {
  const menu = document.querySelector(".menu[open]");
  if (key !== "Escape" || !menu) return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[name=export]");
  const menu = document.querySelector(".menu");
  if (menu && (button || !menu.contains(event.target))) menu.open = false;
  if (!button) return;
  event.preventDefault();
  menu.querySelector("summary").focus();
  menu.classList.add("htmx-request");
  document.querySelector("#message .aside")?.remove();
  try {
    const response = await fetch(button.formAction, { method: "POST", body: new FormData(button.form, button) });
    if (!response.ok) return showFailure((await response.json()).detail, "aside");
    const link = document.createElement("a");
    link.download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch {
    showFailure("The export failed. What you typed is still here: try again.", "aside");
  } finally {
    menu.classList.remove("htmx-request");
  }
});
