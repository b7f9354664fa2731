// Finding a fighter, and their ring name, portrait, bar and appointment.

import { byId, element, redraw } from "../dom.js";
import { find, send, setPortrait } from "./api.js";
import { button, graveButton, onSubmit, showRows } from "./controls.js";
import { toast } from "./finger.js";
import { mergeInto } from "./merging.js";
import { accountOf, named, reference } from "./names.js";

const PORTRAIT_PIXELS = 384;
const LISTED = 40;

const search = byId("choose").elements.name;
let regulars = [];
let found = [];
let chosen = null;

/** Someone who is only a name so far has no `id`; the bot looks them up in chat. */
const who = ({ id, name }) => (id ? `#${id}` : reference(name));

search.oninput = lookUp;
onSubmit(byId("guest"), async ({ name }) => (await send(`guest ${name}`)) && chooseByName(name));
onSubmit(byId("choose"), async ({ name }) => {
  await lookUp();
  chooseByName(name);
});
onSubmit(byId("rename"), ({ name }) => act(`for ${who(chosen)} ringname ${name}`));
onSubmit(byId("merge"), async ({ name }) => (await mergeInto(chosen, name)) && forgetChoice());
byId("portrait").onchange = async ({ target }) => {
  const image = await squared(target.files[0]).catch(() => null);
  target.value = "";
  if (image) await setPortrait(chosen, image);
  else toast("That file isn't a picture that this browser can read.", true);
};

export function showRoster(latest = regulars) {
  regulars = latest;
  const options = regulars.map((one) => ({ value: one.name, label: accountOf(one) }));
  redraw(byId("names"), options, () => options.map((option) => element("option", option)));
  const known = [...regulars, ...found];
  if (chosen?.id) chosen = known.find(({ id }) => id === chosen.id) ?? chosen;
  else if (chosen) chosen = named(chosen.name) ?? named(chosen.name, found) ?? chosen;
  showRows(byId("fighter-list"), search.value.trim() ? found : regulars.slice(0, LISTED), drawRow);
  byId("fighter").hidden = !chosen;
  if (!chosen) return;
  byId("merge").hidden = byId("portrait").hidden = !chosen.id;
  redraw(byId("fighter-name"), chosen, drawName);
  redraw(byId("fighter-buttons"), chosen, drawButtons);
}

async function lookUp() {
  const typed = search.value;
  const answer = typed.trim() && (await find("fighters", { q: typed }));
  if (typed !== search.value) return;
  found = answer?.fighters ?? [];
  showRoster();
}

const chooseByName = (name) => choose({ name: name.trim() });

function choose(fighter) {
  chosen = fighter;
  for (const form of byId("fighter").querySelectorAll("form")) form.reset();
  showRoster();
  byId("fighter").scrollIntoView({ block: "nearest" });
  return true;
}

async function forgetChoice() {
  chosen = null;
  await lookUp();
  return true;
}

/** The chosen fighter may be known only from the search, which must then be made again. */
async function act(command) {
  const done = await send(command);
  await lookUp();
  return done;
}

function notesOn(fighter) {
  const notes = [accountOf(fighter), fighter.referee && "referee", fighter.barred && "barred"];
  return element("span", { className: "hint" }, notes.filter(Boolean).join(" · "));
}

function drawRow(fighter) {
  const row = button(`${fighter.name} `, () => choose(fighter), { className: "line" });
  row.append(notesOn(fighter));
  return row;
}

function drawName(fighter) {
  return [
    element("div", {}, element("h2", {}, fighter.name), notesOn(fighter)),
    fighter.face && element("img", { src: fighter.face, alt: "" }),
  ];
}

function drawButtons(fighter) {
  const { id, name, guest, portrait, picture_hidden: hidden, barred, referee } = fighter;
  const does = (label, command) => button(label, () => act(`${command} ${who(fighter)}`));
  const forget = async () => (await send(`forget #${id} confirm`)) && forgetChoice();
  const erasure = `Erase ${name}'s name, picture and words for good? Their bouts stay, unnamed.`;
  const { account, discord } = fighter;
  const parting = `Unlink ${discord} on Discord? The record stays with @${account}.`;
  return [
    barred ? does("Unbar", "unbar") : does("Bar", "bar"),
    !guest && (referee ? does("Dismiss", "dismiss") : does("Make referee", "appoint")),
    !guest && button("Clear ring name", () => act(`for ${who(fighter)} ringname off`)),
    !guest && (hidden ? does("Show picture", "showpicture") : does("Hide picture", "hidepicture")),
    portrait && graveButton("No portrait", "Remove the portrait?", () => setPortrait(fighter, "")),
    account && discord && graveButton("Unlink", parting, () => act(`for #${id} unlink`)),
    id && graveButton("Forget", erasure, forget),
  ];
}

/** Cropping and shrinking it here takes a phone's huge photo, and drops its location tag. */
async function squared(file) {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const crop = [(picture.width - side) / 2, (picture.height - side) / 4, side, side];
  const canvas = element("canvas", { width: PORTRAIT_PIXELS, height: PORTRAIT_PIXELS });
  canvas.getContext("2d").drawImage(picture, ...crop, 0, 0, PORTRAIT_PIXELS, PORTRAIT_PIXELS);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/webp", 0.9));
}
