// What every page of the control room imports. It loads only once the host's key is held.

import { copyText } from "../clipboard.js";
import { byId, element } from "../dom.js";
import { credentials, holder, keyTaken, unlockWith } from "../key.js";

const POLL_MS = 1000;

/** Call /control/api/PATH. A body is JSON unless it is a file. Throws words for the host to read. */
export async function request(method, path, body) {
  const response = await fetch(`/control/api/${path}`, {
    method,
    headers: credentials(),
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("Can't reach Ringside. Is it running?");
  });
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const api = async (method, path, body) => (await request(method, path, body)).json();

/** Call `show` with what PATH answers, now and every second. Resolves to a way to ask again. */
export async function poll(path, show) {
  let asked = 0;
  async function refresh() {
    const number = ++asked;
    const answer = await api("GET", path).catch(() => null);
    if (number !== asked) return;
    byId("lost").hidden = Boolean(answer);
    if (answer) show(answer);
  }
  async function again() {
    await refresh();
    setTimeout(again, POLL_MS);
  }
  await again();
  return refresh;
}

export function copy(text) {
  return copyText(text) ? "Copied." : void prompt("Copy this:", text);
}

/** Say how something went, just below the row or the card that `control` is in. */
export function tell(control, words, refused = false) {
  if (!control.isConnected) return; // Its own work has taken it off the page.
  const place = control.closest(".row, .buttons") ?? control;
  if (!place.nextElementSibling?.matches(".outcome")) {
    place.after(element("p", { className: "outcome" }));
    place.nextElementSibling.setAttribute("role", "status");
  }
  place.nextElementSibling.textContent = words ?? "";
  place.nextElementSibling.classList.toggle("refused", refused);
}

/** Have a button, or a form, do `work`, one at a time. What it returns or throws is shown. */
export function acts(control, work) {
  const isForm = control instanceof HTMLFormElement;
  const button = isForm ? control.querySelector("button:not([type=button])") : control;
  control.addEventListener(isForm ? "submit" : "click", async (event) => {
    event.preventDefault();
    const values = isForm ? Object.fromEntries(new FormData(control)) : undefined;
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      tell(button, await work(values));
    } catch (error) {
      tell(button, error.message, true);
    }
    button.ariaBusy = null;
  });
  return control;
}

acts(byId("unlock"), ({ key }) => unlockWith(key));
await keyTaken;
while (!(await holder())?.is_host) {
  byId("unlock").hidden = false;
  await new Promise((resolve) => addEventListener("key", resolve, { once: true }));
}
byId("unlock").hidden = true;
byId("page").hidden = false;
