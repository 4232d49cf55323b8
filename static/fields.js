// A form's fields as a view of the state: each shows the value of its own name.

const TYPED_IN = "textarea, select, input:not([type=file], [type=hidden])";

const isField = (element) => element.name && element.matches(TYPED_IN);
const fieldsOf = (form) => [...form.elements].filter(isField);
const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);

// What a field shows while the state has no value for it.
const blankOf = (field) => field.dataset.blank ?? field.options?.[0]?.value ?? "";

// Returns the values of the fields that are not blank, by name.
export function readFields(form) {
  const filled = fieldsOf(form).filter((field) => valueOf(field) !== blankOf(field));
  return Object.fromEntries(filled.map((field) => [field.name, valueOf(field)]));
}

// Whether the user has changed a field since the page came.
export function isEdited(form) {
  return fieldsOf(form).some((field) => {
    if (field.options) return field.value !== (field.querySelector("[selected]")?.value ?? blankOf(field));
    return field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  });
}

export function fillFields(form, state) {
  for (const field of fieldsOf(form)) {
    const value = state.get(field.name) ?? blankOf(field);
    // Setting the same text again would move the caret.
    if (value === valueOf(field)) continue;
    if (field.type === "checkbox") field.checked = Boolean(value);
    else field.value = value;
  }
}

export function onFieldInput(form, listener) {
  // The browser would put back its own, older copy of the fields after Back.
  form.autocomplete = "off";
  document.addEventListener("input", ({ target }) => {
    if (target.form === form && isField(target)) listener(target.name, valueOf(target));
  });
}
