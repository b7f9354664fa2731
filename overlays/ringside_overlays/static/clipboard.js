// Browsers keep `navigator.clipboard` from a phone that has the page over plain http, so this
// copies a selection, which works everywhere.

import { element } from "./dom.js";

/** Call it in the course of a tap. Returns whether the browser allowed it. */
export function copyText(text) {
  const focused = document.activeElement;
  const box = element("textarea", { value: text, readOnly: true }); // Or a keyboard would open.
  Object.assign(box.style, { position: "fixed", top: 0, opacity: 0 });
  document.body.append(box);
  box.select();
  box.setSelectionRange(0, text.length); // An iPhone ignores select().
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}
