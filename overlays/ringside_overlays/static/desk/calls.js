// What the announcer has just said, to read or to copy into the game. It is in sight on every tab.

import { copyText } from "../clipboard.js";
import { byId, element } from "../dom.js";
import { desk, markCopied } from "./api.js";
import { button, showRows } from "./controls.js";
import { toast } from "./finger.js";
import { hasNoChat } from "./names.js";
import { once } from "./taps.js";

const REMEMBERED_AS = "ringside-desk-in-game";
const REFUSED = "This browser won't copy. Select the words, and copy them yourself.";

const [panel, list, earlier] = ["announcer", "calls", "earlier-calls"].map(byId);
const [inGame, skip] = ["in-game", "skip-calls"].map(byId);

earlier.onclick = () => {
  earlier.setAttribute("aria-expanded", panel.classList.toggle("open"));
  list.scrollTo(0, 0);
};
inGame.onchange = () => {
  localStorage.setItem(REMEMBERED_AS, inGame.checked);
  showCalls(desk.view);
};
skip.onclick = () => markCopied(desk.view.game.waiting.flatMap(({ pieces }) => pieces));

export function showCalls({ calls, game }) {
  inGame.checked = JSON.parse(localStorage.getItem(REMEMBERED_AS)) ?? hasNoChat();
  skip.hidden = !(inGame.checked && game.waiting.length);
  const rows = inGame.checked
    ? rowsForTheGame(game, calls[0])
    : calls.map((text, place) => ({ text, yells: game.calls[place] }));
  const none = { text: "The announcer's lines show here.", yells: [] };
  showRows(list, rows.length ? rows : [none], drawRow);
}

/** The top button always has the most that can be said next. Each ring's own lines follow. */
function rowsForTheGame({ together, waiting, copied, calls }, latest) {
  const row = (yell, more) => ({ text: yell.text, yells: [yell], ...more });
  const [next] = together;
  const own = waiting.filter(({ text }) => text !== next.text);
  return [
    next && row(next, { title: toCopy(together), look: "main", waits: true }),
    ...own.map((yell) => row(yell, { title: `Only ${subjectOf([yell])}`, waits: true })),
    // Such as a setting that has changed, which the game has no use for but the host should see.
    latest && !calls[0].length && { text: latest, yells: [] },
    ...copied.map((yell) => row(yell, { label: "Again" })),
  ].filter(Boolean);
}

function toCopy(yells) {
  const copies = yells.length > 1 ? `${yells.length} copies` : "To copy";
  return `${copies}: ${subjectOf(yells)}`;
}

function subjectOf(yells) {
  const bouts = [...new Set(yells.flatMap(({ bouts }) => bouts))].sort((a, b) => a - b);
  if (!bouts.length) return "the news";
  return bouts.length > 1 ? `bouts ${bouts.join(", ")}` : `bout ${bouts[0]}`;
}

function drawRow({ text, yells, title, waits, look = "", label = "Copy" }) {
  const buttons = yells.map((yell, place) =>
    button(yells.length > 1 ? `${label} ${place + 1}` : label, () => copy(yell, text), {
      className: look,
    }),
  );
  const words = element("p", {}, title && element("b", {}, title), text);
  return element("li", { className: waits ? "to-copy" : "" }, ...buttons.reverse(), words);
}

/** A second tap would replace this copy with the next before it had been pasted. */
function copy({ text, pieces }, shown) {
  return once("copy", async () => {
    if (!copyText(text)) return toast(`${REFUSED} ${text}`, true);
    toast(text === shown ? "" : `Copied: ${text}`, false);
    await markCopied(pieces);
    if (inGame.checked) list.scrollTo(0, 0);
  });
}
