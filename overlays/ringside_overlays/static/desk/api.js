// Talking to the bot. Every button sends a chat command, so the desk can do no more than chat can.

import { credentials } from "../key.js";
import { agreed, spot, toast } from "./finger.js";
import { once } from "./taps.js";

const PATIENCE_MS = 10000;
const ROLLBACK =
  "Correcting it voids each of those later bouts, live or not. " +
  "They will count for nobody, and the bracket goes on from here.";

export const desk = { channel: "", view: null, refresh: async () => {} };

export class Locked extends Error {}

/** The bot answered, to say why it can't serve. */
export class Unavailable extends Error {}

async function call(path, { query, ...options } = {}) {
  const search = new URLSearchParams({ channel: desk.channel, ...query });
  const response = await fetch(`/desk/api/${path}?${search}`, {
    ...options,
    headers: credentials(),
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  });
  return read(response);
}

async function read(response) {
  if (response.status === 401) throw new Locked();
  if (response.status === 503) throw new Unavailable(await response.text());
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const listChannels = async () => (await read(await fetch("/channels.json"))).channels;

export const view = () => call("view");

/** Resolves to the `bouts` or `fighters` that were found, or to null if the bot didn't answer. */
export const find = (what, query) => call(what, { query }).catch(() => null);

/**
 * Resolves to whether it was done. `prompt` ties the command to the question on screen, and
 * `guests` are names in it to make guests of, if nobody has them.
 */
export async function send(command, { prompt, guests } = {}) {
  const { done, code, replies = [] } = await post({ command, prompt, guests }, toastUnlessAsking);
  if (code !== "needs-rollback") return Boolean(done);
  const question = `${replies.join(" ")} ${ROLLBACK}`;
  return (await agreed(question, "Void and correct")) && send(`${command} rollback`);
}

/** Resolves to the whole receipt, for the caller to show an answer that must stay on screen. */
export const ask = (command) =>
  post({ command }, ({ done, replies }, at) => toast(done ? "" : replies.join(" "), !done, at));

/** So that no desk offers those pieces again. If the bot doesn't hear, they stay to be copied. */
export async function markCopied(pieces) {
  await call("copied", { method: "POST", body: JSON.stringify({ pieces }) }).catch(() => null);
  await desk.refresh();
}

/** Resolves to the receipt, which has a `report` if the paste was read. */
export const sendPaste = (paste) =>
  call("paste", { method: "POST", body: JSON.stringify(paste) }).catch(() => ({
    replies: [
      "The bot didn't take that. Check the bouts, and paste it again or a shorter stretch.",
    ],
  }));

export const setPortrait = (fighter, image) => put(`portrait/${fighter.id}`, image);

export const setLogo = (image) => put("logo", image);

function post(order, tell) {
  const body = JSON.stringify(order);
  return once(body, () => report(call("command", { method: "POST", body }), tell));
}

const put = (path, body) => report(call(path, { method: "PUT", body }), toastUnlessAsking);

function toastUnlessAsking({ done, code, replies }, at) {
  if (code !== "needs-rollback") toast(replies.join(" "), !done, at);
}

async function report(pending, tell) {
  const at = spot();
  at.control?.classList.add("busy");
  const receipt = await pending.catch(() => ({
    done: false,
    replies: ["The bot didn't answer. Check the bout before you try again."],
  }));
  tell(receipt, at);
  await desk.refresh();
  at.control?.classList.remove("busy");
  return receipt;
}
