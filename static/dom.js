// Making elements. Strings among the children become text, never markup.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(title, action, properties = {}) {
  return element("button", { type: "button", className: "link", onclick: action, ...properties }, title);
}

export const isTyping = (event) => event.target.matches("textarea, select, input:not([type=checkbox], [type=file])");
