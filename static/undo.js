// The bar that says what was just done, and offers to undo it.

import { button, element, isTyping } from "./dom.js";

const bar = document.getElementById("undo");
let offered = null;

// Takes { text, undo, instead }, or nothing to withdraw the offer.
export function offerUndo(offer) {
  offered = offer;
  if (!offer) return bar.replaceChildren();
  bar.replaceChildren(
    element("span", {}, offer.text),
    button("Undo", offer.undo),
    ...(offer.instead ? [button(...offer.instead)] : []),
    button("×", () => bar.replaceChildren(), { className: "close", ariaLabel: "Dismiss" }),
  );
}

document.addEventListener("keydown", (event) => {
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
  if (!isUndo || !offered || isTyping(event)) return;
  event.preventDefault();
  offered.undo();
});
