import { element } from "../dom.js";

export function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

/** A button for something that is awkward to take back. */
export function graveButton(label, question, act) {
  return button(label, () => confirm(question) && act(), { className: "grave" });
}

/** `act` gets the form's values. The form is cleared only if that went through. */
export function onSubmit(form, act) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (await act(Object.fromEntries(new FormData(form)))) form.reset();
  };
  return form;
}

export function textForm(className, placeholder, label, act) {
  const input = element("input", {
    name: "text",
    placeholder,
    required: true,
    autocomplete: "off",
  });
  input.setAttribute("aria-label", placeholder);
  const form = element("form", { className }, input, element("button", {}, label));
  return onSubmit(form, ({ text }) => act(text));
}

/** How a command names a fighter: by number if the roster has them, else by name. */
export function reference(name, fighters) {
  const known = named(name, fighters);
  return known ? `#${known.id}` : `"${name.replaceAll(/["“”]/g, "").trim()}"`;
}

export function named(name, fighters) {
  const matches = fighters.filter((f) => f.name.toLowerCase() === name.trim().toLowerCase());
  return matches.length === 1 ? matches[0] : null;
}
