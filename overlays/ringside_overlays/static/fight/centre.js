// The bottom of the screen: the last roll, and any headline.

import { element, SIDES, titled } from "../dom.js";
import { verdictOf } from "../verdict.js";

export function bannerOf(bout) {
  if (bout.ending) return verdictOf(bout);
  if (bout.status === "paused") return ["Paused", "The clock is stopped"];
  if (bout.waiting?.cue === "finish") return ["Knockout round", ""];
  return bout.board.sudden_death ? ["Sudden death", "The next clear round wins"] : null;
}

export function drawBanner(banner) {
  if (!banner) return [];
  const [headline, detail] = banner;
  return [element("h1", {}, headline), detail && element("p", {}, detail)];
}

export function rollOf({ board: { last_roll: roll, last_round: round } }) {
  const isTheRounds = round?.totals && String(round.dice) === String(roll?.dice);
  return roll && { ...roll, round: isTheRounds ? round : null };
}

export function drawRoll(roll) {
  if (!roll) return [];
  const [red, blue] = SIDES.map((side, index) =>
    element(
      "div",
      { className: `throw ${side}` },
      element("span", { className: "die" }, roll.dice[index] ?? "?"),
      ...(roll.round ? sum(roll.round, side, index) : []),
    ),
  );
  return [red, element("span", { className: "faces" }, `d${roll.faces}`), blue];
}

function sum({ actions, dice, bonus, totals, winner }, side, index) {
  const modifier = totals[index] - dice[index] - bonus[index];
  const parts = [
    element("span", {}, `${titled(actions[index])} +${modifier}`),
    bonus[index] > 0 && element("span", { className: "bonus" }, `Advantage +${bonus[index]}`),
  ];
  return [
    element("span", { className: "parts" }, ...parts),
    element("b", { className: `total ${winner === side ? "won" : ""}` }, totals[index]),
  ];
}
