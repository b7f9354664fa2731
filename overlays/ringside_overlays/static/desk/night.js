// Tonight's card.

import { byId, element, redraw } from "../dom.js";
import { send } from "./api.js";
import { button, graveButton, onSubmit } from "./controls.js";
import { references } from "./names.js";

const SHOWN_TO_COME = 8;
const STAGES = { losers: "Losers: ", final: "Final: ", reset: "Reset final: " };

onSubmit(byId("enter"), async ({ name }) => {
  const who = await references([name]);
  return who && send(`for ${who} join`);
});

export function showNight({ night, bout }) {
  const on = Boolean(night) && night.status !== "over";
  byId("night").hidden = !on && !night?.champion;
  byId("night-kinds").disabled = on;
  byId("entrants").hidden = !on;
  if (!night) return;
  byId("night-heading").textContent = byId("night-kinds").querySelector(
    `[value=${night.format}]`,
  ).text;
  byId("night-status").textContent = status(night);
  const facts = {
    status: night.status,
    auto: night.runs_itself,
    free: !bout || bout.status === "over",
  };
  const stillIn = night.entrants.filter(
    ({ id, seat }) => seat === null || night.still_in.includes(id),
  );
  const toCome = night.pairings.filter(({ state }) => on && ["ready", "waiting"].includes(state));
  redraw(byId("night-buttons"), facts, drawButtons);
  redraw(byId("to-come"), toCome.slice(0, SHOWN_TO_COME), (pairings) => pairings.map(drawPairing));
  redraw(byId("entrant-list"), stillIn, (entrants) => entrants.map(drawEntrant));
}

function status({ status, champion, entrants, bouts_left: left, expected_end: end }) {
  if (status === "over") return `Champion: ${champion}.`;
  if (status === "open") return `Sign-up is open, with ${entrants.length} in.`;
  if (!end) return "It runs until you end it.";
  const time = new Date(end).toLocaleTimeString([], { timeStyle: "short" });
  return `Bouts left: ${left}. It should end at about ${time}.`;
}

function drawButtons({ status, auto, free }) {
  if (status === "over") return [];
  const main = { className: "main" };
  return [
    status === "open" && button("Draw the card", () => send("night start"), main),
    status === "running" && free && button("Next bout", () => send("next"), main),
    button(auto ? "Wait for me" : "Run itself", () => send(`night auto ${auto ? "off" : "on"}`)),
    graveButton("End night", "End the night now?", () => send("night end")),
  ];
}

function drawPairing({ stage, red, blue }) {
  return element("li", {}, `${STAGES[stage] ?? ""}${red ?? "?"} v ${blue ?? "?"}`);
}

function drawEntrant({ id, name }) {
  async function substitute() {
    const typed = prompt(`Who takes ${name}'s place?`);
    const who = typed && (await references([typed]));
    if (who) await send(`substitute #${id} ${who}`);
  }
  return element(
    "div",
    { className: "row" },
    element("p", {}, name),
    button("Substitute", substitute),
    graveButton("Withdraw", `Take ${name} off the card?`, () => send(`withdraw #${id}`)),
  );
}
